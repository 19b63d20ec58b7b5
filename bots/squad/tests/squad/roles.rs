//! Each role on its own, against enemies that follow a script.

use tankard_bot::geometry::{Circle, Segment};
use tankard_bot::prelude::*;
use tankard_bot::rules::{
    Arena, Docking, Frame, Mode, Outpost, OutpostId, OutpostRules, Shape, Spawn,
};
use tankard_engine::{Battle, Detail, Entrant, Side};
use tankard_sparring::Duck;

use crate::scripted::{BASE, Ditherer, Docker, Executioner, Prowler};
use crate::{frames, squad_without, team};

const RADIUS: f64 = 50.0;

/// A squad that plays these roles and no others.
fn playing(roles: &[&str], size: usize) -> Side {
    let all = ["harass", "defend", "attack", "capture"];
    squad_without(&Vec::from_iter(all.into_iter().filter(|role| !roles.contains(role))), size)
}

fn side(members: &[Side]) -> Side {
    Side::team(members.iter().flat_map(|side| side.members.clone()).collect::<Vec<Entrant>>())
}

/// A wide field with outposts of one dock at these places, and tanks at these starts.
fn field(outposts: &[(i32, i32)], starts: &[(i32, i32)]) -> Arena {
    let place = |&(x, y): &(i32, i32)| Vec2::new(x.into(), y.into());
    let outpost = |at| Outpost { body: Circle { centre: place(at), radius: RADIUS }, docks: 1 };
    let outposts = outposts.iter().map(outpost).collect();
    let spawn = |at| Spawn { position: place(at), heading: Heading::NORTH, side: None };
    Arena {
        mode: Mode::Outposts(OutpostRules { outposts, ..OutpostRules::default() }),
        spawns: starts.iter().map(spawn).collect(),
        inactivity_ticks: 10_000,
        ..Arena::open(2000.0, 2000.0)
    }
}

/// The first `ticks` of a round. The tanks in `sturdy` outlast any shooting.
fn watch(arena: Arena, sides: [Side; 2], sturdy: &'static [usize], ticks: usize) -> Vec<Frame> {
    let battle = Battle::new(arena, sides).unwrap().rounds(1).arranged(move |starts| {
        sturdy.iter().for_each(|&tank| starts[tank].state.energy = 10_000.0);
    });
    frames(&battle, Detail::ALL).take(ticks).collect()
}

/// The role that a tank draws under itself.
fn role(frame: &Frame, tank: usize) -> Option<&str> {
    frame.drawings[tank].strokes().iter().find_map(|stroke| match &stroke.shape {
        Shape::Text { text, .. } => Some(text.as_str()),
        _ => None,
    })
}

fn gap(frame: &Frame, one: usize, other: usize) -> f64 {
    frame.tanks[one].position.distance(frame.tanks[other].position)
}

fn death(frames: &[Frame], tank: usize) -> Option<usize> {
    frames.iter().position(|frame| !frame.tanks[tank].alive)
}

fn docked_at(frames: &[Frame], tank: usize) -> Option<u32> {
    match frames.last().unwrap().tanks[tank].docking {
        Docking::Docked(OutpostId(outpost)) => Some(outpost),
        _ => None,
    }
}

#[test]
fn the_harasser_finds_the_tank_docked_behind_the_nearest_enemy_outpost() {
    let arena = field(
        &[(1000, 1000), (1700, 1700), (100, 1900)],
        &[(1000, 200), (1700, 1620), (1000, 1080)],
    );
    let frames = watch(arena, [playing(&["harass"], 1), team::<Docker>(2)], &[], 900);
    let (near, far) = (death(&frames, 2).unwrap(), death(&frames, 1).unwrap());
    assert!(near < 350 && near < far, "{near} {far}");
}

#[test]
fn the_harasser_goes_for_the_nearest_enemy_when_none_is_docked() {
    let arena = field(&[(100, 1900)], &[(1000, 200), (1000, 1300), (1500, 700)]);
    let frames = watch(arena, [playing(&["harass"], 1), team::<Duck>(2)], &[], 400);
    assert!(death(&frames, 2).is_some() && death(&frames, 1).is_none());
}

#[test]
fn the_harasser_evades_a_guard_and_shoots_the_docked_tank_as_it_drives_by() {
    let arena = field(&[(1000, 1000), (100, 1900)], &[(1000, 200), (1000, 920), (1030, 700)]);
    let enemies = side(&[team::<Docker>(1), team::<Duck>(1)]);
    let frames = watch(arena, [playing(&["harass"], 1), enemies], &[0, 1, 2], 500);
    assert!(frames.iter().all(|frame| gap(frame, 0, 2) > 120.0), "it keeps off the guard");
    let fight = &frames[150..];
    assert!(fight.iter().all(|frame| gap(frame, 0, 1) < 500.0), "it stays near its target");
    let speed =
        fight.iter().map(|frame| frame.tanks[0].velocity.abs()).sum::<f64>() / fight.len() as f64;
    assert!(speed > 4.0, "{speed}");
    assert!(frames[499].tanks[1].energy < 10_000.0 - 200.0, "{}", frames[499].tanks[1].energy);
}

#[test]
fn only_one_tank_harasses() {
    let arena =
        field(&[(1000, 1000), (100, 1900)], &[(900, 200), (1000, 200), (1100, 200), (1000, 920)]);
    for frame in &watch(arena, [playing(&["harass"], 3), team::<Docker>(1)], &[3], 200)[2..] {
        assert_eq!([0, 1, 2].map(|tank| role(frame, tank)), [None, None, Some("harass")]);
    }
}

#[test]
fn one_defender_follows_the_attacker_round_the_base_and_never_chases_it() {
    let arena = field(&[(1000, 1000), (100, 1900)], &[(1000, 920), (1000, 1160), (1000, 1400)]);
    let frames = watch(arena, [playing(&["defend", "capture"], 2), team::<Prowler>(1)], &[2], 460);
    let shielding = frames[100..400].iter().filter(|frame| {
        let [ward, defender, attacker] = [0, 1, 2].map(|tank| frame.tanks[tank].position);
        Segment::new(ward, attacker).nearest_to(defender).distance(defender) < tank::SIZE
    });
    let shielding = shielding.count();
    assert!(shielding > 270, "between them for {shielding} of 300 ticks, a whole lap");
    for frame in frames[100..].iter().filter(|frame| role(frame, 1) == Some("defend")) {
        assert!(frame.tanks[1].position.distance(BASE) < 190.0, "tick {}", frame.tick);
    }
    assert_eq!(role(&frames[459], 1), Some("capture"), "with the attacker gone it is free again");
}

#[test]
fn an_outpost_gets_no_second_defender() {
    let starts = [(1000, 920), (900, 1160), (1100, 1160), (1000, 1400)];
    let arena = field(&[(1000, 1000), (100, 1900), (1900, 100)], &starts);
    let frames = watch(arena, [playing(&["defend", "capture"], 3), team::<Prowler>(1)], &[3], 300);
    let defenders = |frame| (0..3).filter(|&tank| role(frame, tank) == Some("defend")).count();
    assert_eq!(frames.iter().map(defenders).max(), Some(1));
}

#[test]
fn an_attacker_follows_the_trail_to_the_enemy_outpost() {
    let starts = [(1000, 200), (1000, 1880), (1000, 700), (1000, 1050), (1000, 1400)];
    let arena = field(&[(1000, 1800), (100, 100)], &starts);
    let enemies = side(&[team::<Docker>(1), team::<Duck>(3)]);
    let frames = watch(arena, [playing(&["attack"], 1), enemies], &[], 1500);
    let deaths = [2, 3, 4, 1].map(|tank| death(&frames, tank).unwrap());
    assert!(deaths.is_sorted(), "{deaths:?}");
}

#[test]
fn a_tank_attacks_only_an_enemy_within_range() {
    let role_at = |distance: i32| {
        let arena = field(&[(100, 100), (100, 1900)], &[(600, 600), (600 + distance, 600)]);
        let frames = watch(arena, [playing(&["attack", "capture"], 1), team::<Duck>(1)], &[], 16);
        role(&frames[15], 0).map(str::to_owned)
    };
    assert_eq!([400, 1100].map(role_at), ["attack", "capture"].map(|role| Some(role.to_owned())));
}

#[test]
fn a_docked_tank_comes_out_to_meet_an_attacker() {
    let arena = || field(&[(1000, 1000), (100, 1900)], &[(1000, 1085), (100, 100)]);
    let undocks = |roles| {
        let frames = watch(arena(), [playing(roles, 1), team::<Prowler>(1)], &[], 400);
        frames.iter().any(|frame| matches!(frame.tanks[0].docking, Docking::Undocking(_)))
    };
    assert!(undocks(&["attack", "capture"]) && !undocks(&["capture"]));
}

#[test]
fn capture_weighs_distance_free_docks_and_threat() {
    let outposts = [(700, 1000), (1400, 1000), (100, 1900)];
    let choice = |enemy, bot| {
        let arena = field(&outposts, &[(1000, 1000), enemy]);
        docked_at(&watch(arena, [playing(&["capture"], 1), bot], &[1], 200), 0)
    };
    assert_eq!(choice((1900, 100), team::<Duck>(1)), Some(0), "the nearest");
    assert_eq!(choice((620, 1000), team::<Docker>(1)), Some(1), "the nearest is taken");
    assert_eq!(choice((650, 1150), team::<Duck>(1)), Some(1), "the nearest is threatened");
}

#[test]
fn capturers_share_out_the_docks_and_win_by_holding_them_all() {
    let starts = [(900, 900), (950, 900), (1000, 900), (1900, 100)];
    let arena = field(&[(700, 1000), (1400, 1000), (600, 1600)], &starts);
    let frames = watch(arena, [playing(&["capture"], 3), team::<Duck>(1)], &[3], 300);
    let mut docks = [0, 1, 2].map(|tank| docked_at(&frames, tank));
    docks.sort();
    assert_eq!(docks, [0, 1, 2].map(Some));
    assert!(frames.last().unwrap().decided);
}

#[test]
fn a_capturer_with_no_free_outpost_takes_one_by_force() {
    let arena = field(&[(1000, 1000), (1000, 1700)], &[(1000, 300), (1000, 1080), (1000, 1780)]);
    // The far outpost is still changing hands, or the enemy would hold both and win.
    let enemies = side(&[team::<Docker>(1), team::<Ditherer>(1)]);
    let frames = watch(arena, [playing(&["capture"], 1), enemies], &[], 500);
    assert!(death(&frames, 1).is_some());
    assert_eq!(docked_at(&frames, 0), Some(0));
}

#[test]
fn a_respawned_tank_leaves_the_orders_alone_whenever_it_returns() {
    for delay in 0..6 {
        let mut arena =
            field(&[(1000, 1000), (100, 1900)], &[(1900, 100), (1000, 1087), (1900, 200)]);
        let Mode::Outposts(rules) = &mut arena.mode else { unreachable!() };
        rules.respawn_work = 60 + delay;
        let sides = [playing(&["capture"], 2), team::<Executioner>(1)];
        let battle = Battle::new(arena, sides).unwrap().arranged(|starts| {
            starts[0].state.energy = 0.0;
            (starts[2].state.gun, starts[2].state.gun_heat) = (Heading::SOUTH, 0.0);
        });
        let frames: Vec<_> = frames(&battle, Detail::ALL).take(140).collect();
        assert!(death(&frames, 0).is_some() && frames[139].tanks[0].alive);
        assert!(frames[30..].iter().all(|frame| role(frame, 1) == Some("capture")), "{delay}");
    }
}
