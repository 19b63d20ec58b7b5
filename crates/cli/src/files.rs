//! The files that a command writes.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

/// Finds out before any work that each of `outputs` can be written, and would replace neither another
/// of them nor one of `kept`. It leaves them all as they were.
pub(crate) fn check<'a>(
    outputs: impl IntoIterator<Item = &'a PathBuf>,
    kept: impl IntoIterator<Item = &'a PathBuf>,
) -> anyhow::Result<()> {
    let mut taken: Vec<_> = kept.into_iter().map(|path| place(path)).collect();
    for path in outputs {
        let place = place(path);
        ensure!(
            !taken.contains(&place),
            "{} is named twice, and one would replace the other; give each file a name of its own",
            path.display()
        );
        taken.push(place);
        try_writing(path).with_context(|| cannot_write(path))?;
    }
    Ok(())
}

pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    fs::write(path, contents).with_context(|| cannot_write(path))
}

fn try_writing(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(found) if found.is_file() || found.is_dir() => {
            File::options().append(true).open(path).map(drop)
        }
        // A pipe is left shut, since its reader would take the trial for the whole output.
        Ok(_) => Ok(()),
        // So is a link to a file that is still to be made.
        Err(_) if path.is_symlink() => Ok(()),
        Err(_) => File::create_new(path).and_then(|_| fs::remove_file(path)),
    }
}

/// The same for every way to name one file, whether or not it exists yet.
fn place(path: &Path) -> PathBuf {
    let in_its_folder = || {
        let whole = std::path::absolute(path).ok()?;
        Some(whole.parent()?.canonicalize().ok()?.join(whole.file_name()?))
    };
    path.canonicalize().ok().or_else(in_its_folder).unwrap_or_else(|| path.to_owned())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
