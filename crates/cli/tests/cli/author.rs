//! `new`, and crate folders as bots. The crates share one workspace, so the API is built once.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use assert_cmd::Command;

use crate::{json, refuses, stdout, tankard};

static WORKSPACE: LazyLock<PathBuf> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("my bots");
    let _ = fs::remove_dir_all(root.join("bots"));
    fs::create_dir_all(&root).unwrap();
    fs::write(root.join("Cargo.toml"), "[workspace]\nmembers = [\"bots/*\"]\nresolver = \"3\"\n")
        .unwrap();
    root
});

/// The command, run in the workspace.
fn at_home(words: &str) -> Command {
    let mut command = tankard(words);
    command.current_dir(&*WORKSPACE).env_remove("CARGO_TARGET_DIR").env_remove("RUST_BACKTRACE");
    command
}

/// Makes `bots/NAME`, and returns the path of its source.
fn new_bot(name: &str) -> PathBuf {
    stdout(&mut at_home(&format!("new bots/{name}")));
    WORKSPACE.join("bots").join(name).join("src/lib.rs")
}

fn edit(path: &Path, from: &str, to: &str) {
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains(from), "no `{from}` in {text}");
    fs::write(path, text.replace(from, to)).unwrap();
}

fn hash(sides: &str) -> serde_json::Value {
    json(&mut at_home(&format!("battle {sides} --rounds 3 --seed 1")))["hash"].clone()
}

#[test]
fn a_new_bot_fights_well_and_an_edit_shows_at_once() {
    let source = new_bot("first");
    let result = json(&mut at_home("battle ./bots/first walls --seed 1"));
    assert!(result["sides"][0]["share"].as_f64().unwrap() > 0.9, "{result}");

    let (before, weak) = (hash("./bots/first walls"), hash("./bots/first:power=1 walls"));
    edit(&source, "\"power\", 2.0", "\"power\", 1.0");
    assert_eq!(hash("./bots/first walls"), weak);
    assert_ne!(weak, before);

    edit(&source, "cmd.spin_radar()", "cmd.spin_rader()");
    refuses(&mut at_home("battle ./bots/first walls"), "no method named `spin_rader`");
}

#[test]
fn a_bot_plays_the_same_loaded_as_linked_and_against_its_own_copy() {
    let source = new_bot("twin");
    fs::write(&source, "pub use tankard_sparring::Wanderer as MyBot;").unwrap();
    edit(
        &source.with_file_name("../Cargo.toml"),
        "[dev-dependencies]\ntankard-engine",
        "# tankard-engine",
    );
    assert_eq!(hash("./bots/twin bots/twin"), hash("wanderer wanderer"));
}

#[test]
fn two_versions_of_one_crate_can_fight() {
    let source = new_bot("old");
    let (old, new) = (WORKSPACE.join("bots/old"), WORKSPACE.join("bots/new"));
    fs::create_dir_all(new.join("src")).unwrap();
    fs::copy(old.join("Cargo.toml"), new.join("Cargo.toml")).unwrap();
    fs::copy(source, new.join("src/lib.rs")).unwrap();
    edit(&new.join("src/lib.rs"), "\"lead\", 1.0", "\"lead\", 0.5");
    assert_eq!(hash("./bots/old ./bots/new"), hash("./bots/old ./bots/old:lead=0.5"));
}

fn unruly(vice: &str) -> Command {
    static MADE: LazyLock<()> =
        LazyLock::new(|| fs::write(new_bot("unruly"), include_str!("bots/unruly.rs")).unwrap());
    LazyLock::force(&MADE);
    at_home(&format!("battle ./bots/unruly:vice={vice} walls --rounds 3 --seed 1"))
}

#[test]
fn prints_and_slowness_change_no_result() {
    for vice in ["chatter", "dawdle"] {
        assert_eq!(json(&mut unruly(vice))["hash"], hash("duck walls"));
    }
    let logs = unruly("chatter").arg("--logs").assert().success().get_output().stderr.clone();
    assert!(String::from_utf8_lossy(&logs).contains("round 2, tick 5] here goes"));
}

#[test]
fn a_panic_costs_a_loaded_bot_one_round() {
    let result = json(&mut unruly("panic"));
    let [fault] = result["sides"][0]["faults"].as_array().unwrap().as_slice() else {
        panic!("{result}")
    };
    assert_eq!(
        (&fault["round"], &fault["tick"], &fault["message"]),
        (&2.into(), &5.into(), &"on purpose".into())
    );
    assert!(fault["location"].as_str().unwrap().contains("lib.rs:14:"), "{fault}");
}

#[test]
#[cfg(unix)]
fn a_bot_that_hangs_or_crashes_is_named_with_the_command_that_repeats_it() {
    for (vice, what) in [
        ("hang", "has been stuck for 9s"),
        ("recurse", "overflowed its stack or touched bad memory"),
        ("abort", "aborted"),
        ("exit", "made the program exit"),
    ] {
        let repeat = format!(
            "tankard battle './bots/unruly:vice={vice}' walls --arena classic --rounds 3 --seed 1"
        );
        let report = format!(
            "bot `./bots/unruly` {what} in round 2, tick 5, seed 1\nTo repeat it: {repeat}\n"
        );
        refuses(unruly(vice).arg("--json"), &report);
    }
}

#[test]
fn a_bot_for_another_api_version_is_told_what_to_do() {
    let source = new_bot("stale");
    let api = WORKSPACE.join("bots/stale/other-api");
    fs::create_dir_all(api.join("src")).unwrap();
    fs::write(api.join("Cargo.toml"), "[package]\nname = \"tankard-bot\"\nedition = \"2024\"\n")
        .unwrap();
    let stand_in = "pub mod host {
        pub mod wire { pub const API_VERSION: u32 = 99; }
        pub struct Guest;
        impl Guest {
            pub fn new<B>() -> Self { Self }
            pub fn answer(&mut self, _: &[u8]) -> &[u8] { &[] }
        }
    }";
    fs::write(api.join("src/lib.rs"), stand_in).unwrap();
    fs::write(&source, "pub struct MyBot;").unwrap();
    edit(&source.with_file_name("../Cargo.toml"), "../../.tankard/bot", "other-api");
    refuses(&mut at_home("battle ./bots/stale walls"), "built for version 99 of the bot API");
}

#[test]
fn what_is_no_bot_crate_is_refused() {
    let source = new_bot("taken");
    refuses(&mut at_home("new bots/taken"), "is not empty");
    assert!(source.exists());
    refuses(&mut at_home("battle ./bots walls"), "no folder with a Cargo.toml");
    refuses(&mut at_home("battle . walls"), "give the folder of one bot");
}

#[test]
fn a_new_bot_fits_the_workspace_above_it() {
    let scratch = tempfile::tempdir().unwrap();
    let root = "[workspace]\nmembers = [\"bots/*\"]\n[workspace.dependencies]\ntankard-bot = { path = \"api\" }";
    fs::write(scratch.path().join("Cargo.toml"), root).unwrap();
    let manifest_of = |folder: &str| {
        stdout(tankard("new").arg(folder).current_dir(&scratch));
        fs::read_to_string(scratch.path().join(folder).join("Cargo.toml")).unwrap()
    };
    let (member, outsider) = (manifest_of("bots/member"), manifest_of("outsider"));
    assert!(
        member.contains("tankard-bot.workspace = true") && !member.contains(".tankard/"),
        "{member}"
    );
    assert!(
        outsider.contains("\".tankard/bot\"") && outsider.ends_with("[workspace]\n"),
        "{outsider}"
    );
}

#[test]
fn completions_know_the_commands() {
    assert!(stdout(&mut tankard("completions bash")).contains("--team-size"));
}
