//! What comes back is what went in, to the stated precision.

use serde_json::{Value, json};
use tankard_bot::prelude::*;
use tankard_engine::{Battle, Detail, Side};
use tankard_gunner::Gunner;
use tankard_replay::Tape;
use tankard_rules::defence::DefenceRules;
use tankard_rules::geometry::Circle;
use tankard_rules::{Arena, Docking, Frame, MissileRules, Mode, Outpost, OutpostRules};
use tankard_sparring::{Duck, Rammer, Spinner, Walls, Wanderer};
use tankard_strafers::{CircleStrafer, SquareStrafer};

use crate::{bot, cluttered, duel, open, play, record};

/// Uses everything that a replay stores.
pub(crate) struct Showoff(u32);

impl Bot for Showoff {
    fn new(_: &mut Setup) -> Self {
        Self(0)
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        self.0 = obs.tick;
        assert!(obs.round != 2 || obs.tick < 40, "on purpose");
        cmd.spin_radar().fire(0.3).launch_missile().turn_gun(Angle::degrees(7.0));
        let goal = obs.extras.pickups.first().copied().unwrap_or(obs.field.centre());
        cmd.drive_along(obs, Heading::between(obs.me.position, goal), 100.0);
        match obs.tick % 100 {
            0 => cmd.log("thinking, in Ünicode").dock(),
            40 => cmd.undock(),
            _ => cmd,
        };
    }

    fn draw(&self, canvas: &mut Canvas) {
        let at = Vec2::splat(f64::from(self.0 / 20) * 3.3);
        canvas.path([at, at * 2.0, Vec2::new(-5.0, 900.0)], Colour::BLUE);
        canvas.circle(at, 12.3, Colour::BLUE);
        canvas.arc(at, 50.0, Heading::WEST, Angle::degrees(-70.0), Colour::RED.faded(0.5));
        canvas.text(at, self.0 / 20, Colour::RED);
        for _ in 0..2000 * u32::from(self.0 == 3) {
            canvas.line(at, at, Colour::GREY);
        }
    }
}

pub(crate) fn everything() -> Battle {
    let outposts = [(400.0, 300.0), (100.0, 100.0)]
        .map(|centre| Outpost { body: Circle { centre: centre.into(), radius: 40.0 }, docks: 2 });
    let rules = OutpostRules {
        outposts: outposts.into(),
        respawn_work: 30,
        tick_limit: 400,
        ..Default::default()
    };
    let missiles = MissileRules { pickup_ticks: 150, ..Default::default() };
    let arena = Arena { mode: Mode::Outposts(rules), missiles: Some(missiles), ..Arena::default() };
    let sides = [
        Side::team([bot::<Showoff>("showoff"), bot::<Showoff>("showoff")]),
        Side::team([bot::<Spinner>("spinner"), bot::<Rammer>("rammer")]),
    ];
    Battle::new(arena, sides).unwrap().rounds(3).seed(7)
}

#[track_caller]
fn assert_close(stored: &Value, exact: &Value, key: &str) {
    match (stored, exact) {
        (Value::Array(stored), Value::Array(exact)) => {
            assert_eq!(stored.len(), exact.len(), "{key}");
            stored.iter().zip(exact).for_each(|(stored, exact)| assert_close(stored, exact, key));
        }
        (Value::Object(stored), Value::Object(exact)) => {
            exact.iter().for_each(|(key, exact)| assert_close(&stored[key], exact, key));
        }
        (Value::Number(stored), Value::Number(exact)) if exact.is_f64() => {
            let gap = stored.as_f64().unwrap() - exact.as_f64().unwrap();
            let turn = Angle::radians(gap).shortest().to_radians();
            let (gap, tolerance) = match key {
                "heading" | "gun" | "radar" | "start" | "sweep" => (turn, 5e-5),
                "bearing" => (turn, 2e-3),
                "energy" | "gun_heat" | "power" => (gap, 5.1e-4),
                // Between two positions that were each rounded.
                "distance" => (gap, 1.5 / 64.0),
                _ => (gap, 1.0 / 128.0),
            };
            assert!(gap.abs() <= tolerance, "{key}: {stored} for {exact}");
        }
        _ => assert_eq!(stored, exact, "{key}"),
    }
}

fn assert_faithful(battle: &Battle) -> Vec<Frame> {
    let (bytes, frames) = record(battle, Detail::ALL);
    let mut replay = open(&bytes).unwrap();
    assert_eq!(replay.info(), &battle.start(Detail::ALL).info());
    assert_eq!(replay.outcome(), Some(&battle.play()), "recording changes nothing");
    let stored = play(&mut replay).unwrap();
    assert_eq!(stored.len(), frames.len());
    for (stored, exact) in stored.iter().zip(&frames) {
        let rounded =
            |f: &Frame| json!([f.tanks, f.bullets, f.events, f.drawings, f.missiles, f.skies]);
        assert_close(&rounded(stored), &rounded(exact), "frame");
        let rest = |frame: &Frame| Frame {
            tanks: Vec::new(),
            bullets: Vec::new(),
            events: Vec::new(),
            drawings: Vec::new(),
            missiles: Vec::new(),
            skies: Vec::new(),
            ..frame.clone()
        };
        assert_eq!(rest(stored), rest(exact));
    }
    stored
}

#[test]
fn a_melee_among_obstacles_comes_back() {
    let bots = [
        bot::<Gunner>("a"),
        bot::<Spinner>("b"),
        bot::<Walls>("c"),
        bot::<Rammer>("d"),
        bot::<Wanderer>("e"),
    ];
    let frames = assert_faithful(&Battle::new(cluttered(), bots).unwrap().rounds(2));
    assert!(
        frames
            .iter()
            .flat_map(|frame| &frame.tanks)
            .any(|tank| tank.distance_remaining.is_infinite())
    );
}

#[test]
fn outposts_missiles_drawings_logs_and_faults_come_back() {
    let frames = assert_faithful(&everything());
    let has = |test: fn(&Frame) -> bool| frames.iter().any(test);
    assert!(has(|frame| !frame.missiles.is_empty()) && has(|frame| !frame.pickups.is_empty()));
    assert!(has(|frame| frame.tanks.iter().any(|tank| matches!(tank.docking, Docking::Docked(_)))));
    assert!(has(|frame| frame.drawings[0].is_cut_off()));
    assert!(has(|frame| !frame.logs.is_empty()));
    assert!(has(|frame| !frame.faults.is_empty()));
}

/// Fires at everything, and steers straight at it.
struct Guard;

impl Bot for Guard {
    fn new(_: &mut Setup) -> Self {
        Self
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        let Some(report) = obs.defence() else { return };
        match (obs.tick % 40, report.threats.last()) {
            (0, Some(threat)) => cmd.intercept(obs.tick as usize / 40 % 3, threat.id),
            (20, Some(threat)) => cmd.burst_at(threat.position),
            _ => cmd,
        };
        for missile in &report.interceptors {
            cmd.steer(
                missile.id,
                Angle::degrees(missile.heat.map_or(0.0, |heat| f64::from(heat.sector) - 8.0)),
            );
        }
    }
}

pub(crate) fn defence() -> Battle {
    let mut rules = DefenceRules::default();
    rules.waves.count = 3;
    duel::<Guard, Duck>(Arena { mode: Mode::Defence(rules), ..Arena::default() }, 1)
}

#[test]
fn the_skies_of_a_defence_come_back() {
    let frames = assert_faithful(&defence());
    let skies = || frames.iter().flat_map(|frame| &frame.skies);
    assert!(skies().any(|sky| !sky.shells.is_empty()) && skies().any(|sky| !sky.blasts.is_empty()));
    assert!(skies().flat_map(|sky| &sky.interceptors).any(|missile| missile.lit.is_some()));
}

#[test]
fn seeking_to_a_tick_equals_playing_to_it() {
    struct Cruiser;
    impl Bot for Cruiser {
        fn new(_: &mut Setup) -> Self {
            Self
        }
        fn tick(&mut self, _: &Observation, cmd: &mut Commands) {
            cmd.ahead(100.0).turn_right(Angle::INFINITY).spin_radar();
        }
    }
    // These rounds are long enough to take several blocks each.
    let arena = Arena { inactivity_ticks: 9000, ..Arena::open(5000.0, 5000.0) };
    let mut replay = open(&record(&duel::<Duck, Cruiser>(arena, 2), Detail::ALL).0).unwrap();
    let frames = play(&mut replay).unwrap();
    assert!(replay.last_tick(1).unwrap() > 8192);
    let edges = [4096, 4095, 4097, 4096, 4096, 0, frames.len() - 1];
    for place in (0..60).map(|jump| jump * 7919 % frames.len()).chain(edges) {
        let frame = &frames[place];
        assert_eq!(replay.frame(frame.round, frame.tick).unwrap(), frame);
    }
}

#[test]
fn a_duel_with_radar_locks_takes_at_most_thirty_bytes_a_tick() {
    let arena = Arena::default;
    for battle in [
        duel::<CircleStrafer, SquareStrafer>(arena(), 10),
        duel::<Gunner, CircleStrafer>(arena(), 10),
    ] {
        let (bytes, frames) = record(&battle, Detail::default());
        assert!(
            bytes.len() <= 30 * frames.len(),
            "{} bytes for {} ticks",
            bytes.len(),
            frames.len()
        );
    }
}

#[test]
fn a_tape_can_be_read_while_it_is_recorded() {
    let mut run = duel::<Spinner, Walls>(Arena::default(), 2).start(Detail::ALL);
    let mut tape = Tape::new(&run.info()).unwrap();
    while let Some(frame) = run.next_frame() {
        tape.push(frame).unwrap();
        if frame.tick % 50 == 0 {
            let replay = tape.replay().unwrap();
            assert_eq!(replay.last_tick(frame.round).unwrap(), frame.tick);
            assert_eq!(replay.frame(frame.round, frame.tick).unwrap().scores, frame.scores);
            assert_eq!(replay.frame(1, 0).unwrap().tanks[0].energy, 100.0);
        }
    }
}
