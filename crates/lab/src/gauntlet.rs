//! The battles that any one candidate plays against a list of opponents.

use tankard_engine::{Battle, Side};
use tankard_rules::Outcome;

use crate::conditions::{Stream, groups_of};
use crate::{Conditions, Error, Measure};

/// A lap is one battle against each group of opponents. Every candidate gets the same seed and seat
/// in the same battle of the same lap.
pub(crate) struct Gauntlet<'a> {
    pub(crate) conditions: &'a Conditions,
    pub(crate) measure: Measure,
    /// The most that the measure can be.
    pub(crate) ceiling: f64,
    groups: Vec<Vec<&'a Side>>,
}

/// Which battle of a gauntlet.
#[derive(Clone, Copy)]
pub(crate) struct Fixture {
    pub(crate) lap: u64,
    pub(crate) group: usize,
}

impl<'a> Gauntlet<'a> {
    pub(crate) fn new(
        conditions: &'a Conditions,
        opponents: &'a [Side],
        measure: Measure,
        candidates: &[&Side],
    ) -> Result<Self, Error> {
        for &candidate in candidates {
            conditions.admit(opponents.iter().chain([candidate]))?;
        }
        let groups: Vec<Vec<_>> = groups_of(conditions.group_size - 1, opponents.len())
            .map(|group| group.into_iter().map(|place| &opponents[place]).collect())
            .collect();
        let ceilings = groups.iter().map(|group| measure.ceiling(group.iter().copied()));
        Ok(Self { conditions, measure, ceiling: ceilings.fold(0.0, f64::max), groups })
    }

    /// Battles in a lap.
    pub(crate) fn groups(&self) -> usize {
        self.groups.len()
    }

    pub(crate) fn group_names(&self) -> Vec<String> {
        let name = |group: &Vec<&Side>| {
            group.iter().map(|side| side.name.as_str()).collect::<Vec<_>>().join(", ")
        };
        self.groups.iter().map(name).collect()
    }

    pub(crate) fn lap(&self, lap: u64) -> impl Iterator<Item = Fixture> + use<> {
        (0..self.groups()).map(move |group| Fixture { lap, group })
    }

    pub(crate) fn battle(&self, candidate: &Side, stream: Stream, fixture: Fixture) -> Battle {
        let group = self.groups[fixture.group].iter().copied();
        let mut sides: Vec<_> = [candidate].into_iter().chain(group).cloned().collect();
        sides.rotate_right(self.seat(fixture));
        let index = fixture.lap * self.groups() as u64 + fixture.group as u64;
        self.conditions.battle(sides, self.conditions.seed_of(stream, index))
    }

    /// How the candidate did.
    pub(crate) fn mark(&self, fixture: Fixture, outcome: &Outcome) -> f64 {
        let value = self.measure.of(outcome, self.seat(fixture), self.conditions.is_range());
        value.clamp(0.0, self.ceiling)
    }

    fn seat(&self, fixture: Fixture) -> usize {
        (fixture.lap % self.conditions.seatings() as u64) as usize
    }
}
