//! Evolves the network that steers an interceptor, and examines it against the other laws.
//!
//! A [`Launch`] is one interceptor against one threat from a defence arena's waves, flown by the
//! arena's own physics. There are no bots or battles here, and nothing is printed. A seed decides
//! every result, whatever the number of threads.
//!
//! ```
//! use tankard_training::{Settings, Training};
//!
//! let mut training = Training::new(Settings::default());
//! training.advance()?;
//! let exam = training.examine(200)?;
//! assert!(exam.proportional.hit_rate > exam.none.hit_rate);
//! # Ok::<(), tankard_training::Error>(())
//! ```

mod error;
mod exam;
mod launch;
mod perfect;
mod search;
mod sortie;
mod trainer;
mod training;

pub use error::Error;
pub use exam::{Exam, Marks};
pub use launch::{Launch, Theatre};
pub use search::Recipe;
pub use sortie::Sortie;
pub use tankard_physics::defence::FlightEnd;
pub use tankard_targeting::guidance::{Network, Neural};
pub use trainer::{Request, Trainer};
pub use training::{Generation, Settings, Training};
