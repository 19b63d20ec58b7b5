//! Lists of bots: the built-in opponent sets, and the files that hold a set or a whole tournament.

use std::num::NonZeroU32;
use std::path::Path;

use serde::Deserialize;
use tankard_engine::{Side, Venue};
use toml::Spanned;

use crate::spec::{self, Spec};
use crate::{ARENAS, Document, Error, Roster};

/// The name and the text of each built-in set.
pub const SETS: &[(&str, &str)] = &[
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
    rounds: Option<Spanned<f64>>,
    battles: Option<Spanned<f64>>,
    seed: Option<u64>,
    team_size: Option<Spanned<f64>>,
    group_size: Option<Spanned<f64>>,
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
        let count = |number: Option<Spanned<f64>>| {
            let whole = |number: Spanned<f64>| {
                let count = NonZeroU32::new(*number.get_ref() as u32).map(NonZeroU32::get);
                count.filter(|&count| f64::from(count) == *number.get_ref()).ok_or_else(|| {
                    document.error(number.span(), "this must be a whole number, 1 or more")
                })
            };
            number.map(whole).transpose()
        };
        Ok(BotSet {
            venue: file.arena.map(venue).transpose()?,
            rounds: count(file.rounds)?,
            battles: count(file.battles)?,
            seed: file.seed,
            team_size: count(file.team_size)?,
            group_size: count(file.group_size)?,
            bots: sides(file.bots.get_ref())?,
            against: sides(&file.against)?,
        })
    }

    fn sides_from(&self, folder: &Path, text: &str) -> Result<Vec<Side>, Error> {
        if let Some(document) = built_in(text) {
            return Ok(self.read_set(&document)?.bots);
        }
        let members = spec::members(text).into_iter().map(|bot| self.entrant_from(folder, bot));
        Ok(vec![Side::team(members.collect::<Result<Vec<_>, _>>()?)])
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
