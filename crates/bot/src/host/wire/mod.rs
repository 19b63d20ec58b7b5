//! The bytes that cross to a bot that was compiled apart from its host, and back.
//!
//! A request is a tag and its contents; so is a reply. The part of a tick that is always there has a
//! fixed little-endian layout, for speed. All the rest is `postcard`. Any change to these bytes, or
//! to a type in them, needs a new [`API_VERSION`].

pub mod reply;
pub mod request;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tankard_rules::{Failure, FailureKind};

use crate::messages::Appender;

/// A bot and its host must agree on this.
pub const API_VERSION: u32 = 1;

pub(super) const BUILD: u8 = 0;
pub(super) const TICK: u8 = 1;
pub(super) const DRAW: u8 = 2;

/// The tag and the flags of a tick, padded to a word.
type Head = [u8; 8];
type Word = [u8; 8];

#[cold]
pub(super) fn unreadable() -> Box<Failure> {
    bad_reply("it cannot be read")
}

fn bad_reply(message: &str) -> Box<Failure> {
    Box::new(Failure { kind: FailureKind::BadReply, message: message.to_owned(), location: None })
}

fn start(tag: u8, contents: &impl Serialize, bytes: &mut Vec<u8>) {
    bytes.clear();
    append(&(tag, contents), bytes);
}

fn append(value: &impl Serialize, bytes: &mut Vec<u8>) {
    postcard::to_extend(value, Appender(bytes)).expect("all that crosses is plain data");
}

pub(super) fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Option<T> {
    let value;
    (value, *bytes) = postcard::take_from_bytes(bytes).ok()?;
    Some(value)
}

#[inline]
fn words<const N: usize>(bytes: &[u8]) -> Option<(&[Word; N], &[u8])> {
    let (fixed, rest) = bytes.split_at_checked(N * size_of::<Word>())?;
    Some((fixed.as_chunks().0.first_chunk()?, rest))
}
