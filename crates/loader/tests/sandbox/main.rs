//! The sandbox, with small modules in the text format. `.ci/sandbox` tries real packed bots.

mod budgets;
mod faults;
mod refusals;
mod watching;

use tankard_bot::host::wire::API_VERSION;
use tankard_bot::prelude::*;
use tankard_engine::{Battle, Entrant};
use tankard_loader::{Budget, Error, Loaded, load_packed};
use tankard_rules::{Arena, FailureKind, Outcome};

const SMALL: Budget =
    Budget { setup_fuel: 2_000_000, tick_fuel: 1_000_000, round_fuel: 100_000_000, memory_mib: 4 };

/// A bot that sits still. Each part is code that runs before the usual reply, which is all zeros.
#[derive(Clone, Copy, Default)]
struct Script<'a> {
    /// Further items of the module.
    items: &'a str,
    setup: &'a str,
    every_tick: &'a str,
    /// For tick 7 of each round.
    seventh_tick: &'a str,
    draw: &'a str,
}

impl Script<'_> {
    fn text(self) -> String {
        let Self { items, setup, every_tick, seventh_tick, draw } = self;
        format!(
            r#"(module {items}
              (memory (export "memory") 20)
              (global $last_words (mut i64) (i64.const 0))
              (func (export "tankard_api_version") (result i32) (i32.const {API_VERSION}))
              (func (export "tankard_reserve") (param i32) (result i32) (i32.const 0))
              (func (export "tankard_last_words") (result i64) (global.get $last_words))
              (func $zeros (param i64) (result i64) (i64.or (i64.const 0x10000_00000000) (local.get 0)))
              (func $count_down (param i32)
                (loop (br_if 0 (local.tee 0 (i32.sub (local.get 0) (i32.const 1))))))
              (func $recurse (call $recurse))
              (func (export "tankard_answer") (param i32) (result i64)
                (if (i32.eqz (i32.load8_u (i32.const 0)))
                  (then {setup} (return (call $zeros (i64.const 4)))))
                (if (i32.eq (i32.load8_u (i32.const 0)) (i32.const 2))
                  (then {draw} (return (call $zeros (i64.const 2)))))
                {every_tick}
                (if (i32.eq (i32.load (i32.const 12)) (i32.const 7)) (then {seventh_tick}))
                (call $zeros (i64.const 64))))"#
        )
    }

    /// Two rounds against a bot that never breaks down.
    fn battle(self, budget: Budget) -> Battle {
        let Loaded { name, digest, factory } = load_text(&self.text(), budget).unwrap();
        let bots = [Entrant::new(&name, &name, &digest, factory), Entrant::linked::<Idle>("idle")];
        Battle::new(Arena::default(), bots.map(Result::unwrap)).unwrap().rounds(2).seed(1)
    }
}

struct Idle;

impl Bot for Idle {
    fn new(_: &mut Setup) -> Self {
        Self
    }

    fn tick(&mut self, _: &Observation, _: &mut Commands) {}
}

fn load_text(text: &str, budget: Budget) -> Result<Loaded, Error> {
    load_bytes(&wat::parse_str(text).unwrap(), budget)
}

fn load_bytes(bytes: &[u8], budget: Budget) -> Result<Loaded, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("stranger.wasm");
    std::fs::write(&path, bytes).unwrap();
    load_packed(&path, budget)
}

/// The round, tick and kind of each of the packed bot's faults.
fn faults(outcome: &Outcome) -> Vec<(u32, u32, FailureKind)> {
    let faults = outcome.sides[0].faults.iter();
    faults.map(|fault| (fault.round, fault.tick, fault.failure.kind)).collect()
}
