use tankard_bot::geometry::Circle;
use tankard_bot::prelude::*;
use tankard_engine::scenario::{Arena, Scenario};
use tankard_rules::Obstacle;
use tankard_sparring::{Duck, Patrol, Wanderer};

const WEST_SIDE: (f64, f64) = (100.0, 300.0);
const MIDDLE: (f64, f64) = (400.0, 300.0);

/// Breaks down where its parameter says.
struct Brittle(&'static str);

impl Bot for Brittle {
    fn new(setup: &mut Setup) -> Self {
        let places = ["new", "tick", "draw", "nan"].map(|place| (place, place));
        let place = setup.choice("in", "tick", &places);
        assert!(place != "new", "snapped");
        Self(place)
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        assert!(self.0 != "tick" || obs.tick < 7, "snapped");
        cmd.ahead(if self.0 == "nan" { f64::NAN } else { 0.0 });
    }

    fn draw(&self, _: &mut Canvas) {
        assert!(self.0 != "draw", "snapped");
    }
}

fn duck() -> Scenario {
    Scenario::new().bot::<Duck>(MIDDLE, Heading::NORTH)
}

fn failure(scenario: impl FnOnce() -> Scenario + std::panic::UnwindSafe) -> String {
    *std::panic::catch_unwind(|| scenario().run(10)).unwrap_err().downcast().unwrap()
}

#[test]
fn a_scripted_shot_shows_in_states_events_logs_and_scores() {
    let played = duck()
        .script(WEST_SIDE, Heading::NORTH, |obs, cmd| {
            if obs.is_start() {
                cmd.fire(3.0).log("bang");
            }
        })
        .gun(Heading::EAST)
        .cool_gun()
        .run(40);
    // 282 units to the edge of the hit box, at 11 a tick.
    let hit: Vec<_> = played.events(0).map(|(tick, _)| tick).collect();
    assert_eq!(hit, [26]);
    assert_eq!([25, 26].map(|tick| played.states(0)[tick].energy), [100.0, 84.0]);
    assert_eq!(played.logs(1).collect::<Vec<_>>(), [(0, "bang")]);
    assert_eq!((played.score(1).hits, played.ticks(), played.winner()), (1, 40, None));
}

#[test]
fn a_team_wins_under_its_leaders_number() {
    let played = duck()
        .energy(1.0)
        .bot::<Duck>((700.0, 500.0), Heading::NORTH)
        .script(WEST_SIDE, Heading::EAST, |_, cmd| _ = cmd.fire(1.0))
        .teammate()
        .run(1000);
    assert_eq!((played.winner(), played.tank(1).energy), (Some(1), 200.0));
    assert!(played.ticks() < 100 && !played.tank(0).alive);
}

#[test]
fn the_seed_decides_the_play() {
    let scenario = duck().bot::<Wanderer>(WEST_SIDE, Heading::NORTH);
    let end = |seed| scenario.clone().seed(seed).run(200).tank(1);
    assert_eq!(end(1), end(1));
    assert_ne!(end(1), end(2));
}

#[test]
fn a_panic_anywhere_in_a_bot_fails_with_its_message_and_line() {
    for (place, tick) in [("new", 0), ("tick", 7), ("draw", 0)] {
        let message =
            failure(|| duck().bot::<Brittle>(WEST_SIDE, Heading::EAST).param("in", place));
        for part in ["tank 1", "Brittle", &format!("tick {tick}"), file!(), "snapped"] {
            assert!(message.contains(part), "{part} is missing from: {message}");
        }
    }
}

#[test]
fn each_mistake_is_named() {
    let pillar = Obstacle::Circle(Circle { centre: MIDDLE.into(), radius: 30.0 });
    let pillared = Arena { obstacles: vec![pillar], ..Arena::default() };
    let second = |position: (f64, f64)| duck().bot::<Duck>(position, Heading::NORTH);
    let brittle = || duck().bot::<Brittle>(WEST_SIDE, Heading::EAST);
    let cases = [
        (failure(|| second((10.0, 300.0))), "tank 1 at (10, 300) is not wholly inside the 800 x"),
        (failure(|| second((f64::NAN, 300.0))), "is not wholly inside"),
        (failure(|| second((430.0, 300.0))), "overlaps tank 0"),
        (
            failure(|| second(WEST_SIDE).arena(pillared)),
            "tank 0 at (400, 300) overlaps an obstacle",
        ),
        (failure(|| second(WEST_SIDE).velocity(9.0)), "velocity must be -8 to 8"),
        (failure(|| brittle().param("inn", "new")), "has no parameter `inn`"),
        (failure(|| brittle().param("in", "nan")), "its `ahead` order was NaN"),
    ];
    for (message, expected) in cases {
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
#[should_panic = "needs two sides"]
fn one_side_is_not_enough() {
    duck().bot::<Patrol>(WEST_SIDE, Heading::NORTH).teammate().run(1);
}
