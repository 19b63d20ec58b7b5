//! The hunter in whole battles.

use tankard_bot::prelude::*;
use tankard_bot::rules::{Arena, MissileEnd, MissileRules};
use tankard_engine::{Battle, Detail, Entrant};
use tankard_evader::Evader;
use tankard_hunter::Hunter;
use tankard_sparring::Walls;

fn bot<B: Bot>() -> Entrant {
    Entrant::linked::<B>("bot").unwrap()
}

fn battle(rival: Entrant) -> Battle {
    let arena = Arena { missiles: Some(MissileRules::default()), ..Arena::open(1000.0, 800.0) };
    Battle::new(arena, [bot::<Hunter>(), rival]).unwrap().rounds(30)
}

/// The part of the hunter's missiles that hit `rival`.
fn missile_hit_rate(rival: Entrant) -> f64 {
    let (mut run, mut ends) = (battle(rival).start(Detail::default()), Vec::new());
    while let Some(frame) = run.next_frame() {
        ends.extend(frame.events.iter().filter_map(|event| match event {
            (TankId(0), Event::MissileEnded { end, .. }) => Some(*end),
            _ => None,
        }));
    }
    assert!(ends.len() > 30, "it launched only {}", ends.len());
    ends.iter().filter(|end| matches!(end, MissileEnd::Hit(_))).count() as f64 / ends.len() as f64
}

#[test]
fn missiles_beat_a_bot_that_dodges_bullets() {
    let share = battle(bot::<Evader>()).play().sides[0].share;
    assert!(share > 0.6, "{share}");
}

#[test]
fn it_shoots_down_most_of_the_missiles_that_would_hit_it() {
    let unguarded = missile_hit_rate(bot::<Hunter>().with("flak_range", 0.0).unwrap());
    let guarded = missile_hit_rate(bot::<Hunter>());
    assert!(unguarded > 0.35 && guarded < unguarded / 2.0, "{unguarded} {guarded}");
}

#[test]
fn it_still_fights_where_there_are_no_missiles() {
    let battle = Battle::new(Arena::default(), [bot::<Hunter>(), bot::<Walls>()]).unwrap();
    assert!(battle.rounds(10).play().sides[0].share > 0.8);
}
