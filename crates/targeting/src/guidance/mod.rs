//! Ways to steer a missile that knows only what its seeker reads.
//!
//! | Law | It turns |
//! |---|---|
//! | [`Pursuit`] | straight at the target |
//! | [`Proportional`] | a few times as far as the line of sight has turned |
//! | [`Neural`] | as a small trained [`Network`] says |
//!
//! Make one for each missile, and call it once a tick.
//!
//! ```
//! use tankard_targeting::Angle;
//! use tankard_targeting::guidance::{Guidance, Pursuit, Reading};
//!
//! let mut law = Pursuit::new(Angle::degrees(3.0));
//! let to_the_left = Reading { bearing: Angle::degrees(-14.0), strength: 0.5 };
//! assert_eq!(law.steer(Some(to_the_left)), Angle::degrees(-3.0));
//! ```

mod laws;
mod model;
mod network;

pub use laws::{Proportional, Pursuit, Unguided};
pub use model::ModelError;
pub use network::{Network, Neural};
use tankard_geometry::Angle;

/// What a seeker tells of its target.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reading {
    /// The middle of the lit sector, clockwise from the missile's nose.
    pub bearing: Angle,
    /// From 0, at the end of the seeker's range, to 1.
    pub strength: f64,
}

/// The steering of one missile, from its launch on.
pub trait Guidance {
    /// The clockwise turn for the next tick, given this tick's reading, or `None` if no sector is
    /// lit. A law takes it that its turns are made.
    fn steer(&mut self, reading: Option<Reading>) -> Angle;
}
