use std::hint::black_box;

use tankard_bot::host::wire;
use tankard_rules::Failure;
use tankard_rules::FailureKind::{self, BadReply, Crash, OutOfFuel, OutOfMemory, Panic};

use crate::{SMALL, Script, faults};

/// Checks that the code costs its bot both rounds, at that tick, and returns the first failure.
#[track_caller]
fn check(items: &str, seventh_tick: &str, kind: FailureKind, words: &str) -> Failure {
    let outcome = Script { items, seventh_tick, ..Script::default() }.battle(SMALL).play();
    assert_eq!(faults(&outcome), [(1, 7, kind), (2, 7, kind)]);
    assert_eq!((outcome.sides[1].fault_count, outcome.sides[1].share), (0, 1.0));
    let failure = outcome.sides[0].faults[0].failure.clone();
    assert!(failure.message.contains(words), "{failure}");
    failure
}

#[test]
fn an_endless_loop_runs_out_of_fuel() {
    check("", "(loop (br 0))", OutOfFuel, "--tick-fuel");
}

#[test]
fn filling_memory_is_paid_for_by_the_byte() {
    let fill = "(memory.fill (i32.const 16) (i32.const 0) (i32.const 1100000))";
    check("", fill, OutOfFuel, "--tick-fuel");
}

#[test]
fn endless_recursion_overflows_the_stack() {
    check("", "(call $recurse)", Crash, "stack");
}

#[test]
fn a_memory_hog_is_stopped() {
    let hog = "(loop (drop (memory.grow (i32.const 1))) (br 0))";
    check("", hog, OutOfMemory, "asked for 5 MiB, and `--memory` allows 4");
}

#[test]
fn a_table_is_no_way_round_the_memory_cap() {
    let grow = "(drop (table.grow (ref.null func) (i32.const 200000)))";
    check("(table 1 funcref)", grow, OutOfMemory, "table");
}

#[test]
fn other_traps_are_crashes() {
    check("", "(drop (i32.load (i32.const -4)))", Crash, "bad memory");
    check("", "(drop (i32.div_u (i32.const 1) (i32.const 0)))", Crash, "divide by zero");
    check("", "unreachable", Crash, "aborted");
}

#[test]
fn a_panic_keeps_its_message_and_line_but_no_terminal_codes() {
    let (message, location) = ("no\x1b[2Jtarget".to_owned(), Some("src/lib.rs:12:5".to_owned()));
    let mut report = Vec::new();
    wire::reply::write_failure(&Failure { kind: Panic, message, location }, &mut report);
    let escaped: String = report.iter().map(|byte| format!("\\{byte:02x}")).collect();
    let data = format!(r#"(data (i32.const 0x8000) "{escaped}")"#);
    let span = 0x8000 << 32 | report.len() as u64;
    let panic = format!("(global.set $last_words (i64.const {span})) unreachable");
    let failure = check(&data, &panic, Panic, "");
    assert_eq!(failure.to_string(), "panicked at src/lib.rs:12:5: no [2Jtarget");
}

#[test]
fn a_malformed_reply_is_a_fault() {
    check("", "(return (call $zeros (i64.const 63)))", BadReply, "cannot be read");
    check("", "(return (call $zeros (i64.const 0x100001)))", BadReply, "longer than");
    check("", "(return (i64.const 0xffffffff_00000040))", BadReply, "outside");
    check("", "(global.set $last_words (i64.const -1)) unreachable", BadReply, "longer than");
}

#[test]
fn a_flood_of_log_lines_is_paid_for() {
    check("", "(return (call $zeros (i64.const 100000)))", OutOfFuel, "--tick-fuel");
}

#[test]
fn a_constructor_that_never_ends_loses_each_round() {
    let outcome = Script { setup: "(loop (br 0))", ..Script::default() }.battle(SMALL).play();
    assert_eq!(faults(&outcome), [(1, 0, OutOfFuel), (2, 0, OutOfFuel)]);
}

#[test]
fn the_stack_ends_at_the_same_tick_however_deep_the_host_is() {
    let battle = Script {
        items: "(func $dive (param i32)
                  (if (local.get 0) (then (call $dive (i32.sub (local.get 0) (i32.const 1))))))",
        every_tick: "(call $dive (i32.mul (i32.load (i32.const 12)) (i32.const 200)))",
        ..Script::default()
    };
    let battle = battle.battle(SMALL);
    let from_depth = || {
        let ballast = black_box([0_u8; 300_000]);
        (battle.play(), black_box(&ballast)[0]).0
    };
    let deep = std::thread::scope(|scope| scope.spawn(from_depth).join().unwrap());
    assert!(matches!(faults(&deep)[0], (1, 10.., Crash)), "{deep:?}");
    assert_eq!(deep, battle.play());
}
