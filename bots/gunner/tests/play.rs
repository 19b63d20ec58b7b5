//! The gunner in whole battles.

use tankard_bot::prelude::*;
use tankard_bot::rules::{Arena, Shape, SideOutcome};
use tankard_engine::{Battle, Detail, Entrant, Side};
use tankard_gunner::Gunner;
use tankard_sparring::{Duck, Spinner, Walls};

fn gunner() -> Entrant {
    Entrant::linked::<Gunner>("gunner").unwrap()
}

fn duel<Enemy: Bot>(gunner: Entrant) -> Battle {
    Battle::new(Arena::default(), [gunner, Entrant::linked::<Enemy>("enemy").unwrap()]).unwrap()
}

fn result<Enemy: Bot>(gunner: Entrant) -> SideOutcome {
    duel::<Enemy>(gunner).play().sides.remove(0)
}

fn hit_rate<Enemy: Bot>(param: &str, value: impl Into<tankard_bot::Value>) -> f64 {
    result::<Enemy>(gunner().with(param, value).unwrap()).score.hit_rate().unwrap()
}

#[test]
fn it_beats_walls_clearly() {
    let share = result::<Walls>(gunner()).share;
    assert!(share > 0.7, "{share}");
}

#[test]
fn against_walls_the_best_lead_is_near_one() {
    let rates = [0.0, 0.5, 1.0, 1.5].map(|lead| hit_rate::<Walls>("lead", lead));
    let [none, half, full, too_much] = rates;
    assert!(full > 1.5 * none.max(half).max(too_much), "{rates:?}");
}

#[test]
fn circular_aim_suits_a_tank_that_drives_in_circles() {
    let rates = ["head-on", "linear", "circular"].map(|aim| hit_rate::<Spinner>("aim", aim));
    assert!(rates[2] > 1.5 * rates[0].max(rates[1]), "{rates:?}");
}

#[test]
fn it_shuffles_both_ways_square_to_its_enemy() {
    let mut run = duel::<Duck>(gunner()).rounds(10).start(Detail::default());
    let (mut clockwise, mut anticlockwise, mut radial) = (0.0, 0.0, 0.0);
    while let Some(frame) = run.next_frame() {
        let (me, duck) = (frame.tanks[0], frame.tanks[1]);
        let (across, along) = me.bearing_to(duck.position).sin_cos();
        clockwise += (across * me.velocity).max(0.0);
        anticlockwise -= (across * me.velocity).min(0.0);
        radial += (along * me.velocity).abs();
    }
    assert!(clockwise.min(anticlockwise) > radial, "{clockwise} {anticlockwise} {radial}");
}

#[test]
fn it_spares_its_teammate() {
    let duck = || Entrant::linked::<Duck>("duck").unwrap();
    let sides = [Side::team([gunner(), duck()]), duck().into()];
    let mut run = Battle::new(Arena::default(), sides).unwrap().start(Detail::default());
    let mut hits = [0; 3];
    while let Some(frame) = run.next_frame() {
        for (_, event) in &frame.events {
            if let Event::BulletHit { tank, .. } = event {
                hits[tank.index()] += 1;
            }
        }
    }
    assert!(hits[2] > 300 && hits[1] < 5, "{hits:?}");
}

#[test]
fn it_draws_the_impact_point_on_a_parked_enemy() {
    let mut run = duel::<Duck>(gunner()).start(Detail::ALL);
    let frame = std::iter::from_fn(|| run.next_frame().cloned()).nth(20).unwrap();
    let on_duck = |shape: &Shape| matches!(shape, Shape::Circle { centre, .. } if centre.distance(frame.tanks[1].position) < 1e-6);
    assert!(frame.drawings[0].strokes().iter().any(|stroke| on_duck(&stroke.shape)));
}
