//! The evader in whole battles.

use tankard_bot::geometry::Circle;
use tankard_bot::prelude::*;
use tankard_bot::rules::{Arena, Obstacle};
use tankard_engine::{Battle, Detail, Entrant};
use tankard_evader::Evader;
use tankard_gunner::Gunner;
use tankard_strafers::CircleStrafer;

fn against<B: Bot>(arena: Arena) -> Battle {
    let bots = [Entrant::linked::<Evader>("evader"), Entrant::linked::<B>("rival")];
    Battle::new(arena, bots.map(Result::unwrap)).unwrap().rounds(20)
}

#[test]
fn guns_that_lead_seldom_hit_it() {
    for battle in [against::<Gunner>(Arena::default()), against::<CircleStrafer>(Arena::default())]
    {
        let sides = battle.play().sides;
        assert!(sides[0].share > 0.85 && sides[1].score.hit_rate() < Some(0.06), "{sides:?}");
    }
}

#[test]
fn it_never_hits_a_wall_or_an_obstacle() {
    let pillar = Obstacle::Circle(Circle { centre: Vec2::new(200.0, 400.0), radius: 60.0 });
    let wall = Obstacle::Rect(Rect::spanning(Vec2::new(380.0, 0.0), Vec2::new(420.0, 400.0)));
    let cluttered = Arena { obstacles: vec![pillar, wall], ..Arena::default() };
    for arena in [cluttered, Arena::open(400.0, 400.0)] {
        let mut run = against::<CircleStrafer>(arena).start(Detail::default());
        while let Some(frame) = run.next_frame() {
            let is_crash = |event: &_| matches!(event, (TankId(0), Event::HitWall { .. }));
            assert!(
                !frame.events.iter().any(is_crash),
                "round {}, tick {}",
                frame.round,
                frame.tick
            );
        }
    }
}
