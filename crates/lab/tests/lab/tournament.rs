use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tankard_bot::prelude::*;
use tankard_engine::Side;
use tankard_lab::{Conditions, Progress, Report, Runner, Shard, Tournament};
use tankard_rules::{Arena, Mode};
use tankard_sparring::{Rammer, Wanderer};

use crate::bots::{Marksman, Panicker, duck, four, side};
use crate::{on_threads, short};

fn play(conditions: Conditions, bots: Vec<Side>, field: Vec<Side>, battles: u32) -> Report {
    let tournament = Tournament::new(conditions, bots, field, battles).unwrap();
    tournament.run(Shard::WHOLE, None, &Runner::default()).unwrap()
}

#[test]
fn a_round_robin_is_the_same_on_any_number_of_threads_and_its_shares_add_up() {
    let tournament = Tournament::new(short(1), four(), Vec::new(), 10).unwrap();
    let [one, many] =
        [1, 6].map(|jobs| tournament.run(Shard::WHOLE, None, &on_threads(jobs)).unwrap());
    assert_eq!(one, many);
    assert_eq!((one.battles, one.pairings.len()), (60, 12));
    assert!((one.ranking.iter().map(|bot| bot.aps).sum::<f64>() - 200.0).abs() < 1e-4);
    let last = &one.ranking[3];
    assert_eq!(
        (last.name.as_str(), last.pwin, last.hit_rate, last.battles),
        ("duck", 0.0, None, 30)
    );
}

#[test]
fn in_melees_every_pairing_meets_at_least_as_often_as_asked() {
    let bots =
        [four(), vec![side::<Rammer>("rammer"), side::<Wanderer>("wanderer"), duck()]].concat();
    let report = play(Conditions { group_size: 4, ..short(1) }, bots, Vec::new(), 5);
    assert_eq!(report.pairings.len(), 7 * 6);
    assert!(report.pairings.iter().all(|pairing| pairing.battles >= 5));
    assert!(report.ranking[5..].iter().any(|bot| bot.name == "duck #2"));
}

#[test]
fn a_challenger_is_ranked_alone_with_its_worst_battles_and_the_faults_of_its_field() {
    let field = [four(), vec![side::<Panicker>("panicker")]].concat();
    let report = play(short(1), vec![side::<Wanderer>("wanderer")], field, 4);
    let [challenger] = &report.ranking[..] else { panic!("{:?}", report.ranking) };
    assert_eq!((report.battles, challenger.worst.len()), (20, 5));
    assert!(challenger.worst.is_sorted_by_key(|battle| battle.share));
    assert!(challenger.worst[0].share <= report.pairings[0].share);
    assert_eq!(report.health.0["panicker"].faults, 4);
}

#[test]
fn on_the_range_each_bot_is_ranked_as_the_gun() {
    let range =
        Conditions { venue: Arena { mode: Mode::Range, ..Arena::default() }.into(), ..short(1) };
    let report = play(range, vec![duck(), Marksman::<1>::at(&[0.8])], Vec::new(), 4);
    let rows: Vec<_> = report.ranking.iter().map(|bot| (bot.battles, bot.damage)).collect();
    assert_eq!(rows, [(4, 100.0), (4, 0.0)]);
}

#[test]
fn a_hung_bot_is_named_and_does_not_keep_the_runner_from_stopping() {
    static RELEASED: OnceLock<()> = OnceLock::new();
    struct Sleeper;
    impl Bot for Sleeper {
        fn new(_: &mut Setup) -> Self {
            Self
        }
        fn tick(&mut self, _: &Observation, _: &mut Commands) {
            RELEASED.wait();
        }
    }

    let stop = Arc::new(AtomicBool::new(false));
    let ctrl_c = Arc::clone(&stop);
    let listener = Box::new(move |progress: Progress| {
        if matches!(progress, Progress::Stalled(battle) if battle.invocation().command().contains("sleeper"))
        {
            ctrl_c.store(true, Ordering::Relaxed);
        }
    });
    let runner =
        Runner { stop, listener, patience: Duration::from_millis(300), ..Runner::default() };
    let field = vec![duck(), side::<Sleeper>("sleeper")];
    let tournament = Tournament::new(short(1), vec![side::<Rammer>("rammer")], field, 3).unwrap();
    assert_eq!(tournament.run(Shard::WHOLE, None, &runner).unwrap().missing, [[1, 5]]);
    RELEASED.set(()).unwrap();
}
