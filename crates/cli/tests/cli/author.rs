//! Commands for the authors of bots.
