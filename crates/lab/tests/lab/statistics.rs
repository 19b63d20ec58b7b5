//! Simulations in which the true difference is known.

use tankard_lab::optimiser::normal;
use tankard_lab::stats::{Moments, Sequence};
use tankard_lab::{Estimate, Verdict};
use tankard_rules::Random;

/// One bot's share of a battle against an opponent, from 0 to 1.
type Share = fn(&mut Random, usize) -> f64;

const STEADY: Share = |random, _| 0.6 + 0.04 * normal(random).clamp(-5.0, 5.0);
const ALL_OR_NOTHING: Share = |random, _| f64::from(random.chance(0.5));
const SKEWED: Share = |random, _| 1.0 - 0.5 * (0..4).map(|_| random.fraction()).product::<f64>();
/// As good as [`STEADY`] on average, but only because of a rare disaster.
const FRAGILE: Share =
    |random, at| if random.chance(0.04) { 0.0 } else { STEADY(random, at) + 0.025 };
/// As good as [`STEADY`] over three opponents, and far from it against each.
const UNEVEN: Share = |random, at| STEADY(random, at) + [0.2, 0.1, -0.3][at];

/// Looks after every lap of three opponents, as `compare` does. Gives the verdict, the pairs of
/// battles that it took, and the interval at that point.
fn compare(
    first: Share,
    second: Share,
    shift: f64,
    cap: u32,
    seed: u64,
) -> (Verdict, u32, Estimate) {
    let (mut random, mut sequence) = (Random::new(seed), Sequence::new(3));
    for pairs in (3..=cap).step_by(3) {
        for at in 0..3 {
            sequence.add(at, first(&mut random, at) + shift - second(&mut random, at));
        }
        if let Some(verdict) = Verdict::of(sequence.estimate(), 0.005) {
            return (verdict, pairs, sequence.estimate());
        }
    }
    (Verdict::NoDifference, cap, sequence.estimate())
}

fn rate(trials: u64, happens: impl Fn(u64) -> bool) -> f64 {
    (0..trials).filter(|&seed| happens(seed)).count() as f64 / trials as f64
}

#[test]
fn equal_bots_are_called_different_at_most_one_time_in_twenty() {
    for (name, first, second, cap) in [
        ("steady", STEADY, STEADY, 10_000),
        ("all or nothing", ALL_OR_NOTHING, ALL_OR_NOTHING, 3000),
        ("skewed", SKEWED, SKEWED, 10_000),
        ("fragile", FRAGILE, STEADY, 3000),
        ("uneven", UNEVEN, STEADY, 10_000),
    ] {
        let wrong =
            rate(300, |seed| compare(first, second, 0.0, cap, seed).0 != Verdict::NoDifference);
        println!("{name}: {wrong}");
        assert!(wrong <= 0.05, "{name}: {wrong}");
    }
}

#[test]
fn the_same_simulation_catches_an_ordinary_interval_that_is_looked_at_again_and_again() {
    let wrong = rate(50, |seed| {
        let (mut random, mut moments) = (Random::new(seed), Moments::default());
        (1..=40).any(|_| {
            (0..10).for_each(|_| moments.add(FRAGILE(&mut random, 0)));
            !Moments::estimate(&[moments], 1.0).covers(0.6)
        })
    });
    assert!(wrong > 0.3, "{wrong}");
}

#[test]
fn the_interval_at_the_stop_covers_the_truth() {
    for (first, shift) in [(STEADY, 0.004), (STEADY, -0.1), (FRAGILE, 0.02), (UNEVEN, -0.01)] {
        let covered = rate(300, |seed| compare(first, STEADY, shift, 10_000, seed).2.covers(shift));
        println!("{shift}: {covered}");
        assert!(covered >= 0.95, "{shift}: {covered}");
    }
}

#[test]
fn a_difference_of_one_point_is_found_within_a_thousand_pairs() {
    let found = rate(100, |seed| compare(STEADY, STEADY, 0.01, 1000, seed).0 == Verdict::Better);
    assert!(found >= 0.95, "{found}");
}

#[test]
fn steady_equals_are_settled_well_before_the_cap() {
    assert!(rate(100, |seed| compare(STEADY, STEADY, 0.0, 10_000, seed).1 < 4000) >= 0.95);
}

#[test]
fn a_rankings_interval_covers_the_truth_with_thirty_battles_a_pairing() {
    for (share, opponents, truth) in
        [(UNEVEN, 3, 0.6), (SKEWED, 3, 0.96875), (ALL_OR_NOTHING, 2, 0.5)]
    {
        let covered = rate(2000, |seed| {
            let mut random = Random::new(seed);
            let mut stratum = |at| (0..30).map(|_| share(&mut random, at)).collect();
            let strata: Vec<Moments> = (0..opponents).map(&mut stratum).collect();
            Moments::estimate(&strata, 1.0).covers(truth)
        });
        println!("{truth}: {covered}");
        // Two standard errors of this simulation are 0.01.
        assert!((0.94..0.98).contains(&covered), "{truth}: {covered}");
    }
}

#[test]
fn a_symmetric_sample_gets_students_interval() {
    let Estimate { value, interval } =
        Moments::estimate(&[[48.0, 49.0, 50.0, 51.0, 52.0].into_iter().collect()], 100.0);
    assert_eq!(value, 50.0);
    assert!((interval[1] - 50.0 - 2.776445 * 0.5_f64.sqrt()).abs() < 1e-4, "{interval:?}");
}

#[test]
fn a_few_battles_that_all_agree_are_not_certainty() {
    let interval =
        |battles| Moments::estimate(&[vec![100.0; battles].into_iter().collect()], 100.0).interval;
    assert_eq!(interval(1), [0.0, 100.0]);
    assert!((interval(10)[0] - 69.15).abs() < 0.01);
}
