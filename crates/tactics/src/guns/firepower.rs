use tankard_bot::prelude::*;

/// Above this hit rate a shot earns more energy than it costs.
const BREAK_EVEN: f64 = 1.0 / 3.0;

/// Chooses a bullet's power: the most when a hit is likely, less as energy runs low, and never more
/// than a kill takes.
///
/// ```
/// # use tankard_bot::prelude::*;
/// # use tankard_tactics::Firepower;
/// let firepower = Firepower::default();
/// let near = Scan { distance: 100.0, energy: 50.0, ..Scan::default() };
/// assert_eq!(firepower.choose(100.0, &near, 0.1), 3.0);
/// assert!(firepower.choose(100.0, &Scan { energy: 2.0, ..near }, 0.1) < 0.51); // 4 damage a unit
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Firepower {
    /// The usual power.
    pub power: f64,
    /// The range within which it fires its hardest.
    pub point_blank: f64,
    /// The energy below which it saves.
    pub reserve: f64,
}

impl Default for Firepower {
    fn default() -> Self {
        Self { power: 1.95, point_blank: 180.0, reserve: 30.0 }
    }
}

impl Firepower {
    /// Declares each field as a parameter, with its present value as the default.
    pub fn declared(self, setup: &mut Setup) -> Self {
        Self {
            power: setup.param("power", self.power, bullet::MIN_POWER..=bullet::MAX_POWER),
            point_blank: setup.param("point_blank", self.point_blank, 0.0..=400.0),
            reserve: setup.param("reserve", self.reserve, 1.0..=80.0),
        }
    }

    /// The power for a tank with this `energy`, whose gun has this `hit_rate` from 0 to 1.
    pub fn choose(&self, energy: f64, enemy: &Scan, hit_rate: f64) -> f64 {
        let wanted = if enemy.distance < self.point_blank || hit_rate > BREAK_EVEN {
            bullet::MAX_POWER
        } else {
            self.power * (energy / self.reserve).min(1.0)
        };
        // The inverse of `bullet::damage`, with a little to spare for rounding.
        let fatal = (enemy.energy / 4.0).min((enemy.energy + 2.0) / 6.0) + 0.001;
        wanted.min(fatal).min(energy / 2.0).max(bullet::MIN_POWER)
    }

    /// Draws the point-blank range round a tank at `position`.
    pub fn draw(&self, canvas: &mut Canvas, position: Vec2) {
        canvas.circle(position, self.point_blank, Colour::ORANGE.faded(0.15));
    }
}
