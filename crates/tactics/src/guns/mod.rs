//! Ways to aim, and the turret that chooses between them.

mod factors;
mod firepower;
mod guess_factor;
mod lead;
mod neighbour;
mod turret;

pub use firepower::Firepower;
pub use guess_factor::GuessFactorGun;
pub(crate) use lead::has_clear_shot;
pub use lead::{Aim, LeadGun};
pub use neighbour::NeighbourGun;
use tankard_bot::prelude::*;
pub use turret::Turret;

use crate::{Span, Wave};

/// A way to aim, for a [`Turret`]. All angles are from the wave's [`direct`](Wave::direct) heading.
pub trait Gun {
    /// A word for it in drawings.
    fn name(&self) -> &str;

    /// The angle to fire at. The target's centre cannot get outside `escape`.
    fn aim(&mut self, wave: &Wave, escape: Span) -> Angle;

    /// Learns which angles would have hit. There is a wave for every tick, shot or no shot.
    fn learn(&mut self, wave: &Wave, hit: Span) {
        let _ = (wave, hit);
    }

    /// Draws its reasons for its latest aim, which was for `wave`.
    fn draw(&self, canvas: &mut Canvas, wave: &Wave) {
        let _ = (canvas, wave);
    }
}

impl Gun for Aim {
    fn name(&self) -> &str {
        Self::ALL[*self as usize].0
    }

    fn aim(&mut self, wave: &Wave, _: Span) -> Angle {
        let mut target = self.target(&wave.target);
        // The shot leaves in the next tick.
        target.heading += target.turn_rate;
        target.position += target.heading.direction() * target.speed;
        let room = wave.field.room();
        target.position = room.nearest_to(target.position);
        tankard_bot::targeting::tick_by_tick(wave.origin, wave.speed, target, room)
            .map_or(Angle::ZERO, |shot| shot.heading - wave.direct)
    }
}
