use tankard_lab::optimiser::{Optimiser, normal};
use tankard_rules::Random;

fn descend(search: &mut Optimiser, generations: u32, mut cost: impl FnMut(&[f64]) -> f64) {
    for _ in 0..generations {
        let scores: Vec<_> = search.ask().iter().map(|point| -cost(point)).collect();
        search.tell(&scores);
    }
}

fn bowl(point: &[f64]) -> f64 {
    point.iter().map(|x| (x - 1.0) * (x - 1.0)).sum()
}

#[test]
fn it_follows_rosenbrocks_bent_valley_in_ten_dimensions() {
    let square = |x: f64| x * x;
    let valley = |point: &[f64]| -> f64 {
        point.windows(2).map(|x| 100.0 * square(x[1] - x[0] * x[0]) + square(1.0 - x[0])).sum()
    };
    let mut search = Optimiser::new(vec![0.0; 10], 0.3, 1);
    descend(&mut search, 800, valley);
    assert!(valley(search.centre()) < 1e-8, "{}", valley(search.centre()));
}

#[test]
fn it_finds_the_bottom_of_a_noisy_bowl_in_a_hundred_dimensions() {
    let mut noise = Random::new(2);
    let mut search = Optimiser::new(vec![0.0; 100], 0.3, 1).with_population(40);
    descend(&mut search, 120, |point| bowl(point) + normal(&mut noise));
    assert!(bowl(search.centre()) < 5.0, "{} is left of 100", bowl(search.centre()));
}

#[test]
fn a_saved_search_goes_on_exactly_as_it_would_have() {
    let mut unbroken = Optimiser::new(vec![0.0; 5], 0.5, 3);
    descend(&mut unbroken, 10, bowl);
    let mut resumed: Optimiser =
        serde_json::from_str(&serde_json::to_string(&unbroken).unwrap()).unwrap();
    assert!(resumed.is_sound());
    descend(&mut unbroken, 10, bowl);
    descend(&mut resumed, 10, bowl);
    assert_eq!(resumed, unbroken);
}

#[test]
fn it_stays_put_where_nothing_matters() {
    let mut search = Optimiser::new(vec![0.5; 3], 0.2, 4);
    descend(&mut search, 5, |_| 1.0);
    descend(&mut search, 5, |_| f64::NAN);
    assert_eq!(search.centre(), [0.5; 3]);
}

#[test]
fn it_keeps_within_bounds_and_reaches_a_top_that_lies_on_them() {
    let mut search = Optimiser::new(vec![0.0; 6], 0.5, 5).within(-0.5, 0.5);
    descend(&mut search, 100, |point| {
        assert!(point.iter().all(|x| x.abs() <= 0.5 + 1e-9), "{point:?}");
        bowl(point)
    });
    assert!(search.centre().iter().all(|x| (x - 0.5).abs() < 1e-3), "{:?}", search.centre());
}
