//! Tournaments, comparisons and tuning.

pub mod optimiser;
