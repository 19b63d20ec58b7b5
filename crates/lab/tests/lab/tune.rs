use std::ops::ControlFlow;

use tankard_engine::{Battle, Side};
use tankard_lab::{Comparison, Ending, Measure, Runner, Survey, Tuned, Tuning, Verdict};
use tankard_rules::{Arena, Random};

use crate::bots::{Marksman, duck};
use crate::{interrupted_after, on_threads, short};

fn tuning(params: &[&str], budget: u64, seed: u64) -> Tuning {
    let comparison =
        Comparison { measure: Measure::HitRate, ..Comparison::new(short(seed), vec![duck()]) };
    Tuning { budget: Some(budget), ..Tuning::new(comparison, params) }
}

fn tune<const N: usize>(params: &[&str], budget: u64, seed: u64) -> Tuned {
    let tuned =
        tuning(params, budget, seed).run(&Marksman::<N>::at(&[]), &Runner::default()).unwrap();
    assert!(tuned.battles <= budget);
    tuned
}

/// How much of the skill that could be gained these values gain.
fn gain<const N: usize>(values: &[f64]) -> f64 {
    let [start, best] =
        [[0.5; N], Marksman::<N>::best()].map(|values| Marksman::<N>::skill(&values));
    (Marksman::<N>::skill(values) - start) / (best - start)
}

/// Tries random values on shared seeds, `each` battles apiece, and gives the gain of the best.
fn random_search<const N: usize>(battles: u64, each: u64, seed: u64) -> f64 {
    let mut random = Random::new(seed);
    let points: Vec<[f64; N]> =
        (0..battles / each).map(|_| [(); N].map(|()| random.fraction())).collect();
    let battle = |point: &[f64], lap| {
        let sides: [Side; 2] = [Marksman::<N>::at(point), duck()];
        Battle::new(Arena::default(), sides).unwrap().rounds(1).seed(seed * 1000 + lap)
    };
    let all = points
        .iter()
        .enumerate()
        .flat_map(|(place, point)| (0..each).map(move |lap| (place, battle(point, lap))));
    let mut scores = vec![0.0; points.len()];
    Runner::default().play::<_, ()>(all, |place, _, outcome| {
        scores[place] += outcome.sides[0].score.hit_rate().unwrap_or(0.0);
        ControlFlow::Continue(())
    });
    gain::<N>(&points[(0..points.len()).max_by(|&a, &b| scores[a].total_cmp(&scores[b])).unwrap()])
}

#[test]
fn one_parameter_gets_a_curve_whose_flat_top_holds_the_optimum() {
    let tuned = tune::<1>(&["p0"], 1500, 1);
    assert_eq!(tuned.confirmation.verdict, Verdict::Better);
    assert_eq!(tuned.bot.spec(), format!("marksman:p0={}", tuned.top[0]));
    assert!(gain::<1>(&tuned.top) > 0.97, "{:?}", tuned.top);
    let Survey::Sweep { flat_top, grid, .. } = &tuned.survey else { panic!("not a sweep") };
    assert_eq!((grid[0].len(), grid[0][7]), (21, 0.35));
    let [from, to] = flat_top[0];
    assert!((0.7..=0.8).contains(&from) && (0.8..=0.9).contains(&to), "{flat_top:?}");
    assert!(tuned.plot().svg().contains("start 0.5"));
}

#[test]
fn two_parameters_get_a_heat_map() {
    let tuned = tune::<2>(&["p*"], 2000, 1);
    assert!(gain::<2>(&tuned.top) > 0.9, "{:?}", tuned.top);
    assert!(tuned.plot().svg().contains("<title>0.2, 0.8: "));
    assert!(tuned.mean_at(&[tuned.top[0], 1.0]).is_some(), "no line through the winner");
}

#[test]
fn ten_parameters_gain_nine_tenths_where_random_search_fails_with_twice_the_battles() {
    let runs = [1, 2, 3].map(|seed| tune::<10>(&[], 3000, seed));
    for tuned in &runs {
        assert_eq!(tuned.confirmation.verdict, Verdict::Better);
        assert!(gain::<10>(&tuned.top) >= 0.9, "{}", gain::<10>(&tuned.top));
        assert_eq!((tuned.axes[10].name.as_str(), tuned.top[10]), ("idle", 3.0));
    }
    assert!(random_search::<10>(2 * runs[0].battles, 2, 1) < 0.9);
}

#[test]
#[ignore = "a measurement for the guide, which takes minutes in the release profile"]
fn gains_by_number_of_parameters() {
    fn row<const N: usize>(budget: u64) {
        let names = Marksman::<N>::names();
        let names = names.each_ref().map(String::as_str);
        let runs = [1, 2, 3, 4, 5].map(|seed| tune::<N>(&names, budget, seed));
        let battles = runs.iter().map(|tuned| tuned.battles).max().unwrap();
        let gains = runs.map(|tuned| gain::<N>(&tuned.top));
        let random = [1, 3, 10].map(|each| {
            (1..=5).map(|seed| random_search::<N>(2 * battles, each, seed)).sum::<f64>() / 5.0
        });
        println!(
            "{N} parameters, {battles} battles: {gains:.2?}; random search with twice: {random:.2?}"
        );
        assert!(gains.iter().all(|&gain| gain >= 0.9));
    }
    row::<2>(3000);
    row::<10>(3000);
    row::<40>(20_000);
}

#[test]
fn a_parameter_that_cannot_matter_stays_where_it_was() {
    let tuned = tune::<1>(&["idle"], 600, 1);
    assert_eq!((tuned.confirmation.verdict, tuned.adopted), (Verdict::NoDifference, false));
    assert!(matches!(&tuned.survey, Survey::Sweep { flat_top, .. } if flat_top == &[[0.0, 9.0]]));
}

#[test]
fn a_winner_that_cannot_be_confirmed_leaves_the_start_in_place() {
    let tuned =
        tuning(&["p0"], 600, 1).run(&Marksman::<1>::at(&[0.76]), &Runner::default()).unwrap();
    assert_ne!(tuned.top, [0.76]);
    assert_eq!(tuned.confirmation.verdict, Verdict::NoDifference);
    assert_eq!(tuned.bot.spec(), "marksman:p0=0.76");
}

#[test]
fn the_answer_is_the_same_on_any_number_of_threads() {
    for params in [&["p0"][..], &[]] {
        let [one, many] = [1, 7].map(|jobs| {
            let tuned =
                tuning(params, 400, 1).run(&Marksman::<3>::at(&[]), &on_threads(jobs)).unwrap();
            (tuned.top, tuned.survey, tuned.confirmation)
        });
        assert_eq!(one, many);
    }
}

#[test]
fn an_interruption_keeps_the_best_so_far() {
    for params in [&["p0"][..], &[]] {
        let tuned = tuning(params, 20_000, 1)
            .run(&Marksman::<3>::at(&[]), &interrupted_after(1500))
            .unwrap();
        assert_eq!((tuned.confirmation.ending, tuned.adopted), (Ending::Interrupted, true));
        assert!(tuned.top[0] > 0.65 && tuned.battles == 1500, "{:?}", tuned.top);
    }
}

#[test]
fn every_copy_in_a_team_is_tuned_and_a_range_is_kept_to() {
    let team =
        Side::team([duck(), Marksman::<1>::at(&[])].into_iter().flat_map(|side| side.members));
    let narrow = Tuning { params: vec![("p0".to_owned(), Some(0.5..=0.7))], ..tuning(&[], 600, 1) };
    let tuned = narrow.run(&team.filled_to(4), &Runner::default()).unwrap();
    assert_eq!(tuned.bot.name(), "marksman");
    assert!((0.65..=0.7).contains(&tuned.top[0]), "{:?}", tuned.top);
}
