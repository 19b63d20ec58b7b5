use std::io::{self, Write};

use serde::Serialize;
use tankard_rules::{BattleInfo, Frame, Outcome};

use crate::ReplayError;
use crate::block::{self, Content, Span};
use crate::codec::Encoder;

/// A seek decodes at most one block, so these two bound its cost.
const BLOCK_TICKS: u32 = 4096;
const BLOCK_BYTES: usize = 256 << 10;

/// Writes a replay to any stream. For a file, use [`Recorder`](crate::Recorder).
pub struct Writer<W> {
    out: W,
    tanks: usize,
    encoder: Encoder,
    /// The ticks that are encoded but not yet written.
    pending: Span,
}

impl<W: Write> Writer<W> {
    /// Starts the replay of a battle.
    pub fn new(mut out: W, info: &BattleInfo) -> Result<Self, ReplayError> {
        block::write_signature(&mut out)?;
        write_json(&mut out, Content::Info, info)?;
        let tanks = info.tanks.len();
        Ok(Self { out, tanks, encoder: Encoder::new(tanks), pending: Span::START })
    }

    /// Adds the battle's next frame.
    pub fn push(&mut self, frame: &Frame) -> Result<(), ReplayError> {
        let Frame { round, tick, .. } = *frame;
        if (round, tick, frame.tanks.len()) != (self.pending.round, self.pending.end(), self.tanks)
        {
            return Err(ReplayError::Misfit { round, tick });
        }
        self.encoder.encode(frame);
        self.pending.count += 1;
        self.pending.ends_round = frame.decided;
        let full = self.pending.count >= BLOCK_TICKS || self.encoder.bytes().len() >= BLOCK_BYTES;
        if frame.decided || full { self.flush() } else { Ok(()) }
    }

    /// Ends the replay and gives the stream back. Readers leave out an unfinished round.
    pub fn finish(mut self, outcome: &Outcome) -> Result<W, ReplayError> {
        write_json(&mut self.out, Content::Outcome, outcome)?;
        self.out.flush()?;
        Ok(self.out)
    }

    pub(crate) fn flush(&mut self) -> Result<(), ReplayError> {
        if self.pending.count > 0 {
            block::write(&mut self.out, Content::Ticks(self.pending), self.encoder.bytes())?;
            self.encoder.restart();
            self.pending = self.pending.next();
        }
        Ok(())
    }
}

fn write_json(
    out: &mut impl Write,
    content: Content,
    value: &impl Serialize,
) -> Result<(), ReplayError> {
    block::write(out, content, &serde_json::to_vec(value).map_err(io::Error::from)?)
}
