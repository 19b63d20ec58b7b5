//! Commands that read replays.
