//! The top level of an arena file.

use serde::Deserialize;
use tankard_rules::{Arena, Field, Mode, Obstacle};
use toml::Spanned;

use super::defence::DefenceTable;
use super::map::{self, ObstacleTable, SpawnTable};
use super::missiles::MissileTable;
use super::outposts::{self, OutpostRulesTable, OutpostTable};
use crate::values::Number;
use crate::{Document, Error};

/// The longest that anything in an arena can be set to last.
pub(super) const MAX_TICKS: u32 = 1_000_000;
const MAX_NAME_CHARS: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ArenaFile {
    name: Option<Spanned<String>>,
    width: Number,
    height: Number,
    gun_cooling_rate: Option<Number>,
    inactivity_ticks: Option<Number>,
    mode: Option<Spanned<ModeName>>,
    #[serde(default)]
    spawns: Vec<Spanned<SpawnTable>>,
    #[serde(default)]
    obstacles: Vec<Spanned<ObstacleTable>>,
    #[serde(default)]
    outposts: Vec<Spanned<OutpostTable>>,
    outpost_rules: Option<Spanned<OutpostRulesTable>>,
    missiles: Option<MissileTable>,
    defence: Option<Spanned<DefenceTable>>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum ModeName {
    Classic,
    Range,
    Outposts,
    Defence,
}

pub(super) fn read(doc: &Document) -> Result<Arena, Error> {
    let file: ArenaFile = doc.parse()?;
    let defaults = Arena::default();
    let side =
        |key, number| doc.whole(key, number, Field::MIN_SIDE as u32..=Field::MAX_SIDE as u32);
    let field = Field {
        width: side("width", &file.width)?.into(),
        height: side("height", &file.height)?.into(),
    };
    let obstacles = map::obstacles(doc, &file.obstacles, field)?;
    let mode = mode(doc, &file, field, &obstacles)?;
    let inactivity_ticks = match &mode {
        // The tick limit ends a quiet round there, and the drain would punish docking.
        Mode::Outposts(rules) => rules.tick_limit,
        _ => defaults.inactivity_ticks,
    };
    let cooling = defaults.gun_cooling_rate;
    let mut arena = Arena {
        name: name(doc, &file)?,
        field,
        gun_cooling_rate: doc.number_or(
            "gun_cooling_rate",
            &file.gun_cooling_rate,
            0.1..=10.0,
            cooling,
        )?,
        inactivity_ticks: doc.whole_or(
            "inactivity_ticks",
            &file.inactivity_ticks,
            1..=MAX_TICKS,
            inactivity_ticks,
        )?,
        spawns: Vec::new(),
        obstacles,
        mode,
        missiles: file.missiles.as_ref().map(|table| table.read(doc)).transpose()?,
    };
    arena.spawns = map::spawns(doc, &file.spawns, &arena)?;
    let last_solid =
        file.obstacles.last().map(Spanned::span).or(file.outposts.last().map(Spanned::span));
    last_solid.map_or(Ok(()), |span| map::check_open_ground(doc, span, &arena))?;
    Ok(arena)
}

fn name(doc: &Document, file: &ArenaFile) -> Result<String, Error> {
    let Some(name) = &file.name else {
        return Ok(doc.path().file_stem().unwrap_or_default().to_string_lossy().into_owned());
    };
    let text = name.get_ref();
    if !(1..=MAX_NAME_CHARS).contains(&text.chars().count()) || text.contains(char::is_control) {
        return Err(doc.error(
            name.span(),
            format!("`name` must be 1 to {MAX_NAME_CHARS} characters on one line"),
        ));
    }
    Ok(text.clone())
}

/// Outposts imply their mode.
fn mode(
    doc: &Document,
    file: &ArenaFile,
    field: Field,
    obstacles: &[Obstacle],
) -> Result<Mode, Error> {
    let named = file.mode.as_ref().map(|mode| (*mode.get_ref(), mode.span()));
    if let Some(defence) = &file.defence {
        let tank_things = file.spawns.len() + file.obstacles.len() + file.outposts.len() > 0
            || file.outpost_rules.is_some()
            || file.missiles.is_some();
        if tank_things || named.is_some_and(|(name, _)| name != ModeName::Defence) {
            let message =
                "a defence arena has no other mode, and no spawns, obstacles, outposts or missiles";
            return Err(doc.error(defence.span(), message));
        }
        return defence.get_ref().read(doc).map(Mode::Defence);
    }
    let needs_outposts = "this needs two or more [[outposts]] tables, with `position` and `radius`";
    match (named, file.outposts.is_empty(), &file.outpost_rules) {
        (None | Some((ModeName::Outposts, _)), false, rules) => {
            let rules = rules.as_ref().map(Spanned::get_ref);
            Ok(Mode::Outposts(outposts::read(doc, &file.outposts, rules, field, obstacles)?))
        }
        (Some((_, span)), false, _) => {
            Err(doc.error(span, "an arena with outposts has `mode = \"outposts\"`"))
        }
        (_, true, Some(rules)) => Err(doc.error(rules.span(), needs_outposts)),
        (Some((ModeName::Outposts, span)), true, None) => Err(doc.error(span, needs_outposts)),
        (Some((ModeName::Defence, span)), true, None) => {
            Err(doc.error(span, "this needs a [defence] table, which may be empty"))
        }
        (Some((ModeName::Range, _)), true, None) => Ok(Mode::Range),
        (None | Some((ModeName::Classic, _)), true, None) => Ok(Mode::Classic),
    }
}
