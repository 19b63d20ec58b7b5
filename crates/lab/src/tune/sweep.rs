//! The search for one or two parameters: a grid over the whole range, then a race among its best.

use super::race::{Candidate, Track, leader};
use super::{Axis, Found, Sample, Survey};
use crate::conditions::Stream;
use crate::stats::Moments;

/// The part of the budget that goes on the grid.
const GRID_PART: f64 = 0.45;
/// An interval needs two laps.
const LEAST_LAPS: usize = 2;
/// How many candidates, for each axis, go on to each leg of the race.
const LEGS: [usize; 4] = [10, 7, 5, 4];

/// With two axes, one part in this many of what the grid leaves goes on [`cross`].
const CROSS_PART: usize = 4;

/// The smallest budget, in laps.
pub(super) fn least_laps(axes: &[Axis]) -> usize {
    (((size(&grids(axes, 3)) + 1) * LEAST_LAPS) as f64 / GRID_PART).ceil() as usize
}

pub(super) fn run(track: &mut Track, margin: f64) -> Found {
    let (axes, start) = (&track.space.axes, track.space.start());
    let for_grid = (track.laps_left() as f64 * GRID_PART) as usize;
    let finest = if axes.len() == 1 { 21 } else { 11 };
    let mut choices = (3..=finest).rev().map(|count| grids(axes, count));
    let grid = choices.find(|grid| (size(grid) + 1) * LEAST_LAPS <= for_grid);
    let grid = grid.unwrap_or_else(|| grids(axes, 3));

    let mut candidates = Vec::new();
    enter(track, &mut candidates, crossed(&grid).into_iter().chain([start.clone()]));
    let laps = for_grid / candidates.len().max(1);
    track.play(&mut Vec::from_iter(&mut candidates), Stream::Search, 0..laps);

    let mut steps: Vec<_> = axes
        .iter()
        .zip(&grid)
        .map(|(axis, at)| (axis.max - axis.min) / (at.len() - 1) as f64)
        .collect();
    let for_cross = if axes.len() > 1 { track.laps_left() / CROSS_PART } else { 0 };
    for (leg, places) in LEGS.into_iter().enumerate() {
        steps.iter_mut().for_each(|step| *step /= 2.0);
        let budget = (track.laps_left() - for_cross) / (LEGS.len() - leg);
        // Values that first play in the last leg would lead by luck too often.
        let closer = (leg + 1 < LEGS.len()).then_some(&steps[..]);
        race(track, &mut candidates, places * axes.len(), closer, budget);
    }

    let top = leader(&candidates, &start).map_or(start, |best| best.point.clone());
    cross(track, &mut candidates, &top, &grid);

    candidates.retain(|one| !one.laps.is_empty());
    candidates.sort_by(|a, b| a.point.partial_cmp(&b.point).expect("values are finite"));
    let best = candidates.iter().find(|one| one.point == top);
    let flat_top = best.map_or(Vec::new(), |best| {
        (0..axes.len()).map(|axis| flat_top(&candidates, best, axis, margin)).collect()
    });
    let ceiling = track.gauntlet.ceiling;
    let sample = |one: &Candidate| {
        let strata = one.strata();
        let estimate = |strata: &[Moments]| Moments::unbounded(strata).within(0.0, ceiling);
        Sample {
            point: one.point.clone(),
            overall: estimate(&strata),
            opponents: strata.chunks(1).map(estimate).collect(),
            battles: strata.iter().map(Moments::count).sum(),
        }
    };
    let survey = Survey::Sweep { grid, samples: candidates.iter().map(sample).collect(), flat_top };
    Found { point: top, survey }
}

/// Spends up to `budget` laps on those that may yet be best, and on new ones `steps` from the leader.
fn race(
    track: &mut Track,
    candidates: &mut Vec<Candidate>,
    places: usize,
    steps: Option<&[f64]>,
    budget: usize,
) {
    let Some(best) = leader(candidates, &track.space.start()) else { return };
    let (centre, done) = (best.point.clone(), best.laps.len());
    let gaps = candidates.iter().map(|one| (one.behind(best), one));
    // A candidate with the leader's very marks is the leader by another name.
    let mut rivals: Vec<_> =
        gaps.filter(|(gap, _)| gap.interval[0] <= 0.0 && gap.interval != [0.0; 2]).collect();
    rivals.sort_by(|a, b| a.0.value.total_cmp(&b.0.value));
    let mut racing = vec![centre.clone()];
    racing.extend(rivals.iter().take(places - 1).map(|(_, one)| one.point.clone()));

    // Looking closer helps only where the top is narrower than the grid.
    let is_flat = candidates.iter().all(|one| best.laps.starts_with(&one.laps));
    if let Some(steps) = steps.filter(|_| rivals.len() < places && !is_flat) {
        let axes = track.space.axes.iter().zip(&centre).zip(steps);
        let around = axes.map(|((axis, &at), step)| match axis.options.len() {
            0 => vec![at, axis.snap(at - step), axis.snap(at + step)],
            _ => vec![at],
        });
        let around = crossed(&around.collect::<Vec<_>>());
        enter(track, candidates, around.iter().cloned());
        racing.extend(around);
    }

    let place = |one: &Candidate| racing.iter().position(|point| *point == one.point);
    let mut racing: Vec<_> = candidates.iter_mut().filter(|one| place(one).is_some()).collect();
    racing.sort_by_key(|one| place(one));
    while racing.len() > 1 {
        let laps = (budget + racing.iter().map(|one| one.laps.len()).sum::<usize>()) / racing.len();
        if laps >= done {
            return track.play(&mut racing, Stream::Search, 0..laps);
        }
        racing.pop();
    }
}

/// Tries the grid's values along each axis through the top, which may lie between its lines.
fn cross(track: &mut Track, candidates: &mut Vec<Candidate>, top: &[f64], grid: &[Vec<f64>]) {
    let known = candidates.len();
    for (axis, places) in grid.iter().enumerate() {
        let moved = |&place: &f64| [&top[..axis], &[place], &top[axis + 1..]].concat();
        enter(track, candidates, places.iter().map(moved));
    }
    let laps = track.laps_left() / (candidates.len() - known).max(1);
    if laps >= LEAST_LAPS {
        track.play(&mut Vec::from_iter(&mut candidates[known..]), Stream::Search, 0..laps);
    }
}

/// The stretch of one axis around the best in which nothing was shown to be worse by the margin.
fn flat_top(candidates: &[Candidate], best: &Candidate, axis: usize, margin: f64) -> [f64; 2] {
    let in_line = |one: &&Candidate| {
        (0..best.point.len()).all(|other| other == axis || one.point[other] == best.point[other])
    };
    let line: Vec<_> = candidates.iter().filter(in_line).collect();
    let (below, above) = line.split_at(line.partition_point(|one| one.point < best.point));
    let reach = |outwards: &mut dyn Iterator<Item = &&Candidate>| {
        let level = outwards.take_while(|one| one.behind(best).interval[0] <= margin);
        level.last().map_or(best.point[axis], |one| one.point[axis])
    };
    [reach(&mut below.iter().rev()), reach(&mut above.iter())]
}

fn enter(track: &Track, candidates: &mut Vec<Candidate>, points: impl Iterator<Item = Vec<f64>>) {
    for point in points {
        if candidates.iter().all(|one| one.point != point) {
            candidates.extend(track.candidate(point));
        }
    }
}

fn grids(axes: &[Axis], count: usize) -> Vec<Vec<f64>> {
    axes.iter().map(|axis| axis.grid(count)).collect()
}

fn size(grids: &[Vec<f64>]) -> usize {
    grids.iter().map(Vec::len).product()
}

/// Every way to take one place from each list.
fn crossed(lists: &[Vec<f64>]) -> Vec<Vec<f64>> {
    lists.iter().fold(vec![Vec::new()], |points, list| {
        points
            .iter()
            .flat_map(|point| list.iter().map(|&at| [&point[..], &[at]].concat()))
            .collect()
    })
}
