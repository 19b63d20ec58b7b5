//! Candidates that play the same battles, so that they can be set against each other in pairs.

use std::ops::{ControlFlow, Range};

use tankard_engine::Side;

use super::space::Space;
use crate::conditions::Stream;
use crate::gauntlet::Gauntlet;
use crate::stats::Moments;
use crate::{Estimate, Health, Runner};

/// Where a search plays its battles, and keeps count of them.
pub(super) struct Track<'a> {
    pub(super) space: &'a Space<'a>,
    pub(super) gauntlet: &'a Gauntlet<'a>,
    pub(super) runner: &'a Runner,
    pub(super) budget: u64,
    pub(super) battles: u64,
    pub(super) health: Health,
}

/// Values for the parameters, and how they have done.
pub(super) struct Candidate {
    pub(super) point: Vec<f64>,
    side: Side,
    /// For each whole lap, the mark against each group.
    pub(super) laps: Vec<Vec<f64>>,
}

impl Track<'_> {
    /// Nothing if the bot refuses the values.
    pub(super) fn candidate(&self, point: Vec<f64>) -> Option<Candidate> {
        Some(Candidate { side: self.space.side_at(&point)?, point, laps: Vec::new() })
    }

    /// What is left of the budget, in laps.
    pub(super) fn laps_left(&self) -> usize {
        self.budget.saturating_sub(self.battles) as usize / self.gauntlet.groups()
    }

    /// Brings each candidate up to all of `laps`. If it is stopped, they stay level with each other.
    pub(super) fn play(
        &mut self,
        candidates: &mut [&mut Candidate],
        stream: Stream,
        laps: Range<usize>,
    ) {
        let gauntlet = self.gauntlet;
        let entries: Vec<_> =
            candidates.iter().map(|one| (one.side.clone(), one.laps.len())).collect();
        let battles = laps.clone().enumerate().flat_map(|(done, lap)| {
            let behind = entries.iter().enumerate().filter(move |(_, entry)| entry.1 <= done);
            behind.flat_map(move |(place, (side, _))| {
                let fixtures = gauntlet.lap(lap as u64);
                fixtures
                    .map(move |fixture| ((place, fixture), gauntlet.battle(side, stream, fixture)))
            })
        });
        let mut marks = Vec::new();
        self.runner.play::<_, ()>(battles, |(place, fixture), battle, outcome| {
            self.battles += 1;
            self.health.note(battle, &outcome);
            marks.push(gauntlet.mark(fixture, &outcome));
            if marks.len() == gauntlet.groups() {
                candidates[place].laps.push(std::mem::take(&mut marks));
            }
            ControlFlow::Continue(())
        });
        let level = candidates.iter().map(|one| one.laps.len()).min().unwrap_or(0);
        for (candidate, (_, before)) in candidates.iter_mut().zip(entries) {
            candidate.laps.truncate(level.max(before));
        }
    }
}

impl Candidate {
    /// Its marks against each group.
    pub(super) fn strata(&self) -> Vec<Moments> {
        by_group(self.laps.iter().cloned())
    }

    pub(super) fn mean(&self) -> f64 {
        let marks = self.laps.concat();
        marks.iter().sum::<f64>() / marks.len().max(1) as f64
    }

    /// How far it is behind another, over the laps that both have played.
    pub(super) fn behind(&self, other: &Self) -> Estimate {
        let gaps = self.laps.iter().zip(&other.laps);
        let gaps = gaps.map(|(own, other)| other.iter().zip(own).map(|(a, b)| a - b).collect());
        Moments::unbounded(&by_group(gaps))
    }
}

fn by_group(laps: impl Iterator<Item = Vec<f64>>) -> Vec<Moments> {
    let mut strata = Vec::new();
    for lap in laps {
        strata.resize(lap.len(), Moments::default());
        strata.iter_mut().zip(lap).for_each(|(stratum, mark)| stratum.add(mark));
    }
    strata
}

/// The best of those that have played most. Among equals it keeps each starting value that it can,
/// and otherwise takes the middle one, which is the furthest from whatever ends the plateau.
pub(super) fn leader<'a>(candidates: &'a [Candidate], start: &[f64]) -> Option<&'a Candidate> {
    let most = candidates.iter().map(|one| one.laps.len()).max()?;
    let mut equals: Vec<_> = candidates.iter().filter(|one| one.laps.len() == most).collect();
    let best = equals.iter().map(|one| one.mean()).fold(f64::NEG_INFINITY, f64::max);
    equals.retain(|one| one.mean() == best);
    for (axis, &start) in start.iter().enumerate() {
        equals.sort_by(|a, b| a.point[axis].total_cmp(&b.point[axis]));
        let keeps_start = equals.iter().any(|one| one.point[axis] == start);
        let chosen = if keeps_start { start } else { equals[equals.len() / 2].point[axis] };
        equals.retain(|one| one.point[axis] == chosen);
    }
    equals.first().copied()
}
