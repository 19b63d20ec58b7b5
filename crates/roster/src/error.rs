use std::io;
use std::path::PathBuf;

use tankard_engine::{EntrantError, Suggestion};

/// What is wrong with an argument or a file.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages describe the fields")]
pub enum Error {
    #[error("there is no built-in bot, crate folder or .wasm file `{name}`; {suggestion}")]
    UnknownBot { name: String, suggestion: Suggestion },
    #[error("`human` plays only in a window, as in `tankard battle human walls --watch`")]
    HumanUnwatched,
    #[error("there is no built-in arena or file `{name}`; {suggestion}")]
    UnknownArena { name: String, suggestion: Suggestion },
    #[error("cannot read `{spec}`: {problem}")]
    BadSpec { spec: String, problem: String },
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{} is larger than the limit of {} MiB", path.display(), limit >> 20)]
    TooLarge { path: PathBuf, limit: u64 },
    #[error("{}:{line}: this is not UTF-8 text; save the file as UTF-8", path.display())]
    NotText { path: PathBuf, line: usize },
    /// Something in a file. `excerpt` shows the line and points into it.
    #[error("{}:{line}: {message}\n{excerpt}", path.display())]
    InFile { path: PathBuf, line: usize, message: String, excerpt: String },
    #[error(transparent)]
    Entrant(#[from] EntrantError),
    #[error(transparent)]
    Load(#[from] tankard_loader::Error),
}
