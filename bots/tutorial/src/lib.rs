//! The bot of `docs/tutorial.md`. Each module is the reader's `src/lib.rs` after one step: `start`,
//! `dodging`, `learning` and `surfing`, in that order.

#![expect(missing_docs, reason = "the modules are files as the reader has them")]

pub mod dodging;
pub mod learning;
#[rustfmt::skip]
#[path = "../../../crates/loader/template/lib.rs"]
pub mod start;
pub mod surfing;

/// The other pages for authors, whose examples run as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/bots.md")]
#[doc = include_str!("../../../docs/from-robocode.md")]
struct Pages;
