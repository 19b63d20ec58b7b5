use tankard_rules::{Arena, Mode};

use crate::scene::{EAST, Plan, WEST};

#[test]
fn on_the_range_the_first_tank_only_fires_and_the_others_only_move() {
    let arena = Arena { mode: Mode::Range, ..Arena::default() };
    let mut scene = Plan::on(arena).tank(0, (100, 300), EAST).tank(1, (400, 300), WEST).start();
    for tank in 0..2 {
        scene.orders(tank).ahead(50.0).fire(3.0);
    }
    scene.run(40);
    assert_eq!((scene.tank(0).position.x, scene.tank(1).position.x), (100.0, 350.0));
    assert_eq!((scene.score(0).shots, scene.score(1).shots), (1, 0));
    assert_eq!((scene.score(0).total(), scene.score(1).total()), (16.0, 84.0));
}
