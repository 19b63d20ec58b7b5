//! The `tune` command.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde_json::json;
use tankard_bot::Value;
use tankard_lab::{Axis, Comparison, Ending, Estimate, Sample, Survey, Tuned, Tuning, Verdict};
use tankard_plot::Format;

use super::compare::{self, TestArgs};
use super::{progress, wording};
use crate::{Global, files, output};

/// The width of a curve in the terminal, in characters.
const CURVE_WIDTH: f64 = 32.0;

type Param = (String, Option<RangeInclusive<f64>>);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The bot, with the values to start from, as in `gunner:lead=0.3`
    #[arg(value_name = "BOT")]
    bot: String,
    /// A parameter to tune, over its whole range or as in `lead=0.5..1.5`; `surf_*` is all that
    /// begin so [default: all]
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = param)]
    param: Vec<Param>,
    #[command(flatten)]
    test: TestArgs,
    /// The most battles to play, confirmation included [default: as many as suit the parameters]
    #[arg(long, value_name = "N", visible_alias = "battles")]
    budget: Option<u64>,
    /// Save the values in this file, for use as `BOT@FILE`
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Save the curve, the heat map or the course of the search as .svg or .png
    #[arg(long, value_name = "PICTURE")]
    plot: Option<PathBuf>,
}

fn param(text: &str) -> Result<Param, &'static str> {
    let Some((name, range)) = text.split_once('=') else { return Ok((text.to_owned(), None)) };
    let (from, to) = range.split_once("..").unwrap_or_default();
    match (from.parse(), to.trim_start_matches('=').parse()) {
        (Ok(from), Ok(to)) => Ok((name.to_owned(), Some(from..=to))),
        _ => Err("give a name, or a name and a range as in `lead=0.5..1.5`"),
    }
}

impl Args {
    pub(super) fn run(self, global: &Global) -> anyhow::Result<()> {
        self.plot.as_deref().map(Format::of).transpose()?;
        files::check(self.out.iter().chain(&self.plot), [])?;
        let (comparison, sides) = self.test.read(global, &[self.bot])?;
        let tuning = Tuning { comparison, params: self.param, budget: self.budget };
        let watched = progress::watched(self.test.batch.jobs.count(), |runner| {
            tuning.run(&sides[0], runner)
        })?;

        // The result is printed first, so that a full disk does not lose it.
        let (tuned, comparison) = (&watched.result, &tuning.comparison);
        let usage = wording::health(&tuned.confirmation.health);
        if global.json {
            output::print_json(&to_json(tuned, comparison))?;
        } else {
            let confirmed = tuned.confirmation.battles > 0;
            wording::print_parts([
                survey(tuned),
                values(tuned),
                if confirmed {
                    compare::table(&tuned.confirmation, ["top", "start"])
                } else {
                    String::new()
                },
                usage.join("\n"),
                conclusion(tuned, comparison),
                wording::tested(tuned.battles, &comparison.conditions, tuned.confirmation.ending),
            ])?;
        }
        if let Some(path) = &self.out {
            files::write(path, tankard_roster::parameter_file(&tuned.bot))?;
            output::note(format_args!(
                "saved: play it as {}@{}",
                tuned.bot.source(),
                path.display()
            ));
        }
        self.plot.map(|path| tuned.plot().save(&path)).transpose()?;
        watched.exit_if_interrupted("");
        Ok(())
    }
}

fn to_json(tuned: &Tuned, comparison: &Comparison) -> serde_json::Value {
    let named = |point: &[f64]| -> serde_json::Map<_, _> {
        let each = tuned.axes.iter().zip(point);
        each.map(|(axis, &place)| (axis.name.clone(), value_json(axis, place))).collect()
    };
    let start: Vec<_> = tuned.axes.iter().map(|axis| axis.start).collect();
    let mut object = json!(tuned.confirmation);
    object["best"] = named(if tuned.adopted { &tuned.top } else { &start }).into();
    object["start"] = named(&start).into();
    object["top"] = named(&tuned.top).into();
    object["bot"] = tuned.bot.spec().into();
    object["battles"] = tuned.battles.into();
    object["confirmation_battles"] = tuned.confirmation.battles.into();
    object["seed"] = comparison.conditions.seed.into();
    object["objective"] = json!(comparison.measure);
    match &tuned.survey {
        Survey::Search(generations) => object["generations"] = json!(generations),
        Survey::Sweep { samples, flat_top, .. } => {
            for (axis, ends) in tuned.axes.iter().zip(flat_top) {
                object["flat_top"][&axis.name] = json!(ends.map(|end| value_json(axis, end)));
            }
            let sample = |sample: &Sample| {
                let mut object = json!(sample);
                object["point"] = named(&sample.point).into();
                object
            };
            object["samples"] = samples.iter().map(sample).collect();
        }
    }
    object
}

fn value_json(axis: &Axis, place: f64) -> serde_json::Value {
    match axis.value(place) {
        Value::Number(number) if axis.whole => json!(number as i64),
        Value::Number(number) => json!(number),
        word => json!(word.to_string()),
    }
}

fn survey(tuned: &Tuned) -> String {
    let Survey::Sweep { grid, samples, .. } = &tuned.survey else { return String::new() };
    let table = match (&tuned.axes[..], &grid[..]) {
        _ if samples.is_empty() => return String::new(),
        ([across, up], [columns, rows]) => {
            let names = columns.iter().map(|&x| across.value(x).to_string());
            let row = |&y: &f64| {
                let means = columns.iter().map(|&x| tuned.mean_at(&[x, y]));
                let cells =
                    means.map(|mean| mean.map_or(String::new(), |mean| format!("{mean:.1}")));
                [up.value(y).to_string()].into_iter().chain(cells).collect()
            };
            let header = [format!("{} \\ {}", up.name, across.name)].into_iter().chain(names);
            output::table(header, rows.iter().rev().map(row))
        }
        _ => curve(tuned, samples),
    };
    format!("The search, in {}:\n{table}", tuned.measure.label())
}

/// A row for each value, with the overall curve drawn down the side.
fn curve(tuned: &Tuned, samples: &[Sample]) -> String {
    let (axis, opponents) = (&tuned.axes[0], &tuned.confirmation.opponents);
    let apart = if opponents.len() > 1 { opponents.len() } else { 0 };
    let ends = || samples.iter().flat_map(|sample| sample.overall.interval);
    let (least, most) = (ends().fold(f64::MAX, f64::min), ends().fold(f64::MIN, f64::max));
    let column = |value: f64| ((value - least) / (most - least) * CURVE_WIDTH).round() as usize;
    let cell = |estimate: &Estimate| {
        format!("{:.1} ±{:.1}", estimate.value, (estimate.interval[1] - estimate.interval[0]) / 2.0)
    };
    let row = |sample: &Sample| {
        let [low, high] = sample.overall.interval.map(column);
        let drawn = (0..=CURVE_WIDTH as usize).map(|at| match at {
            _ if at == column(sample.overall.value) => '●',
            _ if (low..=high).contains(&at) => '─',
            _ => ' ',
        });
        let marks = [(tuned.top[0], "top"), (axis.start, "start")];
        let marks: Vec<_> =
            marks.iter().filter(|mark| mark.0 == sample.point[0]).map(|mark| mark.1).collect();
        let figures = sample.opponents[..apart].iter().chain([&sample.overall]).map(cell);
        let value = axis.value(sample.point[0]).to_string();
        [value].into_iter().chain(figures).chain([drawn.collect(), marks.join(", ")]).collect()
    };
    let names = opponents[..apart].iter().map(|row| row.name.as_str());
    let header = [axis.name.as_str()].into_iter().chain(names).chain(["overall", "", ""]);
    output::table(header, samples.iter().map(row))
}

fn values(tuned: &Tuned) -> String {
    let flat_top = match &tuned.survey {
        Survey::Sweep { flat_top, .. } => &flat_top[..],
        Survey::Search(_) => &[],
    };
    let row = |(place, axis): (usize, &Axis)| {
        let flat =
            flat_top.get(place).map(|&[from, to]| match [from, to].map(|end| axis.value(end)) {
                [from, to] if from == to => "none".to_owned(),
                [from, to] => format!("{from} to {to}"),
            });
        let [start, top] = [axis.start, tuned.top[place]].map(|at| axis.value(at).to_string());
        [axis.name.clone(), start, top].into_iter().chain(flat).collect()
    };
    let header =
        ["parameter", "start", "top"].into_iter().chain(flat_top.first().map(|_| "flat top"));
    output::table(header, tuned.axes.iter().enumerate().map(row))
}

fn conclusion(tuned: &Tuned, comparison: &Comparison) -> String {
    let (confirmation, bot) = (&tuned.confirmation, tuned.bot.spec());
    if confirmation.ending == Ending::Interrupted && confirmation.verdict == Verdict::NoDifference {
        return format!("The best so far, not confirmed: {bot}");
    }
    if tuned.axes.iter().map(|axis| &axis.start).eq(&tuned.top) {
        return format!(
            "No difference: the search found nothing above the starting values.\nKeep {bot}"
        );
    }
    let verdict = compare::verdict(comparison, confirmation, ["the top", "the start"]);
    let advice = if tuned.adopted { "Use" } else { "Keep" };
    format!("On {} battles with fresh seeds:\n{verdict}\n{advice} {bot}", confirmation.battles)
}
