use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use tankard_rules::{BattleInfo, Frame, Outcome};
use tempfile::TempPath;

use crate::{ReplayError, Writer};

/// Records a battle to a file.
///
/// It writes to `NAME.xxxxxx.part` beside the file and renames that at the end, so a recording that
/// fails leaves an earlier file of that name as it was.
pub struct Recorder {
    writer: Writer<File>,
    /// The draft and its final name. A pipe or a device is written directly.
    rename: Option<(TempPath, PathBuf)>,
}

impl Recorder {
    /// Starts a recording. A path that cannot be written fails here, before the battle.
    pub fn create(path: impl AsRef<Path>, info: &BattleInfo) -> Result<Self, ReplayError> {
        let path = path.as_ref();
        if path.metadata().is_ok_and(|existing| !existing.is_file()) {
            return Ok(Self { writer: Writer::new(File::create(path)?, info)?, rename: None });
        }
        // Through a symbolic link, the file that it names is replaced.
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
            return Err(io::Error::from(io::ErrorKind::InvalidFilename).into());
        };
        let draft = tempfile::Builder::new()
            .prefix(&format!("{}.", name.display()))
            .suffix(".part")
            .make_in(folder, |draft| File::create_new(draft))?;
        let (file, draft) = draft.into_parts();
        Ok(Self { writer: Writer::new(file, info)?, rename: Some((draft, path)) })
    }

    /// Adds the battle's next frame.
    pub fn push(&mut self, frame: &Frame) -> Result<(), ReplayError> {
        self.writer.push(frame)
    }

    /// Ends the recording and gives the file its name. Dropping the recorder discards it instead.
    pub fn finish(self, outcome: &Outcome) -> Result<(), ReplayError> {
        drop(self.writer.finish(outcome)?);
        if let Some((draft, path)) = self.rename {
            draft.persist(path).map_err(|failure| failure.error)?;
        }
        Ok(())
    }
}
