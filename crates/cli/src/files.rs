//! The files that a command writes.

use std::fs::{self, File};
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
        let tried = if path.symlink_metadata().is_ok() {
            File::options().append(true).open(path).map(drop)
        } else {
            File::create_new(path).and_then(|_| fs::remove_file(path))
        };
        tried.with_context(|| cannot_write(path))?;
    }
    Ok(())
}

pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    fs::write(path, contents).with_context(|| cannot_write(path))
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
