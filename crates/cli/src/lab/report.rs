//! The `report` command, and the tables and files that `tournament` shares with it.

use std::path::PathBuf;

use anyhow::bail;
use tankard_lab::{Pairing, Report};

use super::wording;
use crate::{Global, files, output};

/// A terminal has no room for a grid of more bots.
const MOST_IN_GRID: usize = 20;
const MOST_GAPS_NAMED: usize = 8;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files from `tankard tournament --out`, all of one tournament
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    exports: Exports,
}

#[derive(clap::Args)]
pub(super) struct Exports {
    /// Save one page with the ranking, a heat map of the pairings, and plots
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Save the ranking as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(self, global: &Global) -> anyhow::Result<()> {
        self.exports.check(&self.files)?;
        let report = Report::read(&self.files)?;
        for path in &report.torn {
            output::note(format_args!("warning: the last line of {} was cut off", path.display()));
        }
        self.exports.present(&report, global)
    }
}

impl Exports {
    /// Makes sure that the files can be written, and that no results would be lost under them.
    pub(super) fn check(&self, results: &[PathBuf]) -> anyhow::Result<()> {
        let exports = || self.html.iter().chain(&self.csv);
        if let Some(path) =
            exports().find(|path| path.extension().is_some_and(|end| end == "jsonl"))
        {
            bail!(
                "{} is named like a results file; give the page or the CSV another name",
                path.display()
            );
        }
        files::check(exports(), results)
    }

    pub(super) fn present(&self, report: &Report, global: &Global) -> anyhow::Result<()> {
        let usage = wording::health(&report.health).join("\n");
        if global.json {
            output::print_json(report)?;
        } else if report.ranking.is_empty() {
            output::print(summary(report))?;
        } else {
            let (header, rows) = report.table();
            let pairings =
                if report.settings.challenge { challenges(report) } else { grid(report) };
            wording::print_parts([output::table(header, rows), pairings, usage, summary(report)])?;
        }
        self.html.iter().try_for_each(|path| files::write(path, report.html()))?;
        self.csv.iter().try_for_each(|path| files::write(path, report.csv()))
    }
}

fn grid(report: &Report) -> String {
    let opponents = report.opponents();
    if opponents.len() > MOST_IN_GRID {
        return "The pairings of this many bots are in --json and --html.".to_owned();
    }
    let title = if report.settings.range { "damage to" } else { "share against" };
    let column = |name: &&str| {
        let place = report.ranking.iter().position(|bot| bot.name == *name);
        place.map_or_else(|| (*name).to_owned(), |place| (place + 1).to_string())
    };
    let rows = (1..).zip(&report.ranking).zip(report.grid()).map(|((place, bot), values)| {
        let cell = |value: f64| if value.is_nan() { String::new() } else { format!("{value:.1}") };
        [place.to_string(), bot.name.clone()]
            .into_iter()
            .chain(values.into_iter().map(cell))
            .collect()
    });
    let header = [String::new(), title.to_owned()].into_iter().chain(opponents.iter().map(column));
    output::table(header, rows)
}

/// Each challenger's pairings, and then its worst battles.
fn challenges(report: &Report) -> String {
    let row = |pairing: &Pairing| {
        let [low, high] = pairing.interval;
        vec![
            pairing.opponent.clone(),
            format!("{:.1} [{low:.1}, {high:.1}]", pairing.share),
            format!("{:.1}", pairing.survival),
            pairing.hit_rate.map_or("-".to_owned(), |rate| format!("{rate:.1}")),
            format!("{:.1}", pairing.damage),
        ]
    };
    let each = report.ranking.iter().zip(report.pairings.chunk_by(|a, b| a.bot == b.bot));
    let parts = each.map(|(bot, pairings)| {
        let title = format!("{} against", bot.name);
        let header = [&*title, "share", "survival", "hit rate", "damage per round"];
        let worst =
            bot.worst.iter().map(|battle| format!("\n{:5.1}%  {}", battle.share, battle.command));
        let table = output::table(header, pairings.iter().map(row));
        format!("{table}\n\nThe worst battles of {}:{}", bot.name, worst.collect::<String>())
    });
    parts.collect::<Vec<_>>().join("\n\n")
}

fn summary(report: &Report) -> String {
    let settings = &report.settings;
    let mut lines =
        vec![wording::played(report.battles, settings.rounds, &settings.arena, settings.seed)];
    if report.duplicates > 0 {
        lines.push(format!("Duplicates dropped: {}.", report.duplicates));
    }
    if !report.missing.is_empty() {
        let gap = |&[first, last]: &[u64; 2]| {
            if first == last { first.to_string() } else { format!("{first} to {last}") }
        };
        let gaps: Vec<_> = report.missing.iter().take(MOST_GAPS_NAMED).map(gap).collect();
        let more = if report.missing.len() > gaps.len() { " and more" } else { "" };
        let (lacking, planned) = (report.planned - report.battles, report.planned);
        lines.push(format!(
            "Missing: {lacking} of {planned} battles, numbered {}{more}.",
            gaps.join(", ")
        ));
    }
    lines.join("\n")
}
