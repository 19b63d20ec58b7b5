use tankard_bot::host::wire::API_VERSION;
use tankard_loader::{Budget, Error, Loaded};

use crate::{SMALL, Script, load_bytes, load_text};

#[track_caller]
fn check(loaded: Result<Loaded, Error>, words: &str) {
    let message = loaded.err().expect("it is refused").to_string();
    assert!(message.contains("stranger.wasm") && message.contains(words), "{message}");
}

fn with(items: &str) -> Result<Loaded, Error> {
    load_text(&Script { items, ..Script::default() }.text(), SMALL)
}

#[test]
fn a_file_that_is_not_a_bot_is_refused() {
    let bot = wat::parse_str(Script::default().text()).unwrap();
    check(load_bytes(b"", SMALL), "not WebAssembly");
    check(load_bytes(b"<html>", SMALL), "not WebAssembly");
    check(load_bytes(&bot[..bot.len() / 2], SMALL), "damaged");
    check(load_text("(module)", SMALL), "`tankard_api_version`");
    let renamed = Script::default().text().replace("tankard_answer", "answer");
    check(load_text(&renamed, SMALL), "`tankard_answer`");
}

#[test]
fn a_file_that_is_too_large_is_refused() {
    check(load_bytes(&vec![0; (8 << 20) + 1], SMALL), "up to 8 MiB");
}

#[test]
fn any_import_is_refused() {
    check(with(r#"(import "wasi" "clock_time_get" (func))"#), "`wasi::clock_time_get`");
    check(with(r#"(import "env" "secret" (global i32))"#), "`env::secret`");
}

#[test]
fn what_would_not_repeat_or_escapes_the_cap_is_refused() {
    let relaxed = "(func (param v128) (result v128) (i32x4.relaxed_trunc_f32x4_s (local.get 0)))";
    check(with(relaxed), "unsupported");
    check(with("(memory 1)"), "unsupported");
    let shared = Script::default().text().replace(r#""memory") 20"#, r#""memory") 20 20 shared"#);
    check(load_text(&shared, SMALL), "unsupported");
}

#[test]
fn a_module_that_cannot_start_is_refused() {
    check(with("(func $spin (loop (br 0))) (start $spin)"), "too long to start");
    let tight = Budget { memory_mib: 1, ..SMALL };
    check(load_text(&Script::default().text(), tight), "`--memory` allows 1");
}

#[test]
fn another_version_of_the_api_is_told_what_to_do() {
    let next = API_VERSION + 1;
    let text = format!(r#"(func (export "tankard_api_version") (result i32) (i32.const {next}))"#);
    check(load_text(&format!("(module {text})"), SMALL), "pack its crate again");
}

#[test]
fn the_digest_is_of_the_contents() {
    let digest = |items| with(items).unwrap().digest;
    assert_eq!(digest(""), digest(""));
    assert_ne!(digest(""), digest("(func)"));
}
