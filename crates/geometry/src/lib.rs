//! Vectors, compass angles and shapes that give the same bits on every machine.
//!
//! This crate has never heard of tanks. The axes are described on [`Heading`].

mod angle;
mod cells;
mod heading;
mod shapes;

pub use angle::Angle;
pub use cells::{Cells, Runs};
pub use glam::{self, DVec2 as Vec2};
pub use heading::Heading;
pub use shapes::{Circle, Rect, Segment};

/// Portable replacements for the `f64` methods whose last bits depend on the platform.
///
/// `f64::sqrt` is exact everywhere and needs no replacement.
pub mod math {
    pub use libm::{
        acos, asin, atan, atan2, cbrt, cos, exp, hypot, log as ln, log2, log10, pow, sin,
        sincos as sin_cos, tan, tanh,
    };
}
