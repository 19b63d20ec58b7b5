//! The built-in bots and arenas, and the arguments and files that name others.
//!
//! This crate turns what a user typed or saved into an [`Entrant`] or a [`Venue`], or says what is
//! wrong with it. It plays no battles.
//!
//! ```
//! use tankard_roster::{Roster, arena};
//!
//! let roster = Roster::default();
//! let sides = [roster.side("walls+spinner")?, roster.side("tracker+rammer")?];
//! let outcome = tankard_engine::Battle::new(arena("team")?, sides)?.rounds(1).play();
//! assert_eq!(outcome.sides[0].name, "walls+spinner");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Entrant`]: tankard_engine::Entrant
//! [`Venue`]: tankard_engine::Venue

mod arena;
mod builtin;
mod document;
mod error;
mod external;
mod parameters;
mod roster;
mod sets;
mod spec;
mod values;

pub use arena::{ARENAS, BuiltInArena, arena};
pub use builtin::{BOTS, BuiltInBot};
use document::Document;
pub use error::Error;
pub use external::{KIT, Options};
pub use parameters::parameter_file;
pub use roster::Roster;
pub use sets::BotSet;
