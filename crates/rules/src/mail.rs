use std::fmt;

use serde::{Deserialize, Serialize};

use crate::TankId;

/// Team messages as bytes, packed into one buffer that is reused from tick to tick.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mailbag {
    /// Each letter's peer and length.
    envelopes: Vec<(Option<TankId>, u32)>,
    contents: Vec<u8>,
}

/// One message in a [`Mailbag`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter<'a> {
    /// The sender of a letter received. For one being sent, the addressee; `None` is the whole team.
    pub peer: Option<TankId>,
    /// The encoded message.
    pub bytes: &'a [u8],
}

/// A tank tried to send more in one tick than the limits allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MailbagFull;

impl Mailbag {
    /// The most messages that a tank can send in a tick.
    pub const MAX_LETTERS: usize = 64;
    /// The most bytes that a tank can send in a tick, over all its messages.
    pub const MAX_BYTES: usize = 32 * 1024;

    /// Adds a letter for `peer`, whose bytes `write` appends to the buffer. If that fails or passes
    /// the limits, the bag stays as it was.
    pub fn post<E: From<MailbagFull>>(
        &mut self,
        peer: Option<TankId>,
        write: impl FnOnce(&mut Vec<u8>) -> Result<(), E>,
    ) -> Result<(), E> {
        let start = self.contents.len();
        let written = write(&mut self.contents);
        self.envelopes.push((peer, self.contents.len().saturating_sub(start) as u32));
        let posted = if self.within_limits() { written } else { Err(MailbagFull.into()) };
        if posted.is_err() {
            self.envelopes.pop();
            self.contents.truncate(start);
        }
        posted
    }

    /// Adds a letter that has been received.
    pub fn deliver(&mut self, letter: Letter) {
        self.envelopes.push((letter.peer, letter.bytes.len() as u32));
        self.contents.extend_from_slice(letter.bytes);
    }

    /// Whether one tank may send all this in a tick.
    pub fn within_limits(&self) -> bool {
        self.envelopes.len() <= Self::MAX_LETTERS && self.contents.len() <= Self::MAX_BYTES
    }

    /// The letters, in the order that they were added.
    pub fn letters(&self) -> impl Iterator<Item = Letter<'_>> {
        let mut rest = self.contents.as_slice();
        self.envelopes.iter().map_while(move |&(peer, length)| {
            Some(Letter { peer, bytes: rest.split_off(..length as usize)? })
        })
    }

    /// Whether there are no letters.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.envelopes.is_empty()
    }

    /// Drops the letters and keeps the buffers.
    #[inline]
    pub fn clear(&mut self) {
        self.envelopes.clear();
        self.contents.clear();
    }
}

impl fmt::Display for MailbagFull {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letters, bytes) = (Mailbag::MAX_LETTERS, Mailbag::MAX_BYTES);
        write!(f, "a tank can send at most {letters} messages and {bytes} bytes in a tick")
    }
}

impl std::error::Error for MailbagFull {}
