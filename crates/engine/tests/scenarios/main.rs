//! The scenario harness, and sequential bots played in it.

mod harness;
mod sequential;
