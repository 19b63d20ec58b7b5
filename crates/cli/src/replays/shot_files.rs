//! Single shots as rows and as a plot. Angles are in degrees.

use std::borrow::Cow;

use serde::Serialize;
use tankard_lab::spreadsheet_text;
use tankard_plot::{Chart, Colour, Picture, Series};
use tankard_replay::shots::{GunSummary, Shot, ShotEnd};
use tankard_rules::geometry::Angle;
use tankard_rules::{BulletId, TankId};

use crate::output;

/// A plot shows this many guns, those that fired first in the order given.
const MOST_CHARTS: usize = 10;
/// More dots than this hide each other, so an even sample is drawn.
const MOST_DOTS: usize = 4000;

#[derive(Default, Serialize)]
pub(super) struct Row<'a> {
    round: u32,
    tick: u32,
    bullet: BulletId,
    shooter: Cow<'a, str>,
    shooter_tank: TankId,
    target: Cow<'a, str>,
    target_tank: TankId,
    distance: f64,
    power: f64,
    sideways_speed: f64,
    heading: f64,
    angle: f64,
    hit_from: Option<f64>,
    hit_to: Option<f64>,
    excess_lead: Option<f64>,
    outcome: &'static str,
}

/// A row with what a table has no room for.
#[derive(Serialize)]
pub(super) struct WholeRow<'a> {
    #[serde(flatten)]
    row: Row<'a>,
    ranges: Vec<[f64; 2]>,
}

/// To four decimals, which is finer than a replay.
fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4 + 0.0
}

fn degrees(angle: Angle) -> f64 {
    rounded(angle.to_degrees())
}

impl<'a> Row<'a> {
    pub(super) fn of(shot: &Shot, names: &'a [String]) -> Self {
        Self {
            round: shot.round,
            tick: shot.tick,
            bullet: shot.bullet,
            shooter: Cow::from(&names[shot.shooter.index()]),
            shooter_tank: shot.shooter,
            target: Cow::from(&names[shot.target.index()]),
            target_tank: shot.target,
            distance: rounded(shot.distance),
            power: shot.power,
            sideways_speed: rounded(shot.sideways_speed),
            heading: rounded(shot.heading.to_degrees()),
            angle: degrees(shot.aim()),
            hit_from: shot.range().map(|range| degrees(range.low)),
            hit_to: shot.range().map(|range| degrees(range.high)),
            excess_lead: shot.excess_lead().map(degrees),
            outcome: shot.end.name(),
        }
    }

    pub(super) fn with_ranges(self, shot: &Shot) -> WholeRow<'a> {
        let ranges = shot.ranges.iter().map(|range| [range.low, range.high].map(degrees));
        WholeRow { row: self, ranges: ranges.collect() }
    }
}

pub(super) fn csv<'a>(rows: impl Iterator<Item = Row<'a>>) -> anyhow::Result<Vec<u8>> {
    // The header is written by hand, so that a battle without shots has one too.
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    let columns = serde_json::to_value(Row::default())?;
    writer.write_record(columns.as_object().into_iter().flat_map(|columns| columns.keys()))?;
    for row in rows {
        writer.serialize(Row {
            shooter: spreadsheet_text(row.shooter),
            target: spreadsheet_text(row.target),
            ..row
        })?;
    }
    Ok(writer.into_inner()?)
}

pub(super) fn table<'a>(rows: impl Iterator<Item = Row<'a>>) -> String {
    let header = [
        "Round",
        "Tick",
        "Bullet",
        "Shooter",
        "Target",
        "Distance",
        "Power",
        "Sideways",
        "Fired",
        "Hits from",
        "to",
        "Outcome",
    ];
    let angle =
        |degrees: Option<f64>| degrees.map_or("-".to_owned(), |degrees| format!("{degrees:+.1}°"));
    let cells = |row: Row| {
        vec![
            row.round.to_string(),
            row.tick.to_string(),
            row.bullet.to_string(),
            row.shooter.into_owned(),
            row.target.into_owned(),
            format!("{:.0}", row.distance),
            format!("{:.2}", row.power),
            format!("{:+.1}", row.sideways_speed),
            angle(Some(row.angle)),
            angle(row.hit_from),
            angle(row.hit_to),
            row.outcome.to_owned(),
        ]
    };
    output::table(header, rows.map(cells))
}

/// One chart for each gun that fired.
pub(super) fn plot(guns: &[GunSummary], shots: &[Shot]) -> Picture {
    let charts = guns
        .iter()
        .filter(|gun| gun.overall.shots > 0)
        .take(MOST_CHARTS)
        .map(|gun| chart(gun, shots));
    charts.reduce(Picture::above).unwrap_or_else(|| empty_chart("No shots were fired").draw())
}

fn empty_chart(title: &str) -> Chart {
    Chart::new(
        title,
        "where the target turned out to be (degrees of lead)",
        "where the gun aimed (degrees of lead)",
    )
}

fn chart(gun: &GunSummary, shots: &[Shot]) -> Picture {
    let own = shots.iter().filter(|shot| gun.tanks.binary_search(&shot.shooter).is_ok());
    let dots: Vec<_> = (own.step_by(gun.overall.shots.div_ceil(MOST_DOTS)))
        .filter_map(|shot| {
            let lead = |angle| shot.as_lead(angle).unwrap_or(angle).to_degrees();
            Some((shot.end == ShotEnd::Hit, (lead(shot.ideal()?), lead(shot.aim()))))
        })
        .collect();
    let dots_of = |hit| dots.iter().filter(move |dot| dot.0 == hit).map(|dot| dot.1);
    let (least, most) = (dots.iter().map(|(_, (target, _))| *target))
        .fold((-5.0_f64, 5.0_f64), |(least, most), lead| (least.min(lead), most.max(lead)));
    empty_chart(&format!("{}: where it aimed, and where the target went", gun.name))
        .subtitle(&format!("It {}.", gun.finding))
        .with(Series::scatter("miss", dots_of(false)).coloured(Colour::ORANGE))
        .with(Series::scatter("hit", dots_of(true)).coloured(Colour::BLUE))
        .with(Series::guide("perfect aim", [(least, least), (most, most)]).coloured(Colour::INK))
        .draw()
}
