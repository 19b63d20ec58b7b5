//! `battle`, `bots` and `arenas`.

use crate::{json, refuses, stdout, tankard};

#[test]
fn json_lists_the_sides_in_argument_order() {
    let result = json(&mut tankard("battle duck walls --rounds 3 --seed 9"));
    assert_eq!((&result["seed"], &result["rounds"]), (&9.into(), &3.into()));
    let [duck, walls] = [0, 1].map(|side| &result["sides"][side]);
    assert_eq!(
        (&duck["name"], &duck["share"], &duck["shots"]),
        (&"duck".into(), &0.0.into(), &0.into())
    );
    assert_eq!((&walls["firsts"], &walls["share"]), (&3.into(), &1.0.into()));
    assert_eq!(walls["faults"], serde_json::json!([]));
}

#[test]
fn the_table_ranks_the_winner_first() {
    let table = stdout(&mut tankard("battle duck walls --rounds 3 --seed 9"));
    let row: Vec<_> = table.lines().nth(3).unwrap().split_whitespace().collect();
    assert_eq!((row[0], row[1], row[3], row[4]), ("1", "walls", "100.0%", "150"));
}

#[test]
fn the_fresh_seed_that_is_printed_repeats_the_battle() {
    let first = json(&mut tankard("battle wanderer spinner --rounds 2"));
    let again =
        json(&mut tankard(&format!("battle wanderer spinner --rounds 2 --seed {}", first["seed"])));
    assert_eq!(first, again);
}

#[test]
fn team_size_is_the_same_as_spelling_the_teams_out() {
    let hash =
        |sides| json(&mut tankard(&format!("battle {sides} --rounds 2 --seed 4")))["hash"].clone();
    assert_eq!(
        hash("walls+tracker rammer --team-size 3"),
        hash("walls+tracker+walls rammer+rammer+rammer")
    );
}

#[test]
fn bad_input_is_refused_with_a_hint() {
    refuses(&mut tankard("battle wals duck"), "did you mean `walls`?");
    refuses(&mut tankard("battle walls duck --arena clasic"), "did you mean `classic`?");
    refuses(&mut tankard("battle walls+duck"), "at least two sides");
    refuses(&mut tankard("battle walls+ duck"), "name is missing");
    refuses(&mut tankard("battle walls duck --rounds 0"), "--rounds");
    refuses(&mut tankard("battle walls duck --team-size 501"), "at most 1000 tanks");
    refuses(&mut tankard("battle walls+walls+walls duck --team-size 2"), "more than --team-size 2");
}

#[test]
fn the_catalogues_list_what_there_is() {
    assert_eq!(json(&mut tankard("bots"))["bots"][0]["name"], "duck");
    let classic = &json(&mut tankard("arenas"))["arenas"][0];
    assert_eq!((&classic["name"], &classic["width"]), (&"classic".into(), &800.into()));
}
