use std::io;
use std::path::PathBuf;

use tankard_bot::host::wire::API_VERSION;

/// Why a bot crate could not be made, built or loaded.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages describe the fields")]
pub enum Error {
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("{} is not empty; give `tankard new` a new or empty folder", .0.display())]
    NotEmpty(PathBuf),
    #[error("{} is not a bot: it is no folder with a Cargo.toml; `tankard new DIR` makes one", .0.display())]
    NotACrate(PathBuf),
    #[error("{}: {problem}", path.display())]
    BadManifest { path: PathBuf, problem: String },
    #[error("cannot run `cargo` ({0}); a crate folder needs Rust, from https://rustup.rs")]
    NoCargo(io::Error),
    #[error("{} did not build; the compiler's messages are above", .0.display())]
    BuildFailed(PathBuf),
    #[error("cannot load {}: {cause}", path.display())]
    Unloadable { path: PathBuf, cause: libloading::Error },
    #[error(
        "{} is built for version {found} of the bot API, and this tankard has version {API_VERSION}; \
         in its Cargo.toml, set `tankard-bot = {{ path = \".tankard/bot\" }}`, which tankard keeps current",
        path.display()
    )]
    OtherApi { path: PathBuf, found: u32 },
}
