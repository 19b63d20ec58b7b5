//! Arenas by name or from a file.

mod defence;
mod file;
mod map;
mod missiles;
mod outposts;

use std::path::Path;
use std::sync::Arc;

use tankard_engine::{Suggestion, Venue};

use crate::{Document, Error};

/// An arena that every command knows by name.
#[derive(Clone, Copy, Debug)]
pub struct BuiltInArena {
    /// What to type.
    pub name: &'static str,
    /// Its file.
    pub text: &'static str,
}

macro_rules! built_in {
    ($($name:literal),*) => {
        &[$(BuiltInArena { name: $name, text: include_str!(concat!("../../arenas/", $name, ".toml")) }),*]
    };
}

/// Every built-in arena.
pub const ARENAS: &[BuiltInArena] = built_in![
    "classic", "melee", "team", "range", "pillars", "fort", "outposts", "missiles", "defence"
];

impl BuiltInArena {
    /// What it is for: the comment that opens its file.
    pub fn about(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches("# ").trim_end_matches('.')
    }
}

/// The built-in arena with this name, or else the one in this file.
pub fn arena(source: &str) -> Result<Venue, Error> {
    let document = match ARENAS.iter().find(|arena| arena.name == source) {
        Some(arena) => Document::new(arena.name, arena.text),
        None if Path::new(source).exists() => Document::read(Path::new(source))?,
        None => {
            let suggestion = Suggestion::new(source, ARENAS.iter().map(|arena| arena.name));
            return Err(Error::UnknownArena { name: source.to_owned(), suggestion });
        }
    };
    Ok(Venue { arena: Arc::new(file::read(&document)?), source: source.to_owned() })
}
