//! What a bot declares when it is built.

use tankard_bot::prelude::*;
use tankard_engine::{Battle, Detail, Entrant, Side};
use tankard_rules::Arena;
use tankard_sparring::Duck;

use crate::entrant;

/// Logs its parameters. Every member of a team but the leader is a droid.
struct Echo(String);

impl Bot for Echo {
    fn new(setup: &mut Setup) -> Self {
        if setup.id() != setup.team()[0] {
            setup.droid();
        }
        let (power, legs) = (setup.param("power", 2.0, 0.1..=3.0), setup.whole("legs", 4, 1..=8));
        let side = setup.choice("side", "left", &[("left", -1), ("right", 1)]);
        if legs == 7 {
            setup.refuse("seven is unlucky");
        }
        Self(format!("{power} {legs} {side}"))
    }

    fn tick(&mut self, _: &Observation, cmd: &mut Commands) {
        cmd.log(&self.0);
    }
}

#[test]
fn parameters_reach_the_bot_and_the_invocation() -> Result<(), Box<dyn std::error::Error>> {
    let set = entrant::<Echo>().with("side", "right")?.with("power", 0.5)?.with("legs", 8)?;
    let battle = Battle::new(Arena::default(), [entrant::<Echo>(), set])?;
    let logs = battle.start(Detail::ALL).next_frame().unwrap().logs.clone();
    assert_eq!([&logs[0].1, &logs[1].1], ["2 4 -1", "0.5 8 1"]);
    assert_eq!(battle.invocation().sides[1], ["bot:legs=8,power=0.5,side=right"]);
    Ok(())
}

#[test]
fn a_wrong_parameter_says_what_would_do() {
    let error = |name, value: f64| {
        entrant::<Echo>().with(name, value).and_then(|bot| bot.check()).unwrap_err().to_string()
    };
    assert_eq!(error("powr", 1.0), "bot `bot` has no parameter `powr`; did you mean `power`?");
    assert!(error("xyz", 1.0).ends_with("choose from power, legs, side"));
    assert!(error("power", f64::NAN).ends_with("must be a number from 0.1 to 3, not `NaN`"));
    assert!(error("legs", 2.5).contains("a whole number from 1 to 8"));
    assert!(error("side", 1.0).contains("one of left, right"));
    assert!(error("legs", 7.0).ends_with("seven is unlucky"));
}

#[test]
fn a_default_outside_its_range_is_refused() {
    struct Muddled;
    impl Bot for Muddled {
        fn new(setup: &mut Setup) -> Self {
            setup.param("power", 5.0, 0.1..=3.0);
            Self
        }
        fn tick(&mut self, _: &Observation, _: &mut Commands) {}
    }
    let error = Entrant::linked::<Muddled>("muddled").unwrap_err().to_string();
    assert!(error.ends_with("its default, 5, is not a number from 0.1 to 3"), "{error}");
}

#[test]
fn the_first_of_a_team_leads_it_and_a_droid_has_more_energy() {
    let sides = [Side::from(entrant::<Duck>()), Side::from(entrant::<Echo>()).filled_to(2)];
    let mut run = Battle::new(Arena::default(), sides).unwrap().start(Detail::default());
    let energies: Vec<_> = run.next_frame().unwrap().tanks.iter().map(|tank| tank.energy).collect();
    assert_eq!(energies, [100.0, 200.0, 120.0]);
}
