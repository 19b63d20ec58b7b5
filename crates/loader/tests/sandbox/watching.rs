use tankard_engine::Detail;
use tankard_rules::{Canvas, Frame, Log, Outcome};

use crate::{SMALL, Script, faults};

/// Checks that watching changes nothing but warnings, and returns what was seen.
#[track_caller]
fn watch(script: Script) -> (Outcome, Vec<Frame>) {
    let battle = script.battle(SMALL);
    let mut run = battle.start(Detail::ALL);
    let frames: Vec<_> = std::iter::from_fn(|| run.next_frame().cloned()).collect();
    let (watched, unwatched) = (run.outcome(), battle.play());
    assert_eq!(faults(&watched), []);
    assert_eq!((watched.hash, watched.sides[0].usage), (unwatched.hash, unwatched.sides[0].usage));
    (watched, frames)
}

#[test]
fn a_bot_cannot_tell_whether_its_log_is_read() {
    let every_tick = "(if (i32.eqz (i32.load8_u (i32.const 1))) (then unreachable))";
    watch(Script { every_tick, ..Script::default() });
}

#[test]
fn what_a_bot_does_while_it_draws_stays_out_of_its_play() {
    let (watched, _) = watch(Script {
        items: "(global $seen (mut i32) (i32.const 0))",
        draw: "(global.set $seen (i32.const 1)) (drop (memory.grow (i32.const 1)))",
        seventh_tick: "(if (global.get $seen) (then unreachable))",
        ..Script::default()
    });
    assert_eq!(watched.sides[0].warnings[0].tick, 7);
}

#[test]
fn drawings_follow_the_ticks() {
    // A line takes 37 bytes, and the bot draws one from tick 7 on.
    let (_, frames) = watch(Script {
        items: "(global $length (mut i64) (i64.const 2))",
        seventh_tick: "(global.set $length (i64.const 39))",
        draw: "(return (call $zeros (global.get $length)))",
        ..Script::default()
    });
    let strokes = [6, 7, 300].map(|tick| frames[tick].drawings[0].strokes().len());
    assert_eq!(strokes, [0, 1, 1]);
}

#[test]
fn a_breakdown_while_drawing_costs_only_the_drawings() {
    let flood = "(return (call $zeros (i64.const 0x100001)))";
    for draw in ["(loop (br 0))", "(call $recurse)", "unreachable", flood] {
        let (watched, _) = watch(Script { draw, ..Script::default() });
        assert!(watched.sides[0].warnings[0].message.contains("drawings are off"));
    }
}

#[test]
fn long_logs_and_drawings_are_cut_off() {
    let (_, frames) = watch(Script {
        seventh_tick: "(return (call $zeros (i64.const 1000)))",
        draw: "(if (i32.eq (i32.load (i32.const 12)) (i32.const 7))
                 (then (return (call $zeros (i64.const 40702)))))",
        ..Script::default()
    });
    assert_eq!(frames[7].logs.len(), Log::MAX_LINES + 1);
    assert_eq!(frames[7].drawings[0].strokes().len(), Canvas::MAX_STROKES);
}
