use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tankard_engine::{Entrant, Side, Suggestion};

use crate::spec::{self, Spec};
use crate::{BOTS, Error, Options, external, parameters};

/// Finds bots by what the user typed. Each crate or file is loaded once.
#[derive(Debug, Default)]
pub struct Roster {
    options: Options,
    loaded: Mutex<BTreeMap<String, Entrant>>,
}

impl Roster {
    /// A roster that runs bots from outside in this way.
    pub fn new(options: Options) -> Self {
        Self { options, loaded: Mutex::default() }
    }

    /// One bot, such as `gunner:lead=0.9,power=2` or `./my-bot@best.toml`. Settings after `:` win
    /// over those in a file, and a built-in name wins over a folder of that name.
    pub fn entrant(&self, text: &str) -> Result<Entrant, Error> {
        self.entrant_from(Path::new(""), text)
    }

    fn entrant_from(&self, folder: &Path, text: &str) -> Result<Entrant, Error> {
        let spec = Spec::parse(text)?;
        let mut entrant = self.find(folder, spec.source)?;
        if let Some(file) = spec.file {
            entrant = parameters::set_from_file(entrant, &folder.join(file))?;
        }
        for (name, value) in spec.settings {
            entrant = parameters::set(entrant, name, value, folder)?;
        }
        entrant.check()?;
        Ok(entrant.labelled(text))
    }

    /// One bot, or a team such as `gunner+walls`.
    pub fn side(&self, text: &str) -> Result<Side, Error> {
        self.side_from(Path::new(""), text)
    }

    /// As [`Self::side`], with paths that start from `folder`.
    pub(crate) fn side_from(&self, folder: &Path, text: &str) -> Result<Side, Error> {
        let members = spec::members(text).into_iter().map(|bot| self.entrant_from(folder, bot));
        Ok(Side::team(members.collect::<Result<Vec<_>, _>>()?))
    }

    /// Makes a bot known under its source, such as the `human` seat of a live window.
    pub fn admit(&self, entrant: Entrant) {
        self.loaded().insert(entrant.source().to_owned(), entrant);
    }

    fn loaded(&self) -> MutexGuard<'_, BTreeMap<String, Entrant>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn find(&self, folder: &Path, source: &str) -> Result<Entrant, Error> {
        if let Some(bot) = BOTS.iter().find(|bot| bot.name == source) {
            return Ok(bot.entrant()?);
        }
        let source = &folder.join(source).display().to_string();
        if let Some(entrant) = self.loaded().get(source) {
            return Ok(entrant.clone());
        }
        if source == "human" {
            return Err(Error::HumanUnwatched);
        }
        if !Path::new(source).exists() {
            let suggestion = Suggestion::new(source, BOTS.iter().map(|bot| bot.name));
            return Err(Error::UnknownBot { name: source.to_owned(), suggestion });
        }
        let entrant = external::load(source, &self.options)?;
        self.admit(entrant.clone());
        Ok(entrant)
    }
}
