//! The `shots` command.

use std::path::PathBuf;

use anyhow::Context;
use serde::Serialize;
use serde_json::{Value, json};
use tankard_replay::shots::{self, Band, GunSummary};

use super::{ReplayFile, shot_files};
use crate::{Global, files, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    file: ReplayFile,
    /// Plot where each target was against where the gun aimed, as .svg or .png
    #[arg(long, value_name = "PICTURE")]
    plot: Option<PathBuf>,
    /// Write every shot to a CSV file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Print every shot, before the summary
    #[arg(long)]
    list: bool,
    /// Only this round
    #[arg(long, value_name = "R")]
    round: Option<u32>,
}

#[derive(Serialize)]
struct Report<'a> {
    seed: u64,
    rounds: u32,
    bots: Vec<Value>,
    shots: Vec<shot_files::WholeRow<'a>>,
}

impl Args {
    pub(crate) fn run(self, global: &Global) -> anyhow::Result<()> {
        self.plot.as_deref().map(tankard_plot::Format::of).transpose()?;
        files::check(self.plot.iter().chain(&self.csv), [&self.file.path])?;
        let mut replay = self.file.open()?;
        let rounds = self.round.map_or(1..=replay.rounds(), |round| round..=round);
        let shots =
            shots::of_rounds(&mut replay, rounds.clone()).with_context(|| self.file.name())?;
        let info = replay.info();
        if info.arena.defence().is_some() {
            output::note(
                "warning: a defence battle has no guns, and its interceptors do not count as shots",
            );
        }
        let (guns, names) = (shots::summarise(info, &shots), tankard_replay::tank_names(info));
        let rows = || shots.iter().map(|shot| shot_files::Row::of(shot, &names));

        if let Some(path) = &self.csv {
            files::write(path, shot_files::csv(rows())?)?;
        }
        if let Some(path) = &self.plot {
            shot_files::plot(&guns, &shots).save(path)?;
        }
        if global.json {
            return output::print_json(&Report {
                seed: info.seed,
                rounds: rounds.count() as u32,
                bots: guns.iter().map(as_json).collect(),
                shots: rows().zip(&shots).map(|(row, shot)| row.with_ranges(shot)).collect(),
            });
        }
        if self.list {
            output::print(format_args!("{}\n", shot_files::table(rows())))?;
        }
        output::print(table(&guns))?;
        output::print("\nHit rates by distance, with the number of shots in brackets.\n")?;
        guns.iter().try_for_each(|gun| output::print(format_args!("{} {}.", gun.name, gun.finding)))
    }
}

fn table(guns: &[GunSummary]) -> String {
    let title = |band: &Band| match band.to {
        f64::INFINITY => format!("{}+", band.from),
        to => format!("{}-{to}", band.from),
    };
    let bands = guns.iter().take(1).flat_map(|gun| &gun.bands).map(title);
    let header =
        ["Bot", "Shots", "Hit rate", "95% interval"].map(String::from).into_iter().chain(bands);
    let row = |gun: &GunSummary| {
        let or_dash = |cell: Option<String>| cell.unwrap_or_else(|| "-".to_owned());
        let band = |band: &Band| {
            or_dash(band.hit_rate().map(|rate| format!("{:.0}% ({})", 100.0 * rate, band.shots)))
        };
        let interval = gun.overall.interval().map(|ends| ends.map(|end| 100.0 * end));
        let overall = [
            gun.name.clone(),
            gun.overall.shots.to_string(),
            or_dash(gun.overall.hit_rate().map(|rate| format!("{:.1}%", 100.0 * rate))),
            or_dash(interval.map(|[low, high]| format!("{low:.1}-{high:.1}%"))),
        ];
        overall.into_iter().chain(gun.bands.iter().map(band)).collect()
    };
    output::table(header, guns.iter().map(row))
}

fn as_json(gun: &GunSummary) -> Value {
    let band = |band: &Band| {
        json!({
            "from": band.from, "to": band.to, "shots": band.shots, "hits": band.hits,
            "hit_rate": band.hit_rate(), "interval": band.interval(),
        })
    };
    json!({
        "name": gun.name,
        "tanks": gun.tanks,
        "shots": gun.overall.shots,
        "hits": gun.overall.hits,
        "hit_rate": gun.overall.hit_rate(),
        "interval": gun.overall.interval(),
        "by_distance": gun.bands.iter().map(band).collect::<Vec<_>>(),
        "excess_lead": gun.excess_lead.map(|lead| {
            json!({ "mean": lead.mean, "margin": lead.margin, "spread": lead.spread, "shots": lead.shots })
        }),
        "finding": gun.finding.to_string(),
    })
}
