//! The search for three parameters or more: an evolution strategy, then a run-off among its answers.

use super::race::{Candidate, Track, leader};
use super::{Found, Generation, Survey};
use crate::Progress;
use crate::conditions::Stream;
use crate::optimiser::Optimiser;

/// Spreads, as parts of each range. The floor keeps differences above the noise.
const FIRST_SPREAD: f64 = 0.2;
const LEAST_SPREAD: f64 = 0.06;
const MOST_SPREAD: f64 = 0.3;
/// Past this population, battles are better spent on more seeds, so that no one seed steers a step.
const POPULATION: (usize, usize) = (8, 64);
/// The part of the budget that is kept for the run-off.
const RUN_OFF_PART: usize = 10;
/// A parameter that changes nothing in this many laps gets its starting value back.
const IDLE_LAPS: usize = 32;

/// The smallest budget, in laps.
pub(super) const LEAST_LAPS: usize = 40;

pub(super) fn run(track: &mut Track) -> Found {
    let axes = &track.space.axes;
    let budget = track.laps_left() - track.laps_left() / RUN_OFF_PART;
    let per_generation = budget / (30 + axes.len());
    let laps = per_generation.div_ceil(POPULATION.1).max(1);
    let population = (per_generation / laps).max(POPULATION.0);
    let seed = track.gauntlet.conditions.seed_of(Stream::Optimiser, 0);
    let mut search =
        Optimiser::new(axes.iter().map(|axis| axis.start_part()).collect(), FIRST_SPREAD, seed)
            .within(0.0, 1.0)
            .with_population(population)
            .with_spread_between(LEAST_SPREAD, MOST_SPREAD);
    let point = |parts: &[f64]| -> Vec<f64> {
        axes.iter().zip(parts).map(|(axis, &part)| axis.at(part)).collect()
    };

    let (mut generations, mut centres) = (Vec::new(), Vec::new());
    for number in 0..budget / (population * laps) {
        let mut candidates: Vec<_> =
            search.ask().iter().map(|parts| track.candidate(point(parts))).collect();
        let mut accepted: Vec<_> = candidates.iter_mut().flatten().collect();
        track.play(&mut accepted, Stream::Search, number * laps..(number + 1) * laps);
        if track.runner.is_stopped() {
            break;
        }
        let mean = accepted.iter().map(|one| one.mean()).sum::<f64>() / accepted.len() as f64;
        let scores = candidates.iter().map(|one| one.as_ref().map_or(f64::NAN, Candidate::mean));
        search.tell(&scores.collect::<Vec<_>>());
        centres.push(search.centre().to_vec());
        let generation = Generation { battles: track.battles, mean, spread: search.spread() };
        track.runner.tell(Progress::Generation(&generation));
        generations.push(generation);
    }

    // Late centres scatter around the top, so their mean is nearer to it, unless they still climb.
    let late_mean = |part: usize| -> Vec<f64> {
        let late = &centres[centres.len() - centres.len().div_ceil(part)..];
        let mean = |axis| late.iter().map(|centre| centre[axis]).sum::<f64>() / late.len() as f64;
        (0..axes.len()).map(mean).collect()
    };
    // The centre never quite reaches an end of a range, where the top may be.
    let to_ends =
        |part: f64| if (part - part.round()).abs() < LEAST_SPREAD { part.round() } else { part };
    let mut finalists = Vec::new();
    if !centres.is_empty() {
        let at_ends = late_mean(5).into_iter().map(to_ends).collect();
        let mut points = [late_mean(5), at_ends, late_mean(2), late_mean(centres.len())]
            .map(|parts| point(&parts))
            .to_vec();
        points.dedup();
        finalists.extend(points.into_iter().filter_map(|point| track.candidate(point)));
    }
    Found { point: run_off(track, finalists), survey: Survey::Search(generations) }
}

fn run_off(track: &mut Track, mut finalists: Vec<Candidate>) -> Vec<f64> {
    let start = track.space.start();
    let laps = track.laps_left() / 3 / finalists.len().max(1);
    track.play(&mut Vec::from_iter(&mut finalists), Stream::RunOff, 0..laps);
    let played = leader(&finalists, &start).filter(|best| !best.laps.is_empty());
    let chosen = played.or(finalists.first()).map(|best| best.point.clone());
    let best = finalists.into_iter().find(|one| Some(&one.point) == chosen.as_ref());
    best.map_or(start, |best| without_idlers(track, best))
}

/// Nothing holds a parameter that makes no difference, so the search leaves it anywhere.
fn without_idlers(track: &mut Track, mut best: Candidate) -> Vec<f64> {
    for (axis, start) in track.space.start().into_iter().enumerate() {
        let mut point = best.point.clone();
        point[axis] = start;
        let Some(mut reset) = track.candidate(point).filter(|reset| reset.point != best.point)
        else {
            continue;
        };
        // A parameter that matters usually shows it at once.
        let is_idle = [2, 8, IDLE_LAPS].into_iter().all(|laps| {
            if laps - reset.laps.len() + laps.saturating_sub(best.laps.len()) <= track.laps_left() {
                track.play(&mut [&mut best, &mut reset], Stream::RunOff, 0..laps);
            }
            reset.laps.len() == laps && best.laps.starts_with(&reset.laps)
        });
        if is_idle {
            best = reset;
        }
    }
    best.point
}
