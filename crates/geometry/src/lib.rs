//! Vectors, compass angles and shapes that give the same bits on every machine.
//!
//! This crate has never heard of tanks. The axes are described on [`Heading`].

mod angle;
mod cells;
mod heading;
pub mod math;
mod shapes;

pub use angle::Angle;
pub use cells::{Cells, Runs};
pub use glam::{self, DVec2 as Vec2};
pub use heading::Heading;
pub use shapes::{Circle, Rect, Segment};
