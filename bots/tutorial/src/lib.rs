//! The bot of `docs/tutorial.md`. Each module is the reader's `src/lib.rs` after one step:
//! `dodging`, `learning` and `surfing`, in that order. The start is the template of `tankard new`.

#![expect(missing_docs, reason = "the modules are files as the reader has them")]

pub mod dodging;
pub mod learning;
pub mod surfing;

/// The other pages for authors, whose examples run as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/bots.md")]
#[doc = include_str!("../../../docs/from-robocode.md")]
struct Pages;
