use tankard_engine::{Battle, BattleError, Side, Venue};
use tankard_rules::{Arena, Mode, derive_seed};

use crate::Error;

/// What all battles of a tournament, a comparison or a tuning have in common.
#[derive(Clone, Debug)]
pub struct Conditions {
    /// Where they are played.
    pub venue: Venue,
    /// Rounds in a battle.
    pub rounds: u32,
    /// The number that all their seeds come from.
    pub seed: u64,
    /// Sides in a battle: 2 for duels, more for melees.
    pub group_size: usize,
}

/// Duels of the usual length in the classic arena, with seed 0.
impl Default for Conditions {
    fn default() -> Self {
        let venue = Arena::default().into();
        Self { venue, rounds: Battle::DEFAULT_ROUNDS, seed: 0, group_size: 2 }
    }
}

/// Uses of the seed that must not overlap.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Tournament,
    Groups,
    Comparison,
    Search,
    Optimiser,
    RunOff,
}

impl Conditions {
    /// Whether the first side is a gun under test and the others are its targets.
    pub(crate) fn is_range(&self) -> bool {
        self.venue.arena.mode == Mode::Range
    }

    /// How many ways of seating a group it takes to be fair to all.
    pub(crate) fn seatings(&self) -> usize {
        if self.is_range() { 1 } else { self.group_size }
    }

    /// A seed below 2^53, so that every JSON reader keeps it exact.
    pub(crate) fn seed_of(&self, stream: Stream, index: u64) -> u64 {
        derive_seed(derive_seed(self.seed, stream as u64), index) >> 11
    }

    /// Makes sure that any group of these sides can meet.
    pub(crate) fn admit<'a>(&self, sides: impl IntoIterator<Item = &'a Side>) -> Result<(), Error> {
        let mut sides = Vec::from_iter(sides);
        if sides.len().min(self.group_size) < 2 {
            return Err(BattleError::TooFewSides.into());
        } else if sides.len() < self.group_size {
            return Err(Error::TooFewBots { group_size: self.group_size, bots: sides.len() });
        }
        sides.sort_by_key(|side| side.members.len());
        for group in [&sides[..self.group_size], &sides[sides.len() - self.group_size..]] {
            Battle::new(self.venue.clone(), group.iter().copied().cloned())?;
        }
        Ok(())
    }

    /// A battle of sides that were [admitted](Self::admit).
    pub(crate) fn battle(&self, sides: Vec<Side>, seed: u64) -> Battle {
        let battle = Battle::new(self.venue.clone(), sides).expect("the sides were admitted");
        battle.rounds(self.rounds).seed(seed)
    }
}

/// Places in a list of `count`, in groups of `size`. The last group is filled from the start.
pub(crate) fn groups_of(size: usize, count: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..count).step_by(size).map(move |first| (first..first + size).map(|at| at % count).collect())
}
