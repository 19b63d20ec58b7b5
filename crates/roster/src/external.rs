//! Bots that are not compiled in.

use std::path::Path;

use tankard_engine::Entrant;
use tankard_loader::{Budget, Kit, KitCrate, Loaded, NativeOptions};

use crate::Error;

/// The sources that a bot crate can depend on: the API, the engine and the built-in bots.
pub static KIT: Kit = include!(concat!(env!("OUT_DIR"), "/kit.rs"));

/// How bots from outside are run.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// For crate folders.
    pub native: NativeOptions,
    /// For `.wasm` files.
    pub budget: Budget,
}

/// Loads the bot at `source`, which exists.
pub(crate) fn load(source: &str, options: &Options) -> Result<Entrant, Error> {
    let path = Path::new(source);
    let Loaded { name, digest, factory } = if tankard_loader::is_packed(path) {
        let loaded = tankard_loader::load_packed(path, options.budget)?;
        // On another budget the same file can play differently, so their results must not mix.
        let Budget { setup_fuel, tick_fuel, round_fuel, memory_mib } = options.budget;
        let digest =
            format!("{}/{setup_fuel}/{tick_fuel}/{round_fuel}/{memory_mib}", loaded.digest);
        Loaded { digest, ..loaded }
    } else {
        tankard_loader::load_crate(path, &KIT, options.native)?
    };
    Ok(Entrant::new(&name, source, &digest, factory)?)
}
