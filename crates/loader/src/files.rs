//! File operations whose errors name the file.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use crate::Error;

pub(crate) fn at(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::File { path: path.to_owned(), cause }
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Error> {
    fs::read(path).map_err(at(path))
}

pub(crate) fn holds(path: &Path, contents: &[u8]) -> bool {
    fs::read(path).is_ok_and(|held| held == contents)
}

/// Writes a file unless it has these contents, since Cargo rebuilds what is touched. Returns whether
/// it wrote.
pub(crate) fn update(path: &Path, contents: impl AsRef<[u8]>) -> Result<bool, Error> {
    let stale = !holds(path, contents.as_ref());
    if stale {
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(path, contents))
            .map_err(at(path))?;
    }
    Ok(stale)
}

/// Keeps other `tankard` processes out of `folder` until the result is dropped.
pub(crate) fn lock(folder: &Path) -> Result<File, Error> {
    let file = fs::create_dir_all(folder)
        .and_then(|()| File::create(folder.join(".lock")))
        .map_err(at(folder))?;
    file.lock().map_err(at(folder))?;
    Ok(file)
}
