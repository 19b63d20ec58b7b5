//! Lists of bots: the built-in opponent sets, and the files that hold a set or a whole tournament.

use std::path::Path;

use serde::Deserialize;
use tankard_engine::{Battle, Side, Venue};
use tankard_rules::Arena;
use toml::Spanned;

use crate::spec::Spec;
use crate::values::Number;
use crate::{ARENAS, Document, Error, Roster};

/// The name and the text of each built-in set.
const SETS: &[(&str, &str)] = &[
    ("sparring", include_str!("../sets/sparring.toml")),
    ("ladder", include_str!("../sets/ladder.toml")),
];

/// What a set or a tournament file holds. A plain set has only `bots`.
#[derive(Clone, Debug, Default)]
pub struct BotSet {
    /// The bots or teams.
    pub bots: Vec<Side>,
    /// The field, if `bots` are challengers.
    pub against: Vec<Side>,
    /// Where they play.
    pub venue: Option<Venue>,
    /// Rounds in a battle.
    pub rounds: Option<u32>,
    /// Battles for each pairing.
    pub battles: Option<u32>,
    /// The seed.
    pub seed: Option<u64>,
    /// Tanks on a side.
    pub team_size: Option<u32>,
    /// Sides in a battle.
    pub group_size: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    bots: Spanned<Vec<Spanned<String>>>,
    #[serde(default)]
    against: Vec<Spanned<String>>,
    arena: Option<Spanned<String>>,
    rounds: Option<Number>,
    battles: Option<Number>,
    seed: Option<u64>,
    team_size: Option<Number>,
    group_size: Option<Number>,
}

impl Roster {
    /// The built-in set or the `.toml` file that `text` names, or nothing if it names a bot. Paths
    /// in a file start from the file's folder.
    pub fn set(&self, text: &str) -> Result<Option<BotSet>, Error> {
        let is_file =
            Path::new(text).extension().is_some_and(|end| end.eq_ignore_ascii_case("toml"))
                && Spec::parse(text).is_ok_and(|spec| spec.source == text);
        let document = match built_in(text) {
            Some(document) => document,
            None if is_file => Document::read(Path::new(text))?,
            None => return Ok(None),
        };
        self.read_set(&document).map(Some)
    }

    fn read_set(&self, document: &Document) -> Result<BotSet, Error> {
        let file: File = document.parse()?;
        let folder = document.path().parent().unwrap_or(Path::new(""));
        if file.bots.get_ref().is_empty() {
            return Err(document.error(file.bots.span(), "`bots` needs at least one bot"));
        }
        let sides = |names: &[Spanned<String>]| -> Result<Vec<Side>, Error> {
            let each = names.iter().map(|name| {
                self.sides_from(folder, name.get_ref())
                    .map_err(|error| document.error(name.span(), error))
            });
            Ok(each.collect::<Result<Vec<_>, _>>()?.concat())
        };
        let venue = |name: Spanned<String>| {
            let known = ARENAS.iter().any(|arena| arena.name == name.get_ref());
            let folder = if known { Path::new("") } else { folder };
            crate::arena(&folder.join(name.get_ref()).display().to_string())
                .map_err(|error| document.error(name.span(), error))
        };
        let count = |key, number: Option<Number>, range| {
            number.map(|number| document.whole(key, &number, range)).transpose()
        };
        let most_tanks = Arena::MAX_TANKS as u32;
        Ok(BotSet {
            venue: file.arena.map(venue).transpose()?,
            rounds: count("rounds", file.rounds, 1..=Battle::MAX_ROUNDS)?,
            battles: count("battles", file.battles, 1..=u32::MAX)?,
            seed: file.seed,
            team_size: count("team_size", file.team_size, 1..=most_tanks)?,
            group_size: count("group_size", file.group_size, 2..=most_tanks)?,
            bots: sides(file.bots.get_ref())?,
            against: sides(&file.against)?,
        })
    }

    fn sides_from(&self, folder: &Path, text: &str) -> Result<Vec<Side>, Error> {
        if let Some(document) = built_in(text) {
            return Ok(self.read_set(&document)?.bots);
        }
        Ok(vec![self.side_from(folder, text)?])
    }
}

fn built_in(name: &str) -> Option<Document> {
    SETS.iter().find(|set| set.0 == name).map(|&(name, text)| Document::new(name, text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_set_loads_and_no_bot_has_its_name() {
        let roster = Roster::default();
        for (name, _) in SETS {
            assert!(roster.set(name).unwrap().unwrap().bots.len() > 1);
            assert!(roster.entrant(name).is_err());
        }
    }
}
