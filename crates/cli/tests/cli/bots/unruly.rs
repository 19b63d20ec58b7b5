//! A bot that misbehaves at tick 5 of round 2, in the way that its `vice` says.

use std::hint::black_box;

use tankard_bot::prelude::*;

pub struct MyBot(fn());

impl Bot for MyBot {
    fn new(setup: &mut Setup) -> Self {
        let vices: [(&str, fn()); 7] = [
            ("chatter", || println!("{{ not JSON")),
            ("dawdle", || std::thread::sleep(std::time::Duration::from_secs(1))),
            ("panic", || panic!("on purpose")),
            ("hang", || std::thread::sleep(std::time::Duration::from_secs(60))),
            ("recurse", || _ = descend(0)),
            ("abort", || std::process::abort()),
            ("exit", || std::process::exit(0)),
        ];
        Self(setup.choice("vice", "chatter", &vices))
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        if (obs.round, obs.tick) == (2, 5) {
            cmd.log("here goes");
            self.0();
        }
    }
}

fn descend(depth: u64) -> u64 {
    if black_box(true) { black_box(descend(depth + 1)) } else { depth }
}
