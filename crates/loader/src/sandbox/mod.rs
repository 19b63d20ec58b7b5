//! Bots that are packed as WebAssembly, and run on a budget with no way out.

#[cfg(feature = "sandbox")]
mod driver;
#[cfg(feature = "sandbox")]
mod instance;
#[cfg(feature = "sandbox")]
mod module;
mod pack;

use std::path::Path;

pub use pack::pack;
pub use tankard_bot::host::Budget;

use crate::{Error, Loaded};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
pub(crate) const MAX_FILE_MIB: usize = 8;
const MIB: usize = 1 << 20;

/// Whether `path` is named like a packed bot.
pub fn is_packed(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wasm"))
        && !path.is_dir()
}

/// Checks and compiles a packed bot, which may be a stranger's. This needs the feature `sandbox`.
pub fn load_packed(path: &Path, budget: Budget) -> Result<Loaded, Error> {
    cfg_select! {
        feature = "sandbox" => module::load(path, budget),
        _ => {
            let _ = budget;
            Err(Error::NoSandbox(path.to_owned()))
        }
    }
}
