use CRATE_NAME::MyBot;
use tankard_bot::prelude::*;
use tankard_engine::scenario::Scenario;
use tankard_sparring::Walls;

#[test]
fn it_hits_a_tank_that_laps_the_walls() {
    let played = Scenario::new()
        .bot::<MyBot>((400.0, 300.0), Heading::NORTH)
        .bot::<Walls>((100.0, 100.0), Heading::EAST)
        .run(1000);
    assert!(played.score(0).hits >= 3);
}
