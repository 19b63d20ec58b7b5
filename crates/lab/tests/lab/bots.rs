//! Bots whose strength is known by construction.

use tankard_bot::prelude::*;
use tankard_engine::{Entrant, Side};
use tankard_sparring::{Duck, Spinner, Tracker, Walls};

pub(crate) fn side<B: Bot>(name: &str) -> Side {
    Entrant::linked::<B>(name).unwrap().into()
}

pub(crate) fn duck() -> Side {
    side::<Duck>("duck")
}

pub(crate) fn four() -> Vec<Side> {
    vec![side::<Walls>("walls"), side::<Spinner>("spinner"), side::<Tracker>("tracker"), duck()]
}

/// Stands still, and misses on purpose the more often the further its `N` parameters are from
/// [`Marksman::best`]. They start at 0.5. It never reads `idle`.
pub(crate) struct Marksman<const N: usize> {
    skill: f64,
    random: Random,
    error: Angle,
}

impl<const N: usize> Marksman<N> {
    pub(crate) fn best() -> [f64; N] {
        std::array::from_fn(|place| [0.8, 0.25, 0.7, 0.1, 0.85][place % 5])
    }

    pub(crate) fn names() -> [String; N] {
        std::array::from_fn(|place| format!("p{place}"))
    }

    pub(crate) fn at(values: &[f64]) -> Side {
        let bot = Entrant::linked::<Self>("marksman").unwrap();
        let set = |bot: Entrant, (name, &value): (String, &f64)| bot.with(&name, value).unwrap();
        Self::names().into_iter().zip(values).fold(bot, set).into()
    }

    /// The chance that a shot is aimed.
    pub(crate) fn skill(values: &[f64]) -> f64 {
        let squares = values.iter().zip(Self::best()).map(|(a, b)| (a - b) * (a - b));
        0.1 + 0.8 * math::exp(-15.0 * squares.sum::<f64>() / N as f64)
    }
}

impl<const N: usize> Bot for Marksman<N> {
    fn new(setup: &mut Setup) -> Self {
        let values = Self::names().map(|name| setup.param(&name, 0.5, 0.0..=1.0));
        setup.whole("idle", 3, 0..=9);
        Self { skill: Self::skill(&values), random: setup.random(), error: Angle::degrees(0.0) }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        cmd.spin_radar();
        let Some(enemy) = obs.nearest_enemy() else { return };
        let toward = obs.me.heading + enemy.bearing + self.error;
        cmd.lock_radar(obs, enemy).aim_gun(obs, toward);
        if obs.me.gun_heat == 0.0 && (toward - obs.me.gun).abs() < Angle::degrees(0.1) {
            cmd.fire(3.0);
            self.error = Angle::degrees(if self.random.chance(self.skill) { 0.0 } else { 60.0 });
        }
    }
}

pub(crate) struct Panicker;

impl Bot for Panicker {
    fn new(_: &mut Setup) -> Self {
        Self
    }

    fn tick(&mut self, obs: &Observation, _: &mut Commands) {
        assert!(obs.tick < 3, "out of ideas");
    }
}
