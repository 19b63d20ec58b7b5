//! The `train` command.

mod marks;

use std::io::{IsTerminal, stderr};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use tankard_engine::fresh_seed;
use tankard_training::{Exam, Recipe, Request, Session, Theatre, Training};

use crate::{Global, lab, output};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Evolve the network that steers interceptors in the defence arena
    Train(Args),
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Save the model here as it goes, for `sentinel:model=FILE`. An unfinished training there is resumed
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Show the population in flight, in a window
    #[arg(long)]
    watch: bool,
    /// The number that decides everything [default: a fresh one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A defence arena, whose waves, interceptor and seeker are used [default: defence]
    #[arg(long)]
    arena: Option<String>,
    #[arg(long, value_parser = recipes(), help = defaulting("How networks are scored and bred", Recipe::default().name()))]
    recipe: Option<Recipe>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000), help = defaulting("Generations in all", Training::GENERATIONS))]
    generations: Option<u32>,
    /// Unseen launches to examine the model on
    #[arg(long, value_name = "N", default_value_t = Exam::LAUNCHES as u32, value_parser = value_parser!(u32).range(100..=1_000_000))]
    launches: u32,
    /// Draw accuracy by generation, as SVG or PNG
    #[arg(long, value_name = "PICTURE")]
    plot: Option<PathBuf>,
    /// Threads to use; results do not depend on it [default: all cores]
    #[arg(long, short, value_name = "N", value_parser = value_parser!(u16).range(1..=4096))]
    jobs: Option<u16>,
}

fn recipes() -> impl TypedValueParser<Value = Recipe> {
    PossibleValuesParser::new(Recipe::ALL.map(Recipe::name))
        .map(|name| Recipe::ALL.into_iter().find(|one| one.name() == name).unwrap_or_default())
}

/// Help for an option whose default gives way to what a resumed training had.
fn defaulting(help: &str, default: impl std::fmt::Display) -> String {
    format!("{help} [default: {default}]")
}

impl Command {
    pub(crate) fn run(self, global: &Global) -> anyhow::Result<()> {
        let Self::Train(args) = self;
        let session = args.open()?;
        let resumed_at = session.training().history().len();
        if resumed_at > 0 {
            output::note(format_args!("resuming after generation {resumed_at}"));
        }
        let mut session = if args.watch { watch(session)? } else { headless(session)? };
        session.save()?;
        if !session.is_finished() {
            output::note(stopped(&session));
        }
        let exam = session.examine(args.launches as usize)?;
        if let Some(path) = &args.plot {
            session.training().plot(&exam).save(path)?;
        }
        if global.json {
            output::print_json(&marks::json(&session, &exam, resumed_at))
        } else {
            output::print(marks::text(&session, &exam))
        }
    }
}

impl Args {
    fn open(&self) -> anyhow::Result<Session> {
        if let Some(plot) = &self.plot {
            tankard_plot::Format::of(plot)?;
            lab::ensure_writable(plot)?;
            let whole = |path| std::path::absolute(path).ok();
            ensure!(
                self.out.as_ref().and_then(whole) != whole(plot),
                "--out and --plot name the same file"
            );
        }
        let theatre = |source: &String| {
            let arena = tankard_roster::arena(source)?.arena;
            let rules = arena.defence().with_context(|| {
                format!("arena `{source}` has no interceptors; use `defence`, or a file with a [defence] table")
            })?;
            anyhow::Ok(Theatre { field: arena.field, rules: *rules })
        };
        Ok(Session::open(Request {
            seed: self.seed,
            fresh_seed: fresh_seed(),
            recipe: self.recipe,
            theatre: self.arena.as_ref().map(theatre).transpose()?,
            generations: self.generations,
            file: self.out.clone(),
            jobs: self.jobs.and_then(|jobs| NonZeroUsize::new(jobs.into())),
        })?)
    }
}

/// Trains to the end, with a bar on a terminal and ten lines in a log. Ctrl-C needs no handling,
/// since the file is always whole and recent.
fn headless(mut session: Session) -> anyhow::Result<Session> {
    let (all, template) = (session.generations(), "{bar:24} {msg}, {elapsed}");
    let bar = ProgressBar::new(all.into()).with_style(ProgressStyle::with_template(template)?);
    while !session.is_finished() {
        let rate = 100.0 * session.advance()?.champion;
        let done = session.training().history().len() as u32;
        let progress = format!("generation {done}/{all}: {rate:.1}% hits");
        if !stderr().is_terminal() && done.is_multiple_of(all.div_ceil(10)) {
            output::note(&progress);
        }
        bar.set_position(done.into());
        bar.set_message(progress);
    }
    bar.finish_and_clear();
    Ok(session)
}

fn stopped(session: &Session) -> String {
    let (done, all) = (session.training().history().len(), session.generations());
    let advice =
        if session.file().is_some() { "; the same command goes on from there" } else { "" };
    format!("stopped after generation {done} of {all}{advice}")
}

#[cfg(feature = "viewer")]
fn watch(session: Session) -> anyhow::Result<Session> {
    let screen = tankard_viewer::training::Nursery::new(session)?;
    let closed = tankard_viewer::window::show("Tankard: training", screen)
        .map_err(|error| anyhow::anyhow!("{error}; `tankard train --plot FILE.png` needs none"))?;
    Ok(closed.screen.finish()?)
}

#[cfg(not(feature = "viewer"))]
fn watch(_: Session) -> anyhow::Result<Session> {
    anyhow::bail!(
        "this Tankard was built without the `viewer` feature, so it has no window; \
         `tankard train --plot FILE.png` needs none"
    )
}
