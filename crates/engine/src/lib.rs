//! Plays battles: rounds, seeds, scores and faults.
//!
//! The engine takes [`Entrant`]s and gives an [`Outcome`](tankard_rules::Outcome), at once or frame
//! by frame. It does not know where a bot's code lives, or what becomes of the frames.
//!
//! ```
//! use tankard_engine::{Battle, Entrant};
//! use tankard_sparring::{Duck, Walls};
//!
//! let sides = [Entrant::linked::<Walls>("walls")?, Entrant::linked::<Duck>("duck")?];
//! let outcome = Battle::new(tankard_rules::Arena::default(), sides)?.rounds(5).seed(1).play();
//! assert_eq!(outcome.sides[0].score.firsts, 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod battle;
mod entrant;
mod run;
pub mod scenario;
mod seat;
mod seeds;
mod suggest;

pub use battle::{Battle, BattleError, Side, Venue};
pub use entrant::{Entrant, EntrantError};
pub use run::{Detail, Run};
pub use seeds::fresh_seed;
pub use suggest::Suggestion;
pub use tankard_physics::Start;
