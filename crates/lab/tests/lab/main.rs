//! The lab's methods, on real battles and on simulated ones whose truth is known.

mod bots;
mod compare;
mod files;
mod optimiser;
mod statistics;
mod tournament;
mod tune;

use std::cell::Cell;
use std::sync::atomic::Ordering;

use tankard_lab::{Conditions, Progress, Runner};

/// Duels of one round.
fn short(seed: u64) -> Conditions {
    Conditions { rounds: 1, seed, ..Conditions::default() }
}

fn on_threads(jobs: usize) -> Runner {
    Runner { jobs: jobs.try_into().unwrap(), ..Runner::default() }
}

/// A runner whose user presses Ctrl-C after this many battles.
fn interrupted_after(battles: u64) -> Runner {
    let runner = Runner::default();
    let (stop, played) = (runner.stop.clone(), Cell::new(0));
    let listener = move |progress: Progress| {
        played.set(played.get() + u64::from(matches!(progress, Progress::Played)));
        stop.store(played.get() >= battles, Ordering::Relaxed);
    };
    Runner { listener: Box::new(listener), ..runner }
}
