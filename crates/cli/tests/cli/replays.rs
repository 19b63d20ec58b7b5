use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::{json, refuses, stdout, tankard};

const BATTLE: &str = "battle gunner:lead=0.3 walls --seed 1 --rounds 4";

/// A folder that holds `duel.replay`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        stdout(&mut folder.tankard(&format!("{BATTLE} --record duel.replay")));
        folder
    }

    fn tankard(&self, words: &str) -> Command {
        let mut command = tankard(words);
        command.current_dir(self.0.path()).env_remove("DISPLAY");
        command
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }
}

#[test]
fn recording_changes_no_result_and_is_repeatable() {
    let folder = Folder::new();
    assert_eq!(
        json(&mut folder.tankard(&format!("{BATTLE} --record again"))),
        json(&mut tankard(BATTLE))
    );
    assert!(folder.read("again") == folder.read("duel.replay"));
    stdout(&mut folder.tankard(&format!("{BATTLE} --record lean --no-drawings")));
    assert!(folder.read("lean").len() < folder.read("again").len() / 2);
}

#[test]
fn a_recording_that_cannot_start_says_so_and_destroys_nothing() {
    let folder = Folder::new();
    let earlier = folder.read("duel.replay");
    refuses(&mut folder.tankard("battle gunner nobody --record duel.replay"), "nobody");
    refuses(
        &mut folder.tankard(&format!("{BATTLE} --record missing/duel.replay")),
        "cannot record to missing/duel.replay",
    );
    refuses(&mut folder.tankard(&format!("{BATTLE} --record .")), "cannot record to .");
    assert!(folder.read("duel.replay") == earlier);
}

#[test]
fn render_draws_a_tick_or_a_range() {
    let folder = Folder::new();
    stdout(
        &mut folder
            .tankard("render duel.replay --out a.PNG --round 2 --tick 50 --select walls --zoom 2"),
    );
    stdout(&mut folder.tankard("render duel.replay --out b.png --shot 3"));
    assert!(
        folder.read("a.PNG").starts_with(b"\x89PNG")
            && folder.read("a.PNG") != folder.read("b.png")
    );
    let film =
        json(&mut folder.tankard("render duel.replay --out a.gif --tick 10 --to 22 --width 200"));
    assert!(folder.read("a.gif").starts_with(b"GIF89a"));
    assert_eq!(film["frames"], 11);
}

#[test]
fn render_refuses_what_is_not_there() {
    let folder = Folder::new();
    folder.write("odd.png", &folder.read("duel.replay"));
    for (words, expected) in [
        ("duel.replay --out a.png --round 5", "there is no round 5: the replay has rounds 1 to 4"),
        ("duel.replay --out a.png --round 0", "there is no round 0"),
        ("duel.replay --out a.png --tick 99999", "round 1 has ticks 0 to"),
        ("duel.replay --out a.gif --tick 9 --to 3", "--to 3 comes before"),
        ("duel.replay --out a.png --select wals", "such as gunner, walls"),
        ("duel.replay --out a.png --shot 9999", "there is no shot 9999"),
        ("duel.replay --out a.jpg", ".png or .gif"),
        ("duel.replay --out missing/a.png", "cannot write missing/a.png: "),
        ("odd.png --out ./odd.png", "named twice"),
        ("missing.replay --out a.png", "missing.replay"),
    ] {
        refuses(&mut folder.tankard(&format!("render {words}")), expected);
    }
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 2);
}

#[test]
fn a_file_cut_short_opens_with_a_warning_and_a_damaged_one_does_not() {
    let folder = Folder::new();
    let mut bytes = folder.read("duel.replay");
    folder.write("short", &bytes[..bytes.len() - 1000]);
    let output = folder
        .tankard("render short --round 3 --out a.png")
        .assert()
        .success()
        .get_output()
        .clone();
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .contains("cut short; it opens up to its last whole round, 3 of 4")
    );

    let middle = bytes.len() / 2;
    bytes[middle] ^= 1;
    folder.write("damaged", &bytes);
    refuses(&mut folder.tankard("render damaged --out b.png"), "damaged near byte");
    refuses(&mut folder.tankard("shots a.png"), "not a Tankard replay");
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_window_points_to_render() {
    let folder = Folder::new();
    refuses(&mut folder.tankard("watch duel.replay"), "tankard render duel.replay");
    refuses(&mut folder.tankard("battle human walls --watch"), "tankard render");
    refuses(&mut folder.tankard("battle human walls"), "--watch");
}

#[test]
fn shots_lists_every_shot_and_says_what_is_wrong() {
    let folder = Folder::new();
    let (battle, report) =
        (json(&mut tankard(BATTLE)), json(&mut folder.tankard("shots duel.replay")));
    for side in 0..2 {
        for key in ["name", "shots", "hits"] {
            assert_eq!(report["bots"][side][key], battle["sides"][side][key]);
        }
    }
    let text = stdout(&mut folder.tankard("shots duel.replay --csv shots.csv --plot shots.svg"));
    assert!(text.contains("gunner:lead=0.3 leads too little by"), "{text}");
    assert!(String::from_utf8(folder.read("shots.svg")).unwrap().contains("perfect aim"));

    let csv = String::from_utf8(folder.read("shots.csv")).unwrap();
    let shots = report["shots"].as_array().unwrap();
    assert_eq!(csv.lines().count(), 1 + shots.len());
    let mut columns = csv.lines().map(|line| line.split(','));
    for (title, cell) in columns.next().unwrap().zip(columns.next().unwrap()) {
        assert_eq!(shots[0][title].to_string().trim_matches('"'), cell, "{title}");
    }
    refuses(&mut folder.tankard("shots duel.replay --csv duel.replay"), "named twice");
    refuses(&mut folder.tankard("shots duel.replay --csv a.svg --plot ./a.svg"), "named twice");
}

#[test]
fn a_battle_without_shots_is_explained_too() {
    let folder = Folder::new();
    stdout(&mut folder.tankard("battle duck duck --rounds 1 --record calm"));
    assert!(
        stdout(&mut folder.tankard("shots calm --plot calm.png --csv calm.csv"))
            .contains("duck 2 fired no shots")
    );
    assert!(folder.read("calm.csv").starts_with(b"round,tick,"));
}

#[cfg(unix)]
#[test]
fn a_named_pipe_gets_the_whole_output() {
    let folder = Folder::new();
    stdout(&mut folder.tankard("shots duel.replay --csv shots.csv"));
    let pipe = folder.0.path().join("pipe");
    Command::new("mkfifo").arg(&pipe).assert().success();
    let reader = std::thread::spawn(|| fs::read(pipe).unwrap());
    let patience = std::time::Duration::from_secs(60);
    stdout(folder.tankard("shots duel.replay --csv pipe").timeout(patience));
    assert_eq!(reader.join().unwrap(), folder.read("shots.csv"));
}
