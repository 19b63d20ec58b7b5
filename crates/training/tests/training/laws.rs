use tankard_rules::geometry::Angle;
use tankard_targeting::guidance::{Guidance, Reading};
use tankard_training::{Error, Network, Neural, Recipe, Settings, Theatre, Training};

fn trained(recipe: Recipe, generations: u32) -> Training {
    let mut training = Training::new(Settings { seed: 1, recipe, ..Settings::default() });
    for _ in 0..generations {
        training.advance().unwrap();
    }
    training
}

#[test]
fn a_set_holds_as_many_launches_of_each_kind() {
    let launches = Theatre::default().launches(40, 1).unwrap();
    for kind in [(true, true), (true, false), (false, true), (false, false)] {
        assert_eq!(launches.iter().filter(|one| (one.left, one.high) == kind).count(), 10);
    }
}

#[test]
fn the_exam_tells_the_laws_apart() {
    let exam = trained(Recipe::default(), 0).examine(1000).unwrap();
    assert!(exam.none.hit_rate < 0.05, "{exam:?}");
    assert!((0.5..0.8).contains(&exam.pursuit.hit_rate), "{exam:?}");
    assert!(exam.proportional.hit_rate > 0.98, "{exam:?}");
}

#[test]
fn a_short_training_hits_more_and_sooner_than_pursuit() {
    for recipe in [Recipe::Balanced, Recipe::Cma] {
        let training = trained(recipe, 12);
        let marks = training.examine(1000).unwrap().network;
        assert!(training.history()[0].population < 0.5);
        assert!(marks.hit_rate > 0.95 && marks.flight_over_pursuit.unwrap() < 1.0, "{marks:?}");
    }
}

#[test]
fn the_plain_recipe_alone_gives_each_network_its_own_launch() {
    for recipe in Recipe::ALL {
        let trials = trained(recipe, 0).trials().unwrap();
        assert_eq!(trials.len(), 30);
        assert_eq!(trials[0].1 != trials[1].1, recipe == Recipe::Plain);
    }
}

#[test]
fn any_network_steers_a_mirrored_flight_the_mirrored_way() {
    let networks = trained(Recipe::Plain, 0).trials().unwrap().into_iter().map(|trial| trial.0);
    let turns = |network: &Network, side: f64| {
        let mut law = Neural::new(network, Angle::degrees(3.0));
        let seen = [0.0, 7.0, 14.0, -7.0].into_iter().zip([0.3, 0.31, 0.33, 0.36]);
        let reading = |(off, strength)| Reading { bearing: Angle::degrees(side * off), strength };
        seen.map(|seen| law.steer(Some(reading(seen))) * side).collect::<Vec<_>>()
    };
    for network in networks {
        assert_eq!(turns(&network, 1.0), turns(&network, -1.0));
        assert_ne!(turns(&network, 1.0)[1], Angle::ZERO);
    }
}

#[test]
fn an_arena_where_nothing_can_be_hit_is_refused() {
    let mut theatre = Theatre::default();
    theatre.rules.seeker.range = 100.0;
    assert!(matches!(theatre.launches(8, 1), Err(Error::Hopeless("high"))));
}
