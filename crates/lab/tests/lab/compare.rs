use tankard_geometry::{Heading, Vec2};
use tankard_lab::{Comparison, Conditions, Ending, Error, Measure, Runner, Verdict};
use tankard_rules::{Arena, Spawn};
use tankard_sparring::{Spinner, Tracker, Walls};

use crate::bots::{Marksman, Panicker, duck, four, side};
use crate::{interrupted_after, on_threads, short};

fn by_hit_rate(seed: u64) -> Comparison {
    Comparison { measure: Measure::HitRate, ..Comparison::new(short(seed), vec![duck()]) }
}

#[test]
fn the_better_shot_is_better_either_way_round_on_any_number_of_threads() {
    let (good, poor) = (Marksman::<1>::at(&[0.8]), Marksman::<1>::at(&[0.68]));
    let forwards = by_hit_rate(1).run(&good, &poor, &on_threads(1)).unwrap();
    let backwards = by_hit_rate(1).run(&poor, &good, &on_threads(5)).unwrap();
    assert_eq!((forwards.verdict, backwards.verdict), (Verdict::Better, Verdict::Worse));
    assert_eq!((forwards.difference, forwards.battles), (-backwards.difference, backwards.battles));
    assert!(forwards.battles < 400);
}

#[test]
fn bots_that_play_alike_are_answered_at_the_first_look() {
    let (walls, twin) = (side::<Walls>("walls"), side::<Walls>("twin"));
    let comparison = Comparison::new(short(1), vec![side::<Spinner>("spinner")]);
    let compared = comparison.run(&walls, &twin, &Runner::default()).unwrap();
    assert_eq!((compared.verdict, compared.ending), (Verdict::NoDifference, Ending::Identical));
    assert_eq!((compared.battles, compared.interval), (Comparison::MIN_BATTLES, [0.0, 0.0]));
}

#[test]
fn close_bots_that_play_differently_run_out_or_come_within_the_margin() {
    let (left, right) = (Marksman::<1>::at(&[0.7]), Marksman::<1>::at(&[0.905]));
    let run = |comparison: Comparison| comparison.run(&left, &right, &Runner::default()).unwrap();
    let capped = run(Comparison { max_battles: 203, ..by_hit_rate(2) });
    assert_eq!(
        (capped.verdict, capped.ending, capped.battles),
        (Verdict::NoDifference, Ending::RanOut, 200)
    );
    let lenient = run(Comparison { margin: 5.0, ..by_hit_rate(2) });
    assert_eq!((lenient.verdict, lenient.ending), (Verdict::NoDifference, Ending::Sure));
    assert!(lenient.interval[0] >= -5.0 && lenient.interval[1] <= 5.0);
}

#[test]
fn a_bot_draws_with_itself_even_where_one_seat_always_wins() {
    // One starts with the other in its sights, which starts facing away.
    let spawn =
        |x| Spawn { position: Vec2::new(x, 300.0), heading: Heading::degrees(90.0), side: None };
    let arena = Arena { spawns: vec![spawn(200.0), spawn(400.0)], ..Arena::default() };
    let conditions = Conditions { venue: arena.into(), ..short(1) };
    let tracker = side::<Tracker>("tracker");
    let comparison = Comparison::new(conditions, vec![tracker.clone()]);
    let row = &comparison.run(&tracker, &duck(), &Runner::default()).unwrap().opponents[0];
    assert!((row.first - 50.0).abs() < 2.0, "{row:?}");
}

#[test]
fn a_melee_has_a_row_for_each_group_and_names_the_first_fault() {
    let comparison = Comparison::new(Conditions { group_size: 3, ..short(1) }, four());
    let compared =
        comparison.run(&side::<Panicker>("panicker"), &side::<Walls>("w"), &Runner::default());
    let compared = compared.unwrap();
    let names: Vec<_> = compared.opponents.iter().map(|row| &row.name).collect();
    assert_eq!(names, ["walls, spinner", "tracker, duck"]);
    assert_eq!(compared.verdict, Verdict::Worse);
    let trouble = &compared.health.0["panicker"];
    assert_eq!(trouble.faults, compared.battles / 2);
    assert!(trouble.first_fault.as_ref().unwrap().message.contains("out of ideas"));
}

#[test]
fn an_interruption_says_so_and_a_cap_below_one_look_is_refused() {
    let mut comparison = Comparison { min_battles: 5000, ..Comparison::new(short(1), four()) };
    let compared = comparison.run(&duck(), &duck(), &interrupted_after(20)).unwrap();
    assert_eq!(compared.ending, Ending::Interrupted);
    comparison.max_battles = 15;
    let refused = comparison.run(&duck(), &duck(), &Runner::default());
    assert!(matches!(refused, Err(Error::TooFewBattles { least: 16, .. })));
}
