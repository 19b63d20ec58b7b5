use tankard_loader::Budget;
use tankard_rules::FailureKind::OutOfFuel;

use crate::{SMALL, Script, faults};

#[test]
fn usage_shows_the_constructor_the_hardest_tick_and_the_memory() {
    // A turn of the count takes 5 fuel.
    let script = Script {
        setup: "(call $count_down (i32.const 300000))",
        seventh_tick: "(call $count_down (i32.const 100000)) (drop (memory.grow (i32.const 6)))",
        ..Script::default()
    };
    let outcome = script.battle(SMALL).play();
    let usage = outcome.sides[0].usage.unwrap();
    assert_eq!(faults(&outcome), []);
    assert_eq!((usage.setup_fuel / 10_000, usage.tick_fuel / 10_000), (150, 50));
    assert_eq!((usage.memory, outcome.sides[1].usage), (2 << 20, None));

    let with = |tick_fuel| faults(&script.battle(Budget { tick_fuel, ..SMALL }).play());
    assert_eq!(with(usage.tick_fuel), []);
    assert_eq!(with(usage.tick_fuel - 1), [(1, 7, OutOfFuel), (2, 7, OutOfFuel)]);
}

#[test]
fn a_bot_that_burns_every_tick_uses_up_its_round() {
    let script =
        Script { every_tick: "(call $count_down (i32.const 190000))", ..Script::default() };
    let outcome = script.battle(Budget { round_fuel: 10_000_000, ..SMALL }).play();
    assert_eq!(faults(&outcome), [(1, 10, OutOfFuel), (2, 10, OutOfFuel)]);
    assert!(outcome.sides[0].faults[0].failure.message.contains("--round-fuel"));
}

#[test]
fn each_round_has_its_own_allowance() {
    let script =
        Script { seventh_tick: "(call $count_down (i32.const 1200000))", ..Script::default() };
    let budget = Budget { tick_fuel: 10_000_000, round_fuel: 10_000_000, ..SMALL };
    assert_eq!(faults(&script.battle(budget).play()), []);
}
