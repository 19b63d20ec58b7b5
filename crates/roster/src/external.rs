//! Bots that are not compiled in: crate folders and `.wasm` files.

use std::path::Path;

use tankard_engine::Entrant;

use crate::Error;

/// How bots from outside are run.
#[derive(Clone, Debug, Default)]
pub struct Options {}

/// Loads the bot at `source`, which exists.
pub(crate) fn load(source: &str, _: &Options) -> Result<Entrant, Error> {
    Err(Error::Load(format!("{} is not a built-in bot", Path::new(source).display()).into()))
}
