//! Bots that are not compiled in.

use std::path::Path;

use tankard_engine::Entrant;
use tankard_loader::{Kit, KitCrate, Loaded, NativeOptions};

use crate::Error;

/// The sources that a bot crate can depend on: the API, the engine and the built-in bots.
pub static KIT: Kit = include!(concat!(env!("OUT_DIR"), "/kit.rs"));

/// How bots from outside are run.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// For crate folders.
    pub native: NativeOptions,
}

/// Loads the bot at `source`, which exists.
pub(crate) fn load(source: &str, options: &Options) -> Result<Entrant, Error> {
    let Loaded { name, digest, factory } =
        tankard_loader::load_crate(Path::new(source), &KIT, options.native)?;
    Ok(Entrant::new(&name, source, &digest, factory)?)
}
