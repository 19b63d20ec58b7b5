//! Commands that play many battles.

use std::fs;
use std::time::Duration;

use assert_cmd::Command;
use tempfile::{TempDir, tempdir};

use crate::{json, refuses, stdout, tankard};

fn within(folder: &TempDir, words: &str) -> Command {
    let mut command = tankard(words);
    command.current_dir(folder);
    command
}

#[test]
fn tune_finds_the_lead_for_walls_and_saves_it_for_battle() {
    let folder = tempdir().unwrap();
    let tuned = json(&mut within(
        &folder,
        "tune gunner:lead=0.3 --param lead --against walls --rounds 2 --budget 450 --seed 1 \
         --out best.toml --plot lead.svg",
    ));
    let lead = tuned["best"]["lead"].as_f64().unwrap();
    assert_eq!(tuned["verdict"], "better");
    assert!((0.9..=1.15).contains(&lead) && tuned["battles"].as_u64().unwrap() <= 450, "{tuned}");
    assert!(fs::read_to_string(folder.path().join("lead.svg")).unwrap().contains("start 0.3"));
    let hash = |bot: &str| {
        json(&mut within(&folder, &format!("battle {bot} walls --seed 1")))["hash"].clone()
    };
    assert_eq!(hash("gunner@best.toml"), hash(&format!("gunner:lead={lead}")));
}

#[test]
fn tune_leaves_the_lead_alone_against_a_duck() {
    let words = "tune gunner:lead=0.3 --param lead --against duck --rounds 1 --seed 1";
    let tuned = json(&mut tankard(words));
    assert_eq!((&tuned["verdict"], &tuned["best"]["lead"]), (&"no_difference".into(), &0.3.into()));
    assert!(stdout(&mut tankard(words)).contains("0 to 1.5"));
}

#[test]
fn compare_has_a_row_for_each_opponent_of_a_set_and_says_when_it_ran_out() {
    let compared = json(&mut tankard("compare duck gunner --against sparring --rounds 1 --seed 1"));
    assert_eq!(compared["verdict"], "worse");
    assert_eq!(compared["opponents"].as_array().unwrap().len(), 5);
    let capped =
        "compare gunner gunner:lead=0.99 --against walls --rounds 1 --seed 1 --max-battles 20";
    assert!(stdout(&mut tankard(capped)).contains("ran out"));
}

#[test]
fn a_worst_battle_plays_again_from_its_command_with_teams_too() {
    let words =
        "tournament walls+tracker --against spinner rammer --team-size 3 --rounds 2 --battles 4";
    let report = json(&mut tankard(words));
    let worst = &report["ranking"][0]["worst"][0];
    let command = worst["command"].as_str().unwrap().replace('\'', "");
    let again = json(&mut tankard(
        command.strip_prefix("tankard").unwrap().strip_suffix("--watch").unwrap(),
    ));
    let sides = again["sides"].as_array().unwrap();
    let own = sides.iter().find(|side| side["name"] == "walls+tracker+walls").unwrap();
    assert!(
        (100.0 * own["share"].as_f64().unwrap() - worst["share"].as_f64().unwrap()).abs() < 1e-9
    );
}

#[test]
fn a_results_file_supplies_the_seed_and_report_agrees_with_the_tournament() {
    let folder = tempdir().unwrap();
    let words = "tournament walls spinner tracker --rounds 1 --battles 4 --out r.jsonl";
    let whole = json(&mut within(&folder, words));
    let path = folder.path().join("r.jsonl");
    let bytes = fs::read(&path).unwrap();
    fs::write(&path, &bytes[..bytes.len() / 2 + 9]).unwrap();
    assert!(stdout(&mut within(&folder, "report r.jsonl")).contains("Missing: "));
    assert_eq!(json(&mut within(&folder, words)), whole);
    assert_eq!(json(&mut within(&folder, "report r.jsonl")), whole);
    refuses(&mut within(&folder, "report r.jsonl --csv ./r.jsonl"), "named like a results file");
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_an_error_and_the_run_resumes() {
    let folder = tempdir().unwrap();
    let words = "tournament walls spinner --rounds 1 --battles 30 --seed 1 --out r.jsonl";
    let mut limited = Command::new("sh");
    let script = format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" {words}");
    limited.current_dir(&folder).args(["-c", &script, env!("CARGO_BIN_EXE_tankard")]);
    refuses(&mut limited, "the same command goes on from here");
    assert_eq!(
        json(&mut within(&folder, words)),
        json(&mut tankard(words.trim_end_matches("--out r.jsonl")))
    );
}

#[test]
fn a_tournament_file_finds_its_neighbours_and_yields_to_what_is_typed() {
    let folder = tempdir().unwrap();
    let league = folder.path().join("league");
    fs::create_dir(&league).unwrap();
    fs::write(league.join("pit.toml"), "width = 500\nheight = 500").unwrap();
    fs::write(league.join("soft.toml"), "power = 0.5").unwrap();
    let text = "bots = ['gunner@soft.toml']\nagainst = ['sparring']\narena = 'pit.toml'\nrounds = 3\nbattles = 2.0";
    fs::write(league.join("cup.toml"), text).unwrap();
    let report = json(&mut within(&folder, "tournament league/cup.toml --rounds 1"));
    assert_eq!((&report["battles"], &report["rounds"]), (&10.into(), &1.into()));
    assert_eq!(report["ranking"][0]["name"], "gunner@soft.toml");
    fs::write(league.join("cup.toml"), "bots = [\n'walls',\n'wals']").unwrap();
    refuses(&mut within(&folder, "tournament league/cup.toml"), "cup.toml:3: ");
    fs::write(league.join("cup.toml"), "bots = ['sparring']\nrounds = 1e9").unwrap();
    let too_long = "cup.toml:2: `rounds` must be a whole number from 1 to 10000000";
    refuses(&mut within(&folder, "tournament league/cup.toml"), too_long);
}

#[test]
fn bad_input_is_refused_and_leaves_no_file() {
    let folder = tempdir().unwrap();
    for (words, expected) in [
        ("tournament walls --out r.jsonl", "at least two sides"),
        ("tournament walls duck --shard 1/2 --out r.jsonl", "--shard needs --seed"),
        ("tournament walls duck --shard 0/2 --seed 1", "I from 1 to N"),
        ("tournament walls duck --group-size 3", "needs 3 bots"),
        ("tournament walls duck --html no/page.html", "cannot write no/page.html"),
        ("compare walls sparring --against duck", "is a set"),
        ("compare walls duck --against duck --margin 0", "above 0"),
        ("tune duck --against walls --out best.toml", "declares no parameter"),
        ("tune gunner --param leed --against walls", "`lead`"),
        ("tune gunner --param x* --against walls", "begins so"),
        ("tune gunner --param l* --param lead --against walls", "named twice"),
        ("tournament sentinel duck --arena defence --team-size 2", "team"),
        ("tune gunner --param lead=1..9 --against walls", "not a range of it"),
        ("tune gunner --against walls --budget 5", "give at least"),
        ("tune gunner --against walls --plot lead.jpg", ".svg or .png"),
        ("report absent.jsonl", "cannot read absent.jsonl"),
    ] {
        refuses(&mut within(&folder, words), expected);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_challenger_does_not_meet_itself_for_being_in_the_set() {
    let report = json(&mut tankard("tournament walls --against sparring --rounds 1 --battles 1"));
    assert_eq!(report["battles"], 4);
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_ranking_so_far_even_if_it_arrives_twice() {
    let folder = tempdir().unwrap();
    let script = "\"$0\" tournament walls spinner --battles 1000000 --out r.jsonl & \
                  until [ -s r.jsonl ]; do sleep 0.05; done; kill -INT $!; sleep 0.01; kill -INT $!; wait $!";
    let mut shell = Command::new("sh");
    shell.current_dir(&folder).args(["-c", script, env!("CARGO_BIN_EXE_tankard")]);
    let output = shell.timeout(Duration::from_secs(60)).assert().code(130).get_output().clone();
    assert!(String::from_utf8_lossy(&output.stdout).contains("Missing: "));
}

#[test]
fn a_verdict_names_the_opponents_that_go_against_it() {
    let words = "compare walls tracker --against spinner rammer tracker --rounds 3 --seed 1";
    assert!(stdout(&mut tankard(words)).contains("the other way round against spinner."));
}

#[test]
fn guards_are_compared_in_the_defence_arena() {
    let words = "compare sentinel duck --against sentinel --arena defence --rounds 1 --seed 1";
    let compared = json(&mut tankard(words));
    assert_eq!(
        (&compared["verdict"], &compared["opponents"][0]["first"]),
        (&"better".into(), &50.0.into())
    );
}
