use tankard_bot::prelude::*;

/// Above this hit rate a shot earns more energy than it costs.
const BREAK_EVEN: f64 = 1.0 / 3.0;

/// Chooses a bullet's power: the most when a hit is likely, less as energy runs low, and never more
/// than a kill takes.
///
/// ```
/// # use tankard_bot::{host::Briefing, prelude::*};
/// # use tankard_tactics::Firepower;
/// # let firepower = Firepower::new(&mut Setup::new(&Briefing::default()));
/// let near = Scan { distance: 100.0, energy: 50.0, ..Scan::default() };
/// assert_eq!(firepower.choose(100.0, &near, 0.1), 3.0);
/// assert!(firepower.choose(100.0, &Scan { energy: 2.0, ..near }, 0.1) < 0.51); // 4 damage a unit
/// ```
#[derive(Clone, Debug)]
pub struct Firepower {
    usual: f64,
    point_blank: f64,
    reserve: f64,
}

impl Firepower {
    /// Declares `power` (the usual one), `point_blank` (the range within which it fires its
    /// hardest) and `reserve` (the energy below which it saves).
    pub fn new(setup: &mut Setup) -> Self {
        Self {
            usual: setup.param("power", 1.95, bullet::MIN_POWER..=bullet::MAX_POWER),
            point_blank: setup.param("point_blank", 180.0, 0.0..=400.0),
            reserve: setup.param("reserve", 30.0, 1.0..=80.0),
        }
    }

    /// The power for a tank with this `energy`, whose gun has this `hit_rate` from 0 to 1.
    pub fn choose(&self, energy: f64, enemy: &Scan, hit_rate: f64) -> f64 {
        let wanted = if enemy.distance < self.point_blank || hit_rate > BREAK_EVEN {
            bullet::MAX_POWER
        } else {
            self.usual * (energy / self.reserve).min(1.0)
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
