//! `train`, and the other commands in the defence arena.

use std::fs;

use crate::{json, refuses, stdout, tankard};

#[test]
fn a_trained_model_is_reported_saved_and_played() {
    let folder = tempfile::tempdir().unwrap();
    let train = "train --seed 1 --generations 10 --launches 400 --out m.txt --plot m.svg";
    let result = json(tankard(train).current_dir(&folder));
    let rate = |law: &str| result["baselines"][law].as_f64().unwrap();
    assert!(rate("none") < rate("pursuit") && rate("pursuit") < rate("proportional"));
    assert!(result["hit_rate"].as_f64().unwrap() > rate("pursuit"));
    assert!(fs::read_to_string(folder.path().join("m.svg")).unwrap().contains("champion"));

    let hash = |bot| {
        let battle = format!("battle {bot} --arena defence --rounds 1 --seed 1");
        json(tankard(&battle).current_dir(&folder))["hash"].clone()
    };
    assert_ne!(hash("sentinel:model=m.txt"), hash("sentinel"));
}

#[test]
fn bad_input_is_refused_before_any_training() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    for (words, expected) in [
        ("train --out notes.txt", "not a guidance model"),
        ("train --arena classic", "has no interceptors"),
        ("train --plot nowhere/m.png", "cannot write"),
        ("train --plot m.png --out ./m.png", "named twice"),
        ("battle sentinel:model=notes.txt --arena defence", "not a guidance model"),
        ("battle sentinel+duck duck --arena defence", "is a team"),
    ] {
        refuses(tankard(words).current_dir(&folder), expected);
    }
    assert_eq!(fs::read_to_string(folder.path().join("notes.txt")).unwrap(), "mine");
}

#[test]
fn an_arena_file_sets_the_seeker() {
    let folder = tempfile::tempdir().unwrap();
    let battle = |table: &str| {
        let text = format!("width = 800\nheight = 600\n{table}");
        fs::write(folder.path().join("a.toml"), text).unwrap();
        let mut command = tankard("battle sentinel --arena a.toml --rounds 1 --seed 1");
        command.current_dir(&folder);
        command
    };
    let usual = json(&mut tankard("battle sentinel --arena defence --rounds 1 --seed 1"));
    assert_eq!(json(&mut battle("[defence]"))["hash"], usual["hash"]);
    let blind = json(&mut battle("[defence.seeker]\nsectors = 1"));
    assert!(blind["sides"][0]["score"].as_f64() < Some(1000.0));
    refuses(&mut battle("[defence.seeker]\nsectors = 0"), "`sectors` must be");
    refuses(&mut battle("[defence.interceptor]\ntop_speed = 1"), "above `top_speed`");
}

#[test]
fn the_batch_commands_rank_guidance_laws() {
    let play = "--arena defence --rounds 1 --seed 1";
    let weak = "sentinel:guidance=pursuit";
    let compared =
        json(&mut tankard(&format!("compare sentinel {weak} --against sentinel {play}")));
    assert_eq!(compared["verdict"], "better");
    let table =
        stdout(&mut tankard(&format!("tournament duck {weak} sentinel --battles 3 {play}")));
    assert!(table.find(weak) < table.find("duck"), "{table}");
}
