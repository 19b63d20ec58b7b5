use std::io;
use std::path::PathBuf;

use tankard_bot::host::wire::API_VERSION;
use tankard_rules::Failure;

use crate::sandbox::{MAX_FILE_MIB, TARGET};

/// Why a bot could not be made, built, packed or loaded.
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
    #[error("packing needs Rust's WebAssembly target; get it with `rustup target add {TARGET}`")]
    NoWasmTarget,
    #[error("{}: the name of a packed bot must end in `.wasm`", .0.display())]
    NotWasmName(PathBuf),
    #[error("{} is too large; a packed bot may have up to {MAX_FILE_MIB} MiB", .0.display())]
    TooLarge(PathBuf),
    #[error(
        "{} needs the sandbox, which this tankard was built without; in Tankard's source folder, \
         run `cargo install --locked --path crates/cli --features sandbox`",
        .0.display()
    )]
    NoSandbox(PathBuf),
    #[error("the sandbox cannot run on this machine: {0}")]
    SandboxUnavailable(String),
    #[error("{} is not a bot: {problem}; `tankard pack DIR --out FILE.wasm` makes one", path.display())]
    NotPacked { path: PathBuf, problem: String },
    #[error(
        "{} imports `{import}`, and a packed bot may import nothing; \
         drop the dependency that needs it, and pack the bot again",
        path.display()
    )]
    Imports { path: PathBuf, import: String },
    #[error("{} cannot start: it {failure}", path.display())]
    CannotStart { path: PathBuf, failure: Failure },
    #[error(
        "{} was packed for version {found} of the bot API, and this tankard has version {API_VERSION}; \
         pack its crate again with this tankard, or play it with the release that packed it",
        path.display()
    )]
    PackedForOtherApi { path: PathBuf, found: u32 },
}
