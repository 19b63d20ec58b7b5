//! The constants of the game, one tank's motion, and the plain data that bots, engine and replays
//! share.
//!
//! Nothing here knows of more than one tank at a time: the world is `tankard-physics`. Lengths are
//! in arena units, speeds in units a tick, and the axes are described on
//! [`Heading`](tankard_geometry::Heading).

mod arena;
pub mod bullet;
mod commands;
pub mod defence;
mod drawing;
mod events;
mod fault;
mod frame;
mod ids;
mod mail;
mod missiles;
mod motion;
mod observation;
mod obstacle;
mod outcome;
mod outposts;
mod random;
mod score;
mod solids;
pub mod tank;

pub use arena::{Arena, Field, Mode, Spawn};
pub use bullet::Bullet;
pub use commands::{CommandExtras, Commands, Log};
pub use drawing::{Canvas, Colour, Shape, Stroke};
pub use events::{Event, Scan};
pub use fault::{Failure, FailureKind, Fault, Warning};
pub use frame::{BattleInfo, Frame, TankInfo};
pub use ids::{BulletId, MissileId, OutpostId, SideId, TankId};
pub use mail::{Letter, Mailbag, MailbagFull};
pub use missiles::{Missile, MissileEnd, MissileRules};
pub use motion::{Motion, WallHit};
pub use observation::{Observation, ObservationExtras};
pub use obstacle::Obstacle;
pub use outcome::{BattleHash, Outcome, SideOutcome, Usage};
pub use outposts::{Docking, Outpost, OutpostRules, OutpostState};
pub use random::{Random, derive_seed};
pub use score::{Score, hit_rate_interval};
pub use solids::Solids;
pub use tank::TankState;
pub use tankard_geometry as geometry;

/// Goes up whenever the same bots, arena and seed would play differently.
pub const RULES_VERSION: u32 = 1;
