//! The progress bar, and Ctrl-C.

use std::cell::Cell;
use std::io::{IsTerminal, stderr};
use std::num::NonZeroUsize;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use tankard_lab::{Progress, Runner};

use super::wording::signed;
use crate::output;

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: i32 = 130;
/// Some programs, such as `timeout`, send a signal twice. Within this time it counts as one.
const ECHO: Duration = Duration::from_secs(1);
/// How often a log, which cannot show a bar, gets a line.
const LOG_EVERY: Duration = Duration::from_secs(10);

/// Does the work with a bar on stderr. Ctrl-C ends it early, and a second one ends the program.
pub(super) fn watched<T>(
    jobs: Option<NonZeroUsize>,
    work: impl FnOnce(&Runner) -> Result<T, tankard_lab::Error>,
) -> anyhow::Result<Watched<T>> {
    let template = "{prefix} {bar:24} {human_pos}/{human_len} battles, {elapsed} {wide_msg}";
    let bar = ProgressBar::no_length().with_style(ProgressStyle::with_template(template)?);
    let mut runner = Runner { listener: Box::new(listener(bar.clone())), ..Runner::default() };
    runner.jobs = jobs.unwrap_or(runner.jobs);
    let stop = runner.stop.clone();
    let mut first = None;
    ctrlc::set_handler(move || {
        stop.store(true, Ordering::Relaxed);
        if first.get_or_insert_with(Instant::now).elapsed() > ECHO {
            std::process::exit(INTERRUPTED);
        }
    })?;
    let result = work(&runner);
    bar.finish_and_clear();
    Ok(Watched { result: result?, interrupted: runner.is_stopped() })
}

pub(super) struct Watched<T> {
    pub(super) result: T,
    interrupted: bool,
}

impl<T> Watched<T> {
    /// Lets a script know that what was printed is not the whole answer.
    pub(super) fn exit_if_interrupted(&self, advice: &str) {
        if self.interrupted {
            output::note(format_args!("interrupted{advice}"));
            std::process::exit(INTERRUPTED);
        }
    }
}

fn listener(bar: ProgressBar) -> impl Fn(Progress) {
    let (is_log, logged) = (!stderr().is_terminal(), Cell::new(Instant::now()));
    move |progress| match progress {
        Progress::Stage { name, battles } => {
            bar.set_prefix(name);
            bar.set_message("");
            bar.set_length(battles);
            bar.set_position(0);
        }
        Progress::Played => {
            bar.inc(1);
            if is_log && logged.get().elapsed() > LOG_EVERY {
                logged.set(Instant::now());
                let (stage, done, all) = (bar.prefix(), bar.position(), bar.length().unwrap_or(0));
                output::note(format!("{stage}: {done}/{all} battles {}", bar.message()).trim_end());
            }
        }
        Progress::Difference(so_far) => bar.set_message(signed(so_far.value, so_far.interval)),
        Progress::Generation(step) => {
            bar.set_message(format!("mean {:.1}, spread {:.0}%", step.mean, 100.0 * step.spread));
        }
        Progress::Stalled(battle) => bar.suspend(|| {
            output::note(format_args!(
                "warning: one battle is taking very long, so a bot may be hung; Ctrl-C keeps the \
                 results so far. The battle is:\n  {}",
                battle.invocation().command()
            ));
        }),
    }
}
