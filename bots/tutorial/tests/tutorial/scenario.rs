//! The test that the reader adds.

use tankard_bot::prelude::*;
use tankard_engine::scenario::Scenario;
use tankard_tutorial::dodging::MyBot;

#[test]
fn it_keeps_off_the_walls_even_from_a_corner() {
    for seed in 0..20 {
        let played = Scenario::new()
            .seed(seed)
            .bot::<MyBot>((60.0, 60.0), Heading::NORTH)
            .script((400.0, 300.0), Heading::NORTH, |_obs, _cmd| {})
            .energy(1000.0)
            .run(500);
        let crashes = played.count(0, |event| matches!(event, Event::HitWall { .. }));
        assert_eq!(crashes, 0, "with seed {seed}");
    }
}
