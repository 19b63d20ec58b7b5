//! The `[[outposts]]` and `[outpost_rules]` tables.

use serde::Deserialize;
use tankard_rules::geometry::Circle;
use tankard_rules::{Arena, Field, Obstacle, Outpost, OutpostRules};
use toml::Spanned;

use super::file::MAX_TICKS;
use super::map;
use crate::values::{Number, Pair};
use crate::{Document, Error};

const MAX_OUTPOSTS: usize = 100;
const DEFAULT_DOCKS: u32 = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OutpostTable {
    position: Pair,
    radius: Number,
    docks: Option<Number>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OutpostRulesTable {
    docking_ticks: Option<Number>,
    points_per_tick: Option<Number>,
    respawn_work: Option<Number>,
    victory_points: Option<Number>,
    tick_limit: Option<Number>,
}

pub(super) fn read(
    doc: &Document,
    tables: &[Spanned<OutpostTable>],
    rules: Option<&OutpostRulesTable>,
    field: Field,
    obstacles: &[Obstacle],
) -> Result<OutpostRules, Error> {
    doc.at_most("outposts", tables, MAX_OUTPOSTS)?;
    if let [only] = tables {
        let message =
            "with one outpost the first tank to dock would hold them all and win; add another";
        return Err(doc.error(only.span(), message));
    }
    let mut outposts: Vec<Outpost> = Vec::new();
    for table in tables.iter().map(Spanned::get_ref) {
        let centre = doc.pair("position", &table.position)?;
        let body = Circle { centre, radius: doc.number("radius", &table.radius, 10.0..=1000.0)? };
        map::check_inside(doc, &table.position, Obstacle::Circle(body), field)?;
        let mut solids = obstacles
            .iter()
            .copied()
            .chain(outposts.iter().map(|other| Obstacle::Circle(other.body)));
        if let Some(solid) =
            solids.find(|solid| solid.nearest_to(centre).distance(centre) < body.radius)
        {
            let message = format!(
                "this outpost overlaps the solid at {}; move them apart",
                solid.bounds().centre()
            );
            return Err(doc.error(table.position.span(), message));
        }
        let docks =
            doc.whole_or("docks", &table.docks, 1..=Arena::MAX_TANKS as u32, DEFAULT_DOCKS)?;
        outposts.push(Outpost { body, docks });
    }
    let (unset, usual) = (OutpostRulesTable::default(), OutpostRules::default());
    let table = rules.unwrap_or(&unset);
    Ok(OutpostRules {
        outposts,
        docking_ticks: doc.whole_or(
            "docking_ticks",
            &table.docking_ticks,
            1..=MAX_TICKS,
            usual.docking_ticks,
        )?,
        points_per_tick: doc.number_or(
            "points_per_tick",
            &table.points_per_tick,
            0.0..=1000.0,
            usual.points_per_tick,
        )?,
        respawn_work: doc.whole_or(
            "respawn_work",
            &table.respawn_work,
            1..=MAX_TICKS,
            usual.respawn_work,
        )?,
        victory_points: doc.number_or(
            "victory_points",
            &table.victory_points,
            0.0..=1e6,
            usual.victory_points,
        )?,
        tick_limit: doc.whole_or(
            "tick_limit",
            &table.tick_limit,
            1..=MAX_TICKS,
            usual.tick_limit,
        )?,
    })
}
