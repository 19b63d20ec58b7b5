//! Runs the `tankard` binary as a user would.

mod author;
mod battle;
mod lab;
mod replays;
mod train;

use assert_cmd::Command;
use serde_json::Value;

/// The command with these words, split at spaces, as its arguments.
fn tankard(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tankard"));
    command.args(words.split_whitespace());
    command
}

/// What a command that succeeds prints on stdout.
#[track_caller]
fn stdout(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

/// What a command that succeeds prints with `--json`.
#[track_caller]
fn json(command: &mut Command) -> Value {
    serde_json::from_str(&stdout(command.arg("--json"))).unwrap()
}

/// Checks that a command fails, prints no result, and says `expected` on stderr.
#[track_caller]
fn refuses(command: &mut Command, expected: &str) {
    let output = command.assert().failure().stdout("").get_output().clone();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains(expected), "expected `{expected}` in: {message}");
}
