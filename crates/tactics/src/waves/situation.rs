use tankard_bot::prelude::*;

use crate::Contact;

/// What a target was doing when it was shot at, as numbers from about 0 to 1.
///
/// A target tends to do the same again in a like situation. Learning guns and surfers stand on that.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Situation {
    /// The bullet's time of flight.
    pub flight: f32,
    /// Its speed across the line of fire.
    pub sideways: f32,
    /// Its speed along that line; a half is none.
    pub away: f32,
    /// 0 for braking hard, 1 for speeding up.
    pub acceleration: f32,
    /// How much of the flight it can drive on before a wall stops it.
    pub room_ahead: f32,
    /// The same if it turns back.
    pub room_behind: f32,
    /// The time since it last reversed.
    pub since_reversal: f32,
    /// The time since it last braked.
    pub since_braking: f32,
}

impl Situation {
    /// How many numbers there are.
    pub const SIZE: usize = 8;
    /// Their names, in the order of [`Self::to_array`].
    const NAMES: [&str; Self::SIZE] = [
        "flight",
        "sideways",
        "away",
        "acceleration",
        "room_ahead",
        "room_behind",
        "since_reversal",
        "since_braking",
    ];
    /// The flight, in ticks, that counts as 1.
    const LONG_FLIGHT: f64 = 60.0;

    /// `travel` and `axis` are unit vectors: the target's way, and the line of fire.
    pub(super) fn new(
        target: &Contact,
        travel: Vec2,
        axis: Vec2,
        flight: f64,
        field: Field,
    ) -> Self {
        let (position, pace) = (target.scan.position, target.scan.velocity.abs() / tank::MAX_SPEED);
        let across = axis.perp_dot(travel);
        let run = axis.perp() * across.signum() * tank::MAX_SPEED * flight;
        let room = |run: Vec2| {
            let allowed = field.room().nearest_to(position + run) - position;
            ((allowed.abs() + 0.1) / (run.abs() + 0.1)).min_element()
        };
        let since = |tick: u32| {
            let ticks = f64::from(target.seen.saturating_sub(tick));
            ticks / (ticks + flight / 2.0)
        };
        Self {
            flight: (flight / Self::LONG_FLIGHT) as f32,
            sideways: (across.abs() * pace) as f32,
            away: (0.5 + axis.dot(travel) * pace / 2.0) as f32,
            acceleration: (0.5 + target.acceleration.clamp(-1.0, 1.0) / 2.0) as f32,
            room_ahead: room(run) as f32,
            room_behind: room(-run) as f32,
            since_reversal: since(target.reversed) as f32,
            since_braking: since(target.braked) as f32,
        }
    }

    /// The numbers, in the order of the fields.
    #[inline]
    pub fn to_array(self) -> [f32; Self::SIZE] {
        [
            self.flight,
            self.sideways,
            self.away,
            self.acceleration,
            self.room_ahead,
            self.room_behind,
            self.since_reversal,
            self.since_braking,
        ]
    }

    /// Declares a weight for each number, named like `PREFIX_flight`, and returns their values.
    pub fn weights(
        setup: &mut Setup,
        prefix: &str,
        defaults: [f64; Self::SIZE],
    ) -> [f32; Self::SIZE] {
        std::array::from_fn(|index| {
            let name = format!("{prefix}_{}", Self::NAMES[index]);
            setup.param(&name, defaults[index], 0.0..=10.0) as f32
        })
    }
}
