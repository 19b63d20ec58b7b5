//! The `compare` command, and the options and wording that `tune` shares with it.

use anyhow::ensure;
use serde::Serialize;
use tankard_engine::Side;
use tankard_lab::{Compared, Comparison, Ending, Measure, Verdict};

use super::batch::BatchArgs;
use super::{progress, wording};
use crate::{Global, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The bot that the verdict is about
    #[arg(value_name = "BOT")]
    first: String,
    /// The bot to measure it by
    #[arg(value_name = "BOT")]
    second: String,
    #[command(flatten)]
    test: TestArgs,
    /// Give up after this many battles, those of both bots together
    #[arg(long, value_name = "N", visible_alias = "battles", default_value_t = Comparison::MAX_BATTLES)]
    max_battles: u64,
    /// Play at least this many, for a narrower interval
    #[arg(long, value_name = "N", default_value_t = Comparison::MIN_BATTLES)]
    min_battles: u64,
}

#[derive(clap::Args)]
pub(super) struct TestArgs {
    /// The opponents: bots, a built-in set such as `sparring`, or a TOML file of bots
    #[arg(long, value_name = "BOT", required = true, num_args = 1..)]
    against: Vec<String>,
    /// What to go by [default: share, or damage on the range]
    #[arg(long, value_enum)]
    objective: Option<Objective>,
    /// A difference of fewer points than this counts as none
    #[arg(long, value_name = "POINTS", default_value_t = Comparison::MARGIN)]
    margin: f64,
    #[command(flatten)]
    pub(super) batch: BatchArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Objective {
    /// The part of the points
    Share,
    /// Hits for each shot
    #[value(alias = "hit_rate")]
    HitRate,
    /// Bullet damage per round
    Damage,
    /// Rounds won
    Survival,
}

impl TestArgs {
    /// The comparison that was asked for, and the sides to put to it.
    pub(super) fn read(
        &self,
        global: &Global,
        bots: &[String],
    ) -> anyhow::Result<(Comparison, Vec<Side>)> {
        for bot in bots {
            ensure!(
                global.roster.set(bot)?.is_none(),
                "`{bot}` is a set, and one bot or team is needed here; sets go after --against"
            );
        }
        let batch = self.batch.read(global, bots, &self.against, &[])?;
        let mut comparison = Comparison::new(batch.conditions, batch.against);
        comparison.margin = self.margin;
        comparison.measure = match self.objective {
            Some(Objective::Share) => Measure::Share,
            Some(Objective::HitRate) => Measure::HitRate,
            Some(Objective::Damage) => Measure::Damage,
            Some(Objective::Survival) => Measure::Survival,
            None => comparison.measure,
        };
        Ok((comparison, batch.bots))
    }
}

#[derive(Serialize)]
struct Json<'a> {
    bots: [&'a str; 2],
    seed: u64,
    objective: Measure,
    margin: f64,
    #[serde(flatten)]
    compared: &'a Compared,
}

impl Args {
    pub(super) fn run(self, global: &Global) -> anyhow::Result<()> {
        let (mut comparison, sides) = self.test.read(global, &[self.first, self.second])?;
        (comparison.min_battles, comparison.max_battles) = (self.min_battles, self.max_battles);
        let jobs = self.test.batch.jobs.count();
        let watched =
            progress::watched(jobs, |runner| comparison.run(&sides[0], &sides[1], runner))?;

        let (compared, bots) = (&watched.result, [&*sides[0].name, &*sides[1].name]);
        let usage = wording::health(&compared.health);
        if global.json {
            let Comparison { conditions, measure: objective, margin, .. } = comparison;
            output::print_json(&Json { bots, seed: conditions.seed, objective, margin, compared })?;
        } else {
            wording::print_parts([
                table(compared, bots),
                usage.join("\n"),
                verdict(&comparison, compared, bots),
                wording::tested(compared.battles, &comparison.conditions, compared.ending),
            ])?;
        }
        watched.exit_if_interrupted("");
        Ok(())
    }
}

pub(super) fn table(compared: &Compared, [first, second]: [&str; 2]) -> String {
    let rows = compared.opponents.iter().map(|row| {
        let difference = wording::signed(row.difference, row.interval);
        vec![
            row.name.clone(),
            format!("{:.2}", row.first),
            format!("{:.2}", row.second),
            difference,
        ]
    });
    output::table(["against", first, second, "difference"], rows)
}

pub(super) fn verdict(
    comparison: &Comparison,
    compared: &Compared,
    [first, second]: [&str; 2],
) -> String {
    let (label, margin, pairs) =
        (comparison.measure.label(), comparison.margin, compared.battles / 2);
    let by = wording::signed(compared.difference, compared.interval);
    let exceptions: Vec<_> = compared.exceptions().map(|row| row.name.as_str()).collect();
    let but = match exceptions.join("; ") {
        names if names.is_empty() => names,
        names => format!("\nBut it is the other way round against {names}."),
    };
    match (compared.verdict, compared.ending) {
        (Verdict::Better, _) => format!("Better: {first} leads {second}, at {by} in {label}.{but}"),
        (Verdict::Worse, _) => format!("Worse: {first} trails {second}, at {by} in {label}.{but}"),
        (_, Ending::Sure) => format!("No difference larger than {margin}: {by} in {label}."),
        (_, Ending::Identical) => format!(
            "No difference: they played all {pairs} pairs of battles alike, tick for tick. What \
             happens in under {:.1}% of battles could have been missed.",
            300.0 / pairs as f64
        ),
        (_, Ending::RanOut) => {
            format!("No difference found, but it ran out of battles: {by} in {label}.")
        }
        (_, Ending::Interrupted) => {
            format!("No difference found before the interruption: {by} in {label}.")
        }
    }
}
