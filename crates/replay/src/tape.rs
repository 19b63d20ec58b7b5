use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};

use tankard_rules::{BattleInfo, Frame};

use crate::{Replay, ReplayError, Writer};

/// A replay that can be read while it is recorded, so that a live battle can be wound back. It lives
/// in a nameless temporary file.
pub struct Tape {
    writer: Writer<Appender>,
    replay: Replay,
    unread: bool,
}

impl Tape {
    /// An empty tape for a battle.
    pub fn new(info: &BattleInfo) -> Result<Self, ReplayError> {
        let file = tempfile::tempfile()?;
        let writer = Writer::new(Appender(file.try_clone()?), info)?;
        Ok(Self { writer, replay: Replay::start(Box::new(file))?, unread: false })
    }

    /// Adds the battle's next frame.
    pub fn push(&mut self, frame: &Frame) -> Result<(), ReplayError> {
        self.unread = true;
        self.writer.push(frame)
    }

    /// Every frame so far, those of an unfinished round included.
    pub fn replay(&mut self) -> Result<&mut Replay, ReplayError> {
        if std::mem::take(&mut self.unread) {
            self.writer.flush()?;
            self.replay.index_new_blocks()?;
        }
        Ok(&mut self.replay)
    }
}

/// Writes at the end of a file whose position the reader also moves.
struct Appender(File);

impl Write for Appender {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.seek(SeekFrom::End(0))?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
