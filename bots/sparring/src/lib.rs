//! Simple bots to practise against. Each shows one idea in a few lines, and none leads its shots.

mod duck;
mod patrol;
mod rammer;
mod spinner;
mod tracker;
mod walls;
mod wanderer;

pub use duck::Duck;
pub use patrol::{Beat, Patrol};
pub use rammer::Rammer;
pub use spinner::Spinner;
pub use tracker::Tracker;
pub use walls::Walls;
pub use wanderer::Wanderer;
