//! Bullets, and what their power buys.

use serde::{Deserialize, Serialize};
use tankard_geometry::{Heading, Vec2};

use crate::{BulletId, TankId};

/// The weakest shot that can be ordered.
pub const MIN_POWER: f64 = 0.1;
/// The strongest shot.
pub const MAX_POWER: f64 = 3.0;
/// A bullet ends this far from a wall.
pub const WALL_MARGIN: f64 = 3.0;

/// The power of the shot that a tank with this `energy` fires when asked for `request`.
#[inline]
pub fn power(request: f64, energy: f64) -> f64 {
    request.clamp(MIN_POWER, MAX_POWER).min(energy)
}

/// Units a tick: 19.7 for the weakest shot, 11 for the strongest.
#[inline]
pub const fn speed(power: f64) -> f64 {
    20.0 - 3.0 * power.clamp(MIN_POWER, MAX_POWER)
}

/// The energy that a hit takes from the victim.
#[inline]
pub fn damage(power: f64) -> f64 {
    if power > 1.0 { 4.0 * power + 2.0 * (power - 1.0) } else { 4.0 * power }
}

/// The energy that a hit gives the shooter.
#[inline]
pub fn reward(power: f64) -> f64 {
    3.0 * power
}

/// The heat that a shot leaves in the gun.
#[inline]
pub fn heat(power: f64) -> f64 {
    1.0 + power / 5.0
}

/// A bullet, in flight or at its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bullet {
    /// Which bullet of the round it is.
    pub id: BulletId,
    /// Who fired it.
    pub owner: TankId,
    /// The energy that it cost, which sets its [`speed`] and [`damage`].
    pub power: f64,
    /// The way it flies.
    pub heading: Heading,
    /// Where it is.
    pub position: Vec2,
}
