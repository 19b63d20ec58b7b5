//! Arguments and files as users write them.

mod arenas;
mod boundary;
mod parameters;

use tempfile::TempDir;

/// A file in a folder of its own, and its path.
fn saved(name: &str, contents: impl AsRef<[u8]>) -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, contents).unwrap();
    (folder, path.display().to_string())
}

/// `text` as Notepad may save it.
fn from_windows(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
}
