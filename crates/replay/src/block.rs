//! The container: a signature, then compressed blocks with checksums.

use std::io::{Read, Write};

use miniz_oxide::{deflate, inflate};

use crate::{FORMAT_VERSION, ReplayError};

/// The first byte is not ASCII, so that nothing takes the file for text.
const MAGIC: &[u8; 8] = b"\x89TANKARD";
pub(crate) const SIGNATURE_BYTES: u64 = 12;
/// The most that a block holds, packed or unpacked.
const MAX_BYTES: usize = 32 << 20;
const FASTEST: u8 = 1;

pub(crate) fn write_signature(out: &mut impl Write) -> Result<(), ReplayError> {
    out.write_all(MAGIC)?;
    Ok(out.write_all(&FORMAT_VERSION.to_le_bytes())?)
}

pub(crate) fn check_signature(source: &mut impl Read) -> Result<(), ReplayError> {
    let mut start = Vec::new();
    source.take(SIGNATURE_BYTES).read_to_end(&mut start)?;
    let version = start.strip_prefix(MAGIC).ok_or(ReplayError::Foreign)?;
    match u32::from_le_bytes(version.try_into().map_err(|_| ReplayError::NoWholeRound)?) {
        0 => Err(ReplayError::Foreign),
        1..=FORMAT_VERSION => Ok(()),
        version => Err(ReplayError::Newer { version }),
    }
}

/// What a block holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Info,
    Ticks(Span),
    Outcome,
}

/// A run of ticks within one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub round: u32,
    pub first: u32,
    pub count: u32,
    pub ends_round: bool,
}

impl Span {
    /// The empty span that a battle starts with.
    pub(crate) const START: Self = Self { round: 1, first: 0, count: 0, ends_round: false };

    /// The tick after its last.
    pub(crate) fn end(self) -> u32 {
        self.first + self.count
    }

    /// The empty span that starts where this one stops.
    pub(crate) fn next(self) -> Self {
        if self.ends_round {
            Self { round: self.round + 1, ..Self::START }
        } else {
            Self { first: self.end(), count: 0, ..self }
        }
    }
}

pub(crate) fn write(out: &mut impl Write, content: Content, raw: &[u8]) -> Result<(), ReplayError> {
    let packed = deflate::compress_to_vec(raw, FASTEST);
    if raw.len().max(packed.len()) > MAX_BYTES {
        return Err(ReplayError::TooBig { bytes: raw.len() });
    }
    let [kind, round, first, count] = match content {
        Content::Info => [1, 0, 0, 0],
        Content::Ticks(span) => {
            [2 + u32::from(span.ends_round), span.round, span.first, span.count]
        }
        Content::Outcome => [4, 0, 0, 0],
    };
    let words = [kind, round, first, count, packed.len() as u32, crc32fast::hash(&packed)];
    let mut block = Vec::with_capacity(Block::HEADER_BYTES + packed.len());
    block.extend(words.map(u32::to_le_bytes).as_flattened());
    block.extend(crc32fast::hash(&block).to_le_bytes());
    block.extend(packed);
    Ok(out.write_all(&block)?)
}

/// A block's header and place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block {
    pub content: Content,
    pub offset: u64,
    length: u32,
    checksum: u32,
}

impl Block {
    pub(crate) const HEADER_BYTES: usize = 28;

    /// Reads the header that `source` stands at. It has a checksum of its own, so that a damaged
    /// length is not taken for a file cut short.
    pub(crate) fn read(source: &mut impl Read, offset: u64) -> Result<Self, ReplayError> {
        let mut words = [[0; 4]; Self::HEADER_BYTES / 4];
        source.read_exact(words.as_flattened_mut())?;
        let [kind, round, first, count, length, checksum, own] = words.map(u32::from_le_bytes);
        let damaged = |problem| Err(ReplayError::Damaged { offset, problem });
        if own != crc32fast::hash(words[..6].as_flattened()) {
            return damaged("a block's header fails its checksum");
        }
        let content = match kind {
            _ if length as usize > MAX_BYTES => return damaged("a block is too long"),
            1 => Content::Info,
            2 | 3 if count > 0 && first.checked_add(count).is_some() => {
                Content::Ticks(Span { round, first, count, ends_round: kind == 3 })
            }
            4 => Content::Outcome,
            _ => return damaged("a block is of no known kind"),
        };
        Ok(Self { content, offset, length, checksum })
    }

    /// Where its payload starts.
    pub(crate) fn payload(&self) -> u64 {
        self.offset + Self::HEADER_BYTES as u64
    }

    /// Where the next block starts.
    pub(crate) fn end(&self) -> u64 {
        self.payload() + u64::from(self.length)
    }

    /// Reads and checks the payload that `source` stands at.
    pub(crate) fn packed(&self, source: &mut impl Read) -> Result<Vec<u8>, ReplayError> {
        let mut packed = vec![0; self.length as usize];
        source.read_exact(&mut packed)?;
        if crc32fast::hash(&packed) != self.checksum {
            return Err(self.damaged("a block fails its checksum"));
        }
        Ok(packed)
    }

    /// Reads, checks and unpacks the payload that `source` stands at.
    pub(crate) fn unpacked(&self, source: &mut impl Read) -> Result<Vec<u8>, ReplayError> {
        inflate::decompress_to_vec_with_limit(&self.packed(source)?, MAX_BYTES)
            .map_err(|_| self.damaged("a block does not unpack"))
    }

    pub(crate) fn damaged(&self, problem: &'static str) -> ReplayError {
        ReplayError::Damaged { offset: self.offset, problem }
    }
}
