use serde::{Deserialize, Serialize};
use tankard_geometry::{Angle, Vec2};

use super::{GROUND, SILOS, Seeker};
use crate::Field;

/// The settings of a defence arena.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DefenceRules {
    /// How many bases there are to guard.
    pub bases: u32,
    /// What each silo holds at the start of every wave.
    pub stock: u32,
    /// What attacks.
    pub waves: WaveRules,
    /// How an interceptor flies.
    pub interceptor: InterceptorRules,
    /// How it sees.
    pub seeker: Seeker,
}

/// How many waves a round has, and how they grow.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaveRules {
    /// The waves in a round.
    pub count: u32,
    /// The warheads of the first wave, before any split.
    pub warheads: u32,
    /// How many more each later wave has.
    pub more_warheads: u32,
    /// The usual speed of a threat in the first wave.
    pub speed: f64,
    /// How much faster each later wave is.
    pub more_speed: f64,
}

/// How an interceptor flies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct InterceptorRules {
    /// Its speed as it leaves the silo.
    pub launch_speed: f64,
    /// The speed that it gains in a tick.
    pub acceleration: f64,
    /// The speed at which it stops gaining.
    pub top_speed: f64,
    /// The most that it turns in a tick.
    pub turn_rate: Angle,
    /// It destroys its threat by passing this near.
    pub hit_radius: f64,
    /// How long it flies.
    pub fuel_ticks: u32,
    /// It is lost after this many ticks in a row with no sector lit.
    pub lost_ticks: u32,
}

impl DefenceRules {
    /// Where the silos stand, from the left.
    pub fn silos(field: Field) -> [Vec2; SILOS] {
        [0.06, 0.5, 0.94].map(|part| Vec2::new(part * field.width, GROUND))
    }

    /// Where a base stands. They are counted from the left, and spread between the silos.
    pub fn base(&self, index: usize, field: Field) -> Vec2 {
        let [left, middle, right] = Self::silos(field);
        let (all, on_left) = (self.bases as usize, self.bases as usize / 2);
        match index.checked_sub(on_left) {
            None => left.lerp(middle, (index + 1) as f64 / (on_left + 1) as f64),
            Some(place) => middle.lerp(right, (place + 1) as f64 / (all - on_left + 1) as f64),
        }
    }
}

impl InterceptorRules {
    /// The speed one tick later.
    #[inline]
    pub fn speed_after(&self, speed: f64) -> f64 {
        (speed + self.acceleration).min(self.top_speed)
    }
}

impl Default for DefenceRules {
    fn default() -> Self {
        Self {
            bases: 6,
            stock: 10,
            waves: WaveRules {
                count: 8,
                warheads: 6,
                more_warheads: 2,
                speed: 1.5,
                more_speed: 0.4,
            },
            interceptor: InterceptorRules {
                launch_speed: 2.0,
                acceleration: 0.15,
                top_speed: 9.0,
                turn_rate: Angle::degrees(3.0),
                hit_radius: 8.0,
                fuel_ticks: 150,
                lost_ticks: 8,
            },
            seeker: Seeker { sectors: 17, field_of_view: Angle::degrees(120.0), range: 800.0 },
        }
    }
}
