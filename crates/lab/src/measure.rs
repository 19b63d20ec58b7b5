use serde::Serialize;
use tankard_engine::Side;
use tankard_rules::{Outcome, tank};

use crate::Conditions;

/// What a comparison or a tuning goes by. More is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// The part of the points, in percent. In a melee, the mean of that against each opponent.
    Share,
    /// Hits for each shot, in percent. A battle with no shots counts as 0.
    HitRate,
    /// Bullet damage per round.
    Damage,
    /// Rounds won, in percent.
    Survival,
}

impl Measure {
    /// The one that suits an arena: damage on the range, and share elsewhere.
    pub fn usual(conditions: &Conditions) -> Self {
        if conditions.is_range() { Self::Damage } else { Self::Share }
    }

    /// Its name and unit, for a table or an axis.
    pub fn label(self) -> &'static str {
        match self {
            Self::Share => "score share (%)",
            Self::HitRate => "hit rate (%)",
            Self::Damage => "damage per round",
            Self::Survival => "rounds won (%)",
        }
    }

    /// The most that counts against these opponents. The test needs a bound, and only damage has
    /// none of its own, since a tank gains energy when it hits.
    pub(crate) fn ceiling<'a>(self, opponents: impl Iterator<Item = &'a Side>) -> f64 {
        let tanks = opponents.map(|side| side.members.len()).sum::<usize>() as f64;
        if self == Self::Damage { 2.0 * tank::START_ENERGY * tanks } else { 100.0 }
    }

    pub(crate) fn of(self, outcome: &Outcome, seat: usize, is_range: bool) -> f64 {
        let (own, rounds) = (&outcome.sides[seat], f64::from(outcome.rounds.max(1)));
        match self {
            Self::Share => {
                let others = outcome.sides.iter().enumerate().filter(|other| other.0 != seat);
                let shares =
                    others.map(|(_, other)| share_against(own.share, other.share, is_range));
                shares.sum::<f64>() / (outcome.sides.len() - 1) as f64
            }
            Self::HitRate => 100.0 * own.score.hit_rate().unwrap_or(0.0),
            Self::Damage => own.score.bullet_damage / rounds,
            Self::Survival => 100.0 * f64::from(own.score.firsts) / rounds,
        }
    }
}

/// One side's percentage of what it and another scored. A target on the range scores nothing to
/// set against the gun's share.
pub(crate) fn share_against(own: f64, other: f64, is_range: bool) -> f64 {
    match own + other {
        _ if is_range => 100.0 * own,
        both if both > 0.0 => 100.0 * own / both,
        _ => 50.0,
    }
}
