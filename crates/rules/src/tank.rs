//! What a tank is made of and what it can do.

use serde::{Deserialize, Serialize};
use tankard_geometry::{Angle, Heading, Rect, Vec2};

use crate::Docking;

/// The side of the hit box, a square that never rotates.
pub const SIZE: f64 = 36.0;
/// From the centre to the edge of the hit box.
pub const HALF_SIZE: f64 = SIZE / 2.0;
/// The top speed, forward or back.
pub const MAX_SPEED: f64 = 8.0;
/// Speed gained in a tick.
pub const ACCELERATION: f64 = 1.0;
/// Speed lost in a tick of braking.
pub const BRAKING: f64 = 2.0;
/// The body's turn in a tick when at rest; see [`turn_rate`].
pub const BODY_TURN_RATE: Angle = Angle::degrees(10.0);
/// The gun's turn in a tick, on top of the body's.
pub const GUN_TURN_RATE: Angle = Angle::degrees(20.0);
/// The radar's turn in a tick, on top of the gun's.
pub const RADAR_TURN_RATE: Angle = Angle::degrees(45.0);
/// How far the radar sees.
pub const RADAR_RANGE: f64 = 1200.0;
/// Energy at the start of a round.
pub const START_ENERGY: f64 = 100.0;
/// Extra starting energy for a team's leader.
pub const LEADER_ENERGY: f64 = 100.0;
/// Extra starting energy for a droid, which has no radar.
pub const DROID_ENERGY: f64 = 20.0;
/// What each teammate loses when the leader dies.
pub const LEADER_DEATH_PENALTY: f64 = 30.0;
/// Gun heat at the start of a round.
pub const START_GUN_HEAT: f64 = 3.0;
/// What a ram costs each of the two tanks.
pub const RAM_DAMAGE: f64 = 0.6;
/// What every tank loses in a tick once a round has been quiet for too long.
pub const INACTIVITY_DRAIN: f64 = 0.1;

/// The energy with which a tank starts a round.
#[inline]
pub fn starting_energy(leader: bool, droid: bool) -> f64 {
    START_ENERGY + f64::from(leader) * LEADER_ENERGY + f64::from(droid) * DROID_ENERGY
}

/// The most that the body can turn in a tick at this velocity: 10 degrees at rest, 4 at top speed.
#[inline]
pub fn turn_rate(velocity: f64) -> Angle {
    BODY_TURN_RATE * (0.4 + 0.6 * (1.0 - velocity.abs() / MAX_SPEED))
}

/// The energy lost by hitting a wall at this velocity.
#[inline]
pub fn wall_damage(velocity: f64) -> f64 {
    (velocity.abs() / 2.0 - 1.0).max(0.0)
}

/// The hit box of a tank at `position`. Its corner is rounded to `f32`, as the classic rules have
/// it.
#[inline]
pub fn hit_box(position: Vec2) -> Rect {
    let min = (position - HALF_SIZE).as_vec2().as_dvec2();
    Rect { min, max: min + SIZE }
}

/// All that a bot can read of its own tank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TankState {
    /// The centre of the tank.
    pub position: Vec2,
    /// Where the body points.
    pub heading: Heading,
    /// Speed along the heading; negative in reverse.
    pub velocity: f64,
    /// Where the gun points.
    pub gun: Heading,
    /// Where the radar points.
    pub radar: Heading,
    /// The gun fires only at 0.
    pub gun_heat: f64,
    /// At 0 the tank is disabled, and the next hit destroys it.
    pub energy: f64,
    /// What is left of the last move.
    pub distance_remaining: f64,
    /// What is left of the last body turn.
    pub turn_remaining: Angle,
    /// What is left of the last gun turn.
    pub gun_turn_remaining: Angle,
    /// What is left of the last radar turn.
    pub radar_turn_remaining: Angle,
    /// False from the tick in which the tank is destroyed.
    pub alive: bool,
    /// Whether it is attached to an outpost, in arenas that have them.
    pub docking: Docking,
    /// How many missiles it carries, in arenas that have them.
    pub missiles: u8,
}

impl TankState {
    /// The turn that would point the body at `point`.
    #[inline]
    pub fn bearing_to(&self, point: Vec2) -> Angle {
        Heading::between(self.position, point) - self.heading
    }

    /// Whether a shot ordered now would leave the gun.
    #[inline]
    pub fn can_fire(&self) -> bool {
        self.gun_heat == 0.0 && self.energy > 0.0 && self.docking == Docking::Free
    }
}
