use std::io;
use std::path::PathBuf;

use tankard_targeting::guidance::ModelError;

/// Why a training cannot go on.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages describe the variants")]
pub enum Error {
    #[error(
        "in this arena even perfect guidance can hardly ever hit a {0} threat; \
         give the interceptor more speed, fuel or seeker range"
    )]
    Hopeless(&'static str),
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("{} is {flaw}; it was left alone, so delete it or save to another file", path.display())]
    NotAModel { path: PathBuf, flaw: ModelError },
    #[error("the unfinished training in {} is damaged; delete it or save to another file", .0.display())]
    DamagedProgress(PathBuf),
    #[error(
        "{} holds an unfinished training with another {setting}; \
         leave that out to go on with it, or save to another file",
        path.display()
    )]
    OtherTraining { path: PathBuf, setting: &'static str },
    #[error("cannot start the threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}
