//! Commands that play many battles.
