use std::iter::Sum;
use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

/// The points, places and shots of a tank or a side, over a round or a battle. Nothing is rounded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// 50 for each enemy outlived.
    pub survival: f64,
    /// 10 for each enemy, for being alive on the winning side.
    pub last_survivor_bonus: f64,
    /// The energy taken from enemies by bullets and missiles.
    pub bullet_damage: f64,
    /// For a kill by bullet or missile, 20% of the harm done to the victim.
    pub bullet_bonus: f64,
    /// 1.2 for each ram on an enemy.
    pub ram_damage: f64,
    /// For a kill by ramming, 30% of the harm done to the victim.
    pub ram_bonus: f64,
    /// What the arena's mode awards, such as points for outposts. 0 under the classic rules.
    pub objective: f64,
    /// Rounds won.
    pub firsts: u32,
    /// Rounds ended in second place.
    pub seconds: u32,
    /// Rounds ended in third place.
    pub thirds: u32,
    /// Bullets fired.
    pub shots: u64,
    /// Bullets that hit an enemy.
    pub hits: u64,
}

impl Score {
    /// The sum of the points.
    pub fn total(&self) -> f64 {
        self.bullet_damage
            + self.ram_damage
            + self.survival
            + self.ram_bonus
            + self.bullet_bonus
            + self.last_survivor_bonus
            + self.objective
    }

    /// Hits for each shot, from 0 to 1, if any were fired.
    pub fn hit_rate(&self) -> Option<f64> {
        (self.shots > 0).then(|| self.hits as f64 / self.shots as f64)
    }

    /// Counts a round that ended with this many sides ahead.
    pub fn add_place(&mut self, ahead: usize) {
        match ahead {
            0 => self.firsts += 1,
            1 => self.seconds += 1,
            2 => self.thirds += 1,
            _ => {}
        }
    }

    /// Points as a score table shows them.
    pub fn shown(points: f64) -> u64 {
        (points + 0.5).floor() as u64
    }

    /// Places in `scores`, best first: by the total as shown, and on a tie the later one first.
    pub fn ranking(scores: impl IntoIterator<Item = Self>) -> Vec<usize> {
        let totals = scores.into_iter().map(|score| Self::shown(score.total()));
        let mut ranked: Vec<_> = totals.zip(0..).collect();
        ranked.sort_unstable();
        ranked.into_iter().rev().map(|(_, index)| index).collect()
    }
}

/// Wilson's 95% interval for a hit rate over this many tries. It stays right near 0 and 1.
///
/// ```
/// let [low, high] = tankard_rules::hit_rate_interval(0.0, 10);
/// assert!(low < 1e-9 && (high - 0.278).abs() < 0.001);
/// ```
pub fn hit_rate_interval(rate: f64, tries: usize) -> [f64; 2] {
    let pull = 1.96 * 1.96 / tries as f64;
    let reach = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt();
    [-reach, reach].map(|side| ((rate + pull / 2.0 + side) / (1.0 + pull)).clamp(0.0, 1.0))
}

impl Add for Score {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self {
            survival: self.survival + other.survival,
            last_survivor_bonus: self.last_survivor_bonus + other.last_survivor_bonus,
            bullet_damage: self.bullet_damage + other.bullet_damage,
            bullet_bonus: self.bullet_bonus + other.bullet_bonus,
            ram_damage: self.ram_damage + other.ram_damage,
            ram_bonus: self.ram_bonus + other.ram_bonus,
            objective: self.objective + other.objective,
            firsts: self.firsts + other.firsts,
            seconds: self.seconds + other.seconds,
            thirds: self.thirds + other.thirds,
            shots: self.shots + other.shots,
            hits: self.hits + other.hits,
        }
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), Add::add)
    }
}
