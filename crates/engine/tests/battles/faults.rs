//! A bot's breakdown is that bot's problem.

use tankard_bot::prelude::*;
use tankard_engine::Detail;
use tankard_rules::{FailureKind, SideOutcome};
use tankard_sparring::{Duck, Walls};

use crate::duel;

/// Panics in the second round that it plays.
struct Brittle {
    rounds_seen: u32,
}

const BRITTLE_LINE: u32 = line!() + 9;

impl Bot for Brittle {
    fn new(_: &mut Setup) -> Self {
        Self { rounds_seen: 0 }
    }

    fn tick(&mut self, obs: &Observation, _: &mut Commands) {
        self.rounds_seen += u32::from(obs.tick == 0);
        assert!(self.rounds_seen < 2 || obs.tick < 7, "worn out");
    }
}

#[test]
fn a_panic_costs_one_round_and_the_bot_is_built_anew() {
    let outcome = duel::<Duck, Brittle>(5).play();
    let faults = &outcome.sides[1].faults;
    assert_eq!(
        Vec::from_iter(faults.iter().map(|fault| (fault.round, fault.tick))),
        [(2, 7), (4, 7)]
    );
    let failure = &faults[0].failure;
    assert_eq!((failure.kind, failure.message.as_str()), (FailureKind::Panic, "worn out"));
    assert!(failure.location.as_ref().unwrap().contains(&format!("faults.rs:{BRITTLE_LINE}:")));
    assert_eq!((outcome.rounds, outcome.sides[1].score.seconds), (5, 2));
}

struct Stillborn;

impl Bot for Stillborn {
    fn new(_: &mut Setup) -> Self {
        panic!("no parts")
    }

    fn tick(&mut self, _: &Observation, _: &mut Commands) {}
}

#[test]
fn a_constructor_that_panics_loses_every_round_and_the_list_of_faults_is_capped() {
    let outcome = duel::<Stillborn, Duck>(1500).play();
    assert_eq!(outcome.sides[1].score.firsts, 1500);
    assert_eq!(outcome.sides[0].fault_count, 1500);
    assert_eq!(outcome.sides[0].faults.len(), SideOutcome::MAX_FAULTS);
}

/// Gives a NaN order in every tick, and breaks wherever it cannot lose a round by that.
struct Sloppy;

impl Bot for Sloppy {
    fn new(_: &mut Setup) -> Self {
        Self
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        cmd.turn_gun(Angle::radians(f64::NAN)).fire(f64::NAN).log(format_args!("at {}", obs.tick));
    }

    fn draw(&self, _: &mut Canvas) {
        panic!("out of ink");
    }
}

impl Drop for Sloppy {
    fn drop(&mut self) {
        panic!("not yet");
    }
}

#[test]
fn nan_orders_are_dropped_with_one_warning() {
    let outcome = duel::<Sloppy, Walls>(3).play();
    assert_eq!(outcome.hash, duel::<Duck, Walls>(3).play().hash);
    let [warning] = outcome.sides[0].warnings.as_slice() else { panic!("{outcome:?}") };
    assert_eq!((warning.round, warning.tick), (1, 0));
    assert!(warning.message.contains("`turn_gun`"));
}

#[test]
fn watching_changes_nothing_even_if_drawing_panics() {
    let battle = duel::<Sloppy, Walls>(3);
    let mut run = battle.start(Detail::ALL);
    assert_eq!(run.next_frame().unwrap().logs, [(TankId(0), "at 0".to_owned())]);
    while run.next_frame().is_some() {}
    let watched = run.outcome();
    assert_eq!(watched.hash, battle.play().hash);
    assert_eq!(watched.sides[0].fault_count, 0);
    let [nan, drawing] = watched.sides[0].warnings.as_slice() else { panic!("{watched:?}") };
    assert!(nan.message.contains("NaN") && drawing.message.contains("out of ink"));
}
