//! Parts to build bots from: radars, guns and ways to move.
//!
//! A part is a plain struct that a bot keeps in a field and calls once a tick. It knows only what
//! the bot's [`Observation`](tankard_bot::prelude::Observation) tells it, and has a `draw` method
//! that shows what it is thinking.

mod contact;
mod driver;
mod lead_gun;
mod orbit;
mod radar;
pub mod team;
mod terrain;

pub use contact::Contact;
pub use driver::Driver;
pub use lead_gun::{Aim, LeadGun};
pub use orbit::{Orbit, Sense};
pub use radar::RadarLock;
pub use terrain::Terrain;
