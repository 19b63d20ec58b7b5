//! Spawns and obstacles, and the checks that a map can be played on.

use std::ops::Range;

use serde::Deserialize;
use tankard_rules::geometry::{Circle, Heading, Rect, Vec2};
use tankard_rules::tank::{HALF_SIZE, SIZE, hit_box};
use tankard_rules::{Arena, Field, Obstacle, Random, SideId, Spawn};
use toml::Spanned;

use crate::values::{Number, Pair};
use crate::{Document, Error};

const MAX_OBSTACLES: usize = 10_000;
/// Obstacles may overlap, but together cover the field at most this many times.
const MAX_LAYERS: f64 = 4.0;
/// One in this many places must have room for a tank, or random starts would take too long to find.
const OPEN_ONE_IN: usize = 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SpawnTable {
    position: Pair,
    heading: Option<Number>,
    side: Option<Number>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ObstacleTable {
    position: Pair,
    radius: Option<Number>,
    size: Option<Pair>,
}

pub(super) fn spawns(
    doc: &Document,
    tables: &[Spanned<SpawnTable>],
    arena: &Arena,
) -> Result<Vec<Spawn>, Error> {
    doc.at_most("spawns", tables, Arena::MAX_TANKS)?;
    let mut spawns = Vec::new();
    for table in tables.iter().map(Spanned::get_ref) {
        let position = doc.pair("position", &table.position)?;
        if let Some(problem) = spawn_problem(position, &spawns, arena) {
            return Err(
                doc.error(table.position.span(), format!("the spawn at {position} {problem}"))
            );
        }
        let heading =
            Heading::degrees(doc.number_or("heading", &table.heading, -360.0..=360.0, 0.0)?);
        let side =
            table.side.as_ref().map(|side| doc.whole("side", side, 1..=Arena::MAX_TANKS as u32));
        spawns.push(Spawn {
            position,
            heading,
            side: side.transpose()?.map(|side| SideId(side - 1)),
        });
    }
    Ok(spawns)
}

fn spawn_problem(position: Vec2, earlier: &[Spawn], arena: &Arena) -> Option<String> {
    let Field { width, height } = arena.field;
    if !arena.field.room().contains(position) {
        let rule = format!("a tank's centre must be at least {HALF_SIZE} inside each wall");
        return Some(format!("is outside the {width} x {height} field; {rule}"));
    }
    if let Some(other) =
        earlier.iter().find(|other| hit_box(other.position).overlaps(hit_box(position)))
    {
        return Some(format!(
            "is on the spawn at {}; keep them {SIZE} apart in x or y",
            other.position
        ));
    }
    let solid = arena.solids().find(|solid| solid.blocks_tank_at(position))?;
    Some(format!("is in the solid at {}; a tank is {SIZE} x {SIZE}", solid.bounds().centre()))
}

pub(super) fn obstacles(
    doc: &Document,
    tables: &[Spanned<ObstacleTable>],
    field: Field,
) -> Result<Vec<Obstacle>, Error> {
    doc.at_most("obstacles", tables, MAX_OBSTACLES)?;
    let mut area_left = MAX_LAYERS * field.width * field.height;
    let read = |table: &Spanned<ObstacleTable>| {
        let obstacle = shape(doc, table)?;
        check_inside(doc, &table.get_ref().position, obstacle, field)?;
        area_left -= obstacle.bounds().size().element_product();
        if area_left < 0.0 {
            let message = format!(
                "the obstacles cover the field more than {MAX_LAYERS} times; remove the hidden ones"
            );
            return Err(doc.error(table.span(), message));
        }
        Ok(obstacle)
    };
    tables.iter().map(read).collect()
}

fn shape(doc: &Document, table: &Spanned<ObstacleTable>) -> Result<Obstacle, Error> {
    let ObstacleTable { position, radius, size } = table.get_ref();
    let centre = doc.pair("position", position)?;
    match (radius, size) {
        (Some(radius), None) => Ok(Obstacle::Circle(Circle {
            centre,
            radius: doc.number("radius", radius, 1.0..=Field::MAX_SIDE)?,
        })),
        (None, Some(pair)) => match doc.pair("size", pair)? {
            size if size.min_element() >= 1.0 => {
                Ok(Obstacle::Rect(Rect::spanning(centre - size / 2.0, centre + size / 2.0)))
            }
            _ => Err(doc.error(pair.span(), "`size` must be at least [1, 1]")),
        },
        _ => Err(doc
            .error(table.span(), "an obstacle needs either `radius` or `size = [width, height]`")),
    }
}

pub(super) fn check_inside(
    doc: &Document,
    position: &Pair,
    solid: Obstacle,
    field: Field,
) -> Result<(), Error> {
    let (Rect { min, max }, Field { width, height }) = (solid.bounds(), field);
    if field.bounds().contains(min) && field.bounds().contains(max) {
        return Ok(());
    }
    let message = format!(
        "this shape reaches from {min} to {max}, outside the {width} x {height} field; `position` is its centre"
    );
    Err(doc.error(position.span(), message))
}

pub(super) fn check_open_ground(
    doc: &Document,
    span: Range<usize>,
    arena: &Arena,
) -> Result<(), Error> {
    const ENOUGH: usize = 100;
    let (mut random, area) = (Random::new(0), arena.field.bounds().grown(-SIZE));
    let places = (0..ENOUGH * OPEN_ONE_IN).map(|_| random.point(area));
    let open = places.filter(|&place| !arena.solids().any(|solid| solid.blocks_tank_at(place)));
    if open.take(ENOUGH).count() == ENOUGH {
        return Ok(());
    }
    let percent = 100 / OPEN_ONE_IN;
    Err(doc.error(
        span,
        format!("a tank fits on less than {percent}% of the field; remove or shrink obstacles"),
    ))
}
