//! The `train` command.

mod marks;

use std::io::{IsTerminal, stderr};
use std::path::PathBuf;

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use tankard_engine::fresh_seed;
use tankard_training::{Exam, Recipe, Request, Theatre, Trainer, Training};

use crate::play::Jobs;
use crate::{Global, files, output};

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
    #[command(flatten)]
    jobs: Jobs,
}

fn recipes() -> impl TypedValueParser<Value = Recipe> {
    PossibleValuesParser::new(Recipe::ALL.map(Recipe::name))
        .map(|name| Recipe::ALL.into_iter().find(|one| one.name() == name).unwrap_or_default())
}

/// Help for an option whose default gives way to what a resumed training had.
fn defaulting(help: &str, default: impl std::fmt::Display) -> String {
    format!("{help} [default: {default}]")
}

impl Args {
    pub(crate) fn run(self, global: &Global) -> anyhow::Result<()> {
        let trainer = self.open()?;
        let resumed_at = trainer.training().history().len();
        if resumed_at > 0 {
            output::note(format_args!("resuming after generation {resumed_at}"));
        }
        let mut trainer = if self.watch { watch(trainer)? } else { headless(trainer)? };
        trainer.save()?;
        if !trainer.is_finished() {
            output::note(stopped(&trainer));
        }
        let exam = trainer.examine(self.launches as usize)?;
        if let Some(path) = &self.plot {
            trainer.training().plot(&exam).save(path)?;
        }
        if global.json {
            output::print_json(&marks::json(&trainer, &exam, resumed_at))
        } else {
            output::print(marks::text(&trainer, &exam))
        }
    }

    fn open(&self) -> anyhow::Result<Trainer> {
        self.plot.as_deref().map(tankard_plot::Format::of).transpose()?;
        files::check(&self.plot, &self.out)?;
        let theatre = |source: &String| {
            let arena = tankard_roster::arena(source)?.arena;
            let rules = arena.defence().with_context(|| {
                format!("arena `{source}` has no interceptors; use `defence`, or a file with a [defence] table")
            })?;
            anyhow::Ok(Theatre { field: arena.field, rules: *rules })
        };
        Ok(Trainer::open(Request {
            seed: self.seed,
            fresh_seed: fresh_seed(),
            recipe: self.recipe,
            theatre: self.arena.as_ref().map(theatre).transpose()?,
            generations: self.generations,
            file: self.out.clone(),
            jobs: self.jobs.count(),
        })?)
    }
}

/// Trains to the end, with a bar on a terminal and ten lines in a log. Ctrl-C needs no handling,
/// since the file is always whole and recent.
fn headless(mut trainer: Trainer) -> anyhow::Result<Trainer> {
    let (all, template) = (trainer.generations(), "{bar:24} {msg}, {elapsed}");
    let bar = ProgressBar::new(all.into()).with_style(ProgressStyle::with_template(template)?);
    while !trainer.is_finished() {
        let rate = 100.0 * trainer.advance()?.champion;
        let done = trainer.training().history().len() as u32;
        let progress = format!("generation {done}/{all}: {rate:.1}% hits");
        if !stderr().is_terminal() && done.is_multiple_of(all.div_ceil(10)) {
            output::note(&progress);
        }
        bar.set_position(done.into());
        bar.set_message(progress);
    }
    bar.finish_and_clear();
    Ok(trainer)
}

fn stopped(trainer: &Trainer) -> String {
    let (done, all) = (trainer.training().history().len(), trainer.generations());
    let advice =
        if trainer.file().is_some() { "; the same command goes on from there" } else { "" };
    format!("stopped after generation {done} of {all}{advice}")
}

#[cfg(feature = "viewer")]
fn watch(trainer: Trainer) -> anyhow::Result<Trainer> {
    let screen = tankard_viewer::training::Nursery::new(trainer)?;
    let closed = tankard_viewer::window::show("Tankard: training", screen)
        .map_err(|error| anyhow::anyhow!("{error}; `tankard train --plot FILE.png` needs none"))?;
    Ok(closed.screen.finish()?)
}

#[cfg(not(feature = "viewer"))]
fn watch(_: Trainer) -> anyhow::Result<Trainer> {
    anyhow::bail!(
        "this Tankard was built without the `viewer` feature, so it has no window; \
         `tankard train --plot FILE.png` needs none"
    )
}
