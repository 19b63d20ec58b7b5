//! Makes, builds and loads the crates that bots live in.
//!
//! A bot crate is a plain library. The loader wraps it in a crate of its own that speaks the
//! [wire](tankard_bot::host::wire), has Cargo build that, and loads the result. It knows nothing of
//! battles, or of which bots are built in.
//!
//! A crate folder is trusted code: it is built and run with all the rights of the user. A packed
//! bot is not: it runs in wasmtime on a [`Budget`], if the feature `sandbox` is on.

mod bot_crate;
mod cargo;
mod error;
mod files;
mod kit;
mod native;
mod sandbox;
mod scaffold;
mod wrapper;

use std::sync::Arc;

pub use error::Error;
pub use kit::{Kit, KitCrate};
pub use native::{NativeOptions, divert_stdout, load_crate};
pub use sandbox::{Budget, is_packed, load_packed, pack};
pub use scaffold::create_crate;
use tankard_bot::host::Factory;

/// A bot from outside the program.
pub struct Loaded {
    /// Its short name.
    pub name: String,
    /// A digest of its code, which does not depend on where that lies.
    pub digest: String,
    /// What builds it for a battle.
    pub factory: Arc<dyn Factory>,
}
