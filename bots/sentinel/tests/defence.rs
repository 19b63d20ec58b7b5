//! The sentinel in whole battles.

use tankard_bot::Value;
use tankard_bot::rules::defence::DefenceRules;
use tankard_bot::rules::{Arena, Mode, Score};
use tankard_engine::{Battle, BattleError, Detail, Entrant, Side};
use tankard_sentinel::{MODEL, Sentinel};
use tankard_sparring::Spinner;

fn arena() -> Arena {
    Arena { mode: Mode::Defence(DefenceRules::default()), ..Arena::default() }
}

fn sentinel(name: &str, value: impl Into<Value>) -> Entrant {
    Entrant::linked::<Sentinel>("sentinel").unwrap().with(name, value).unwrap()
}

fn scores<const N: usize>(bots: [Entrant; N]) -> [Score; N] {
    let outcome = Battle::new(arena(), bots).unwrap().rounds(3).seed(1).play();
    assert!(outcome.sides.iter().all(|side| side.fault_count == 0 && side.warnings.is_empty()));
    std::array::from_fn(|side| outcome.sides[side].score)
}

#[test]
fn better_guidance_saves_more() {
    let laws = ["network", "proportional", "pursuit", "none"];
    let [network, proportional, pursuit, none] = scores(laws.map(|law| sentinel("guidance", law)));
    assert!(network.hit_rate() > Some(0.98) && proportional.hit_rate() > Some(0.98));
    assert!(network.total() > 1.3 * pursuit.total() && pursuit.total() > 3.0 * none.total());
}

#[test]
fn a_score_does_not_depend_on_the_seat_or_the_company() {
    let (bot, tank) = (sentinel("silo", "low"), Entrant::linked::<Spinner>("spinner").unwrap());
    let [alone] = scores([bot.clone()]);
    let [tank, first, second] = scores([tank, bot.clone(), bot]);
    assert_eq!([first, second], [alone; 2]);
    assert_eq!((alone.firsts, tank.firsts, tank.shots), (3, 0, 0));
    assert!(tank.total() < 0.2 * alone.total());
}

#[test]
fn it_fires_again_only_after_a_miss() {
    let mut run = Battle::new(arena(), [sentinel("guidance", "pursuit")])
        .unwrap()
        .rounds(1)
        .start(Detail::default());
    let mut seen = std::collections::BTreeSet::new();
    while let Some(frame) = run.next_frame() {
        let sky = &frame.skies[0];
        assert!(sky.interceptors.len() <= sky.threats.len());
        seen.extend(sky.threats.iter().map(|threat| threat.id));
    }
    assert!(run.outcome().sides[0].score.shots > seen.len() as u64);
}

#[test]
fn spreading_keeps_the_silos_level() {
    let widest_gap = |policy| {
        let mut rules = DefenceRules::default();
        rules.seeker.range = 2000.0;
        let arena = Arena { mode: Mode::Defence(rules), ..arena() };
        let mut run = Battle::new(arena, [sentinel("silo", policy)])
            .unwrap()
            .rounds(1)
            .start(Detail::default());
        let gap = |stock: [u32; 3]| stock.iter().max().unwrap() - stock.iter().min().unwrap();
        std::iter::from_fn(|| run.next_frame().map(|frame| gap(frame.skies[0].stock)))
            .max()
            .unwrap()
    };
    assert_eq!(widest_gap("spread"), 1);
    assert!((2..widest_gap("nearest")).contains(&widest_gap("low")));
}

#[test]
fn a_damaged_model_is_refused() {
    let given =
        |bytes: &[u8]| sentinel("model", Value::File { path: "m".into(), bytes: bytes.into() });
    assert_eq!(given(MODEL).check(), Ok(()));
    assert!(given(&MODEL[..MODEL.len() / 2]).check().unwrap_err().to_string().contains("damaged"));
}

#[test]
fn a_team_is_refused() {
    let team = Side::from(sentinel("silo", "low")).filled_to(2);
    assert!(matches!(Battle::new(arena(), [team]), Err(BattleError::TeamInDefence(_))));
}
