//! The `train` command.
