//! The search for three parameters or more: an evolution strategy, then a run-off among its answers.

use super::race::{Candidate, Track, leader};
use super::{Found, Generation, Survey};
use crate::Progress;
use crate::conditions::Stream;
use crate::optimiser::Optimiser;

/// Spreads, as parts of each range. The floor keeps differences above the noise.
const FIRST_SPREAD: f64 = 0.2;
const LEAST_SPREAD: f64 = 0.04;
const MOST_SPREAD: f64 = 0.3;
const POPULATION: (usize, usize) = (8, 256);
/// The part of the budget that is kept for the run-off.
const RUN_OFF_PART: usize = 10;
/// A parameter that changes nothing in this many laps gets its starting value back.
const IDLE_LAPS: usize = 6;

/// The smallest budget, in laps.
pub(super) const LEAST_LAPS: usize = 40;

pub(super) fn run(track: &mut Track) -> Found {
    let axes = &track.space.axes;
    let budget = track.laps_left() - track.laps_left() / RUN_OFF_PART;
    let per_generation = budget / (30 + axes.len());
    let population = per_generation.clamp(POPULATION.0, POPULATION.1);
    let laps = (per_generation / population).max(1);
    let seed = track.gauntlet.conditions.seed_of(Stream::Optimiser, 0);
    let mut search =
        Optimiser::new(axes.iter().map(|axis| axis.start_part()).collect(), FIRST_SPREAD, seed)
            .with_population(population)
            .with_spread_between(LEAST_SPREAD, MOST_SPREAD);
    let point = |parts: &[f64]| axes.iter().zip(parts).map(|(axis, &part)| axis.at(part)).collect();

    let (mut generations, mut centres) = (Vec::new(), Vec::new());
    for number in 0..budget / (population * laps) {
        let mut field: Vec<_> =
            search.ask().iter().map(|parts| track.candidate(point(parts))).collect();
        let mut accepted: Vec<_> = field.iter_mut().flatten().collect();
        track.play(&mut accepted, Stream::Search, number * laps..(number + 1) * laps);
        if track.runner.is_stopped() {
            break;
        }
        let mean = accepted.iter().map(|one| one.mean()).sum::<f64>() / accepted.len() as f64;
        let scores = field.iter().map(|one| one.as_ref().map_or(f64::NAN, Candidate::mean));
        search.tell(&scores.collect::<Vec<_>>());
        centres.push(search.centre().to_vec());
        let generation = Generation { battles: track.battles, mean, spread: search.spread() };
        track.runner.tell(Progress::Generation(&generation));
        generations.push(generation);
    }

    // Late centres scatter around the top, so their mean is nearer to it, unless they still climb.
    let late_mean = |part: usize| {
        let late = &centres[centres.len() - centres.len().div_ceil(part)..];
        let mean = |axis| late.iter().map(|centre| centre[axis]).sum::<f64>() / late.len() as f64;
        track.candidate(point(&(0..axes.len()).map(mean).collect::<Vec<_>>()))
    };
    let parts = if centres.is_empty() { Vec::new() } else { vec![5, 2, centres.len()] };
    let finalists = parts.into_iter().filter_map(late_mean).collect();
    Found { point: run_off(track, finalists), survey: Survey::Search(generations) }
}

fn run_off(track: &mut Track, mut finalists: Vec<Candidate>) -> Vec<f64> {
    let start = track.space.start();
    let for_idlers =
        Some(IDLE_LAPS * (start.len() + 1)).filter(|laps| 2 * laps <= track.laps_left());
    let laps = (track.laps_left() - for_idlers.unwrap_or(0)) / finalists.len().max(1);
    track.play(&mut Vec::from_iter(&mut finalists), Stream::RunOff, 0..laps);
    let played = leader(&finalists, &start).filter(|best| !best.laps.is_empty());
    let best = played.or(finalists.first()).map_or(start, |best| best.point.clone());
    if for_idlers.is_some() { without_idlers(track, best) } else { best }
}

/// Nothing holds a parameter that makes no difference, so the search leaves it anywhere.
fn without_idlers(track: &mut Track, mut point: Vec<f64>) -> Vec<f64> {
    let start = track.space.start();
    let mut laps_at = |point: &[f64]| {
        let mut candidate = track.candidate(point.to_vec())?;
        track.play(&mut [&mut candidate], Stream::RunOff, 0..IDLE_LAPS);
        Some(candidate.laps).filter(|laps| laps.len() == IDLE_LAPS)
    };
    let Some(marks) = laps_at(&point) else { return point };
    for (axis, start) in start.into_iter().enumerate() {
        let tuned = std::mem::replace(&mut point[axis], start);
        if tuned != start && laps_at(&point).as_ref() != Some(&marks) {
            point[axis] = tuned;
        }
    }
    point
}
