use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use serde::de::DeserializeOwned;
use tankard_rules::{Arena, BattleInfo, Field, Frame, Outcome};

use crate::ReplayError;
use crate::block::{self, Block, Content, Span};
use crate::codec::Decoder;

/// Opening checks this much of a file, which takes some 20 ms. Later blocks are checked when read.
const CHECKED_ON_OPENING: u64 = 64 << 20;

pub(crate) trait Source: Read + Seek + Send {}
impl<T: Read + Seek + Send> Source for T {}

/// A recorded battle. It holds an index and one block of ticks in memory, however long the file is.
///
/// Rounds count from 1 and ticks from 0, as in [`Frame`].
pub struct Replay {
    source: Box<dyn Source>,
    info: BattleInfo,
    outcome: Option<Outcome>,
    /// Where each block of ticks starts, in order.
    index: Vec<(Span, u64)>,
    indexed_to: u64,
    cursor: Option<Cursor>,
}

/// The block being decoded.
struct Cursor {
    block: Block,
    /// The ticks decoded so far.
    done: Span,
    decoder: Decoder,
}

impl Replay {
    /// Opens a file. One that was cut short opens up to its last whole round.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReplayError> {
        Self::read(File::open(path)?)
    }

    /// Like [`Self::open`], for any stream.
    pub fn read(source: impl Read + Seek + Send + 'static) -> Result<Self, ReplayError> {
        let mut replay = Self::start(Box::new(source))?;
        replay.index_new_blocks()?;
        let last = replay.index.iter().rposition(|(span, _)| span.ends_round);
        replay.index.truncate(last.ok_or(ReplayError::NoWholeRound)? + 1);
        Ok(replay)
    }

    /// The arena, seed, bots and parameters.
    pub fn info(&self) -> &BattleInfo {
        &self.info
    }

    /// How the battle went, unless the file was cut short.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Whether the file stops before the end of its recording.
    pub fn is_cut_short(&self) -> bool {
        self.outcome.is_none()
    }

    /// How many rounds it holds.
    pub fn rounds(&self) -> u32 {
        self.index.last().map_or(0, |(span, _)| span.round)
    }

    /// The last tick of a round.
    pub fn last_tick(&self, round: u32) -> Result<u32, ReplayError> {
        match self.index[..self.index.partition_point(|(span, _)| span.round <= round)].last() {
            Some((span, _)) if span.round == round => Ok(span.end() - 1),
            _ => Err(ReplayError::NoSuchRound { round, rounds: self.rounds() }),
        }
    }

    /// Any tick. Going forward by one is quickest; any other move decodes at most one block.
    pub fn frame(&mut self, round: u32, tick: u32) -> Result<&Frame, ReplayError> {
        let within_reach = |cursor: &mut Cursor| {
            matches!(cursor.block.content, Content::Ticks(span)
                if span.round == round && tick < span.end() && tick + 1 >= cursor.done.end())
        };
        if !self.cursor.as_mut().is_some_and(within_reach) {
            self.cursor = Some(self.load(round, tick)?);
        }
        // An error leaves no half-decoded frame behind.
        if let Some(broken) = self.cursor.take_if(|cursor| cursor.advance_to(tick).is_none()) {
            return Err(broken.block.damaged("a tick does not decode"));
        }
        Ok(self.cursor.as_ref().expect("the cursor was just loaded").decoder.frame())
    }

    /// The frame after the one last read, starting with the battle's first.
    pub fn next_frame(&mut self) -> Result<Option<&Frame>, ReplayError> {
        let next = self.cursor.as_ref().map_or(Span::START, |cursor| cursor.done.next());
        let end = self.index.last().map_or(Span::START, |(span, _)| span.next());
        if next == end { Ok(None) } else { self.frame(next.round, next.first).map(Some) }
    }

    /// Reads as far as the first tick.
    pub(crate) fn start(mut source: Box<dyn Source>) -> Result<Self, ReplayError> {
        let length = source.seek(SeekFrom::End(0))?;
        source.rewind()?;
        block::check_signature(&mut source)?;
        let block = whole_block(&mut source, block::SIGNATURE_BYTES, length)?
            .ok_or(ReplayError::NoWholeRound)?;
        let info = read_json(&mut source, &block)?;
        if block.content != Content::Info || !is_playable(&info) {
            return Err(block.damaged("it describes no possible battle"));
        }
        let indexed_to = block.end();
        Ok(Self { source, info, outcome: None, index: Vec::new(), indexed_to, cursor: None })
    }

    pub(crate) fn index_new_blocks(&mut self) -> Result<(), ReplayError> {
        let length = self.source.seek(SeekFrom::End(0))?;
        while let Some(block) = whole_block(&mut self.source, self.indexed_to, length)? {
            let due = self.index.last().map_or(Span::START, |(span, _)| span.next());
            match block.content {
                Content::Ticks(span) if (span.round, span.first) == (due.round, due.first) => {
                    if block.end() <= CHECKED_ON_OPENING {
                        block.packed(&mut self.source)?;
                    }
                    self.index.push((span, block.offset));
                }
                Content::Outcome if block.end() == length => {
                    self.outcome = Some(read_json(&mut self.source, &block)?);
                }
                Content::Outcome => return Err(block.damaged("something follows its end")),
                _ => return Err(block.damaged("a block is out of order")),
            }
            self.indexed_to = block.end();
        }
        Ok(())
    }

    fn load(&mut self, round: u32, tick: u32) -> Result<Cursor, ReplayError> {
        let last = self.last_tick(round)?;
        if tick > last {
            return Err(ReplayError::NoSuchTick { round, tick, last });
        }
        let after =
            self.index.partition_point(|(span, _)| (span.round, span.first) <= (round, tick));
        let (span, offset) = self.index[after - 1];
        self.source.seek(SeekFrom::Start(offset))?;
        let block = Block::read(&mut self.source, offset)?;
        if block.content != Content::Ticks(span) {
            return Err(block.damaged("it has changed since it was opened"));
        }
        let decoder = Decoder::new(self.info.tanks.len(), block.unpacked(&mut self.source)?);
        Ok(Cursor { block, done: Span { count: 0, ends_round: false, ..span }, decoder })
    }
}

impl Cursor {
    fn advance_to(&mut self, tick: u32) -> Option<()> {
        let Content::Ticks(span) = self.block.content else { return None };
        while self.done.end() <= tick {
            self.done.count += 1;
            self.done.ends_round = span.ends_round && self.done.count == span.count;
            self.decoder.decode(span.round, self.done.end() - 1, self.done.ends_round)?;
        }
        Some(())
    }
}

/// The block at `offset`, unless the file stops within it. Leaves `source` at its payload.
fn whole_block(
    source: &mut impl Source,
    offset: u64,
    length: u64,
) -> Result<Option<Block>, ReplayError> {
    if offset + Block::HEADER_BYTES as u64 > length {
        return Ok(None);
    }
    source.seek(SeekFrom::Start(offset))?;
    Ok(Some(Block::read(source, offset)?).filter(|block| block.end() <= length))
}

fn read_json<T: DeserializeOwned>(source: &mut impl Read, block: &Block) -> Result<T, ReplayError> {
    serde_json::from_slice(&block.unpacked(source)?)
        .map_err(|_| block.damaged("a description cannot be read"))
}

fn is_playable(info: &BattleInfo) -> bool {
    let Field { width, height } = info.arena.field;
    (1..=Arena::MAX_TANKS).contains(&info.tanks.len())
        && info.sides.len() <= info.tanks.len()
        && info.tanks.iter().all(|tank| tank.side.index() < info.sides.len())
        && [width, height].iter().all(|side| (Field::MIN_SIDE..=Field::MAX_SIDE).contains(side))
}
