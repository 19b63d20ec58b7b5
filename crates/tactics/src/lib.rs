//! Parts to build bots from: radars, guns and ways to move.
//!
//! A part is a plain struct that a bot keeps in a field and calls once a tick. It knows only what
//! the bot's [`Observation`](tankard_bot::prelude::Observation) tells it, and has a `draw` method
//! that shows what it is thinking. A part whose `new` takes the bot's `Setup` declares its weights
//! as parameters there.
//!
//! | Job | Simple | Strong |
//! |---|---|---|
//! | See | [`RadarLock`], [`MeleeRadar`] | [`EnemyTracker`] |
//! | Shoot | [`LeadGun`] | [`Turret`] with [`GuessFactorGun`], [`NeighbourGun`] and [`Firepower`] |
//! | Move | [`Driver`], [`Orbit`], [`Terrain`] | [`Surf`], [`MinimumRisk`] |
//!
//! The strong parts stand on [`Wave`], [`Route`] and [`Neighbours`].

mod contact;
mod driver;
mod guns;
mod melee;
mod neighbours;
mod orbit;
mod orders;
mod radar;
mod route;
mod surf;
pub mod team;
mod terrain;
mod tracker;
mod waves;

pub use contact::Contact;
pub use driver::Driver;
pub use guns::{Aim, Firepower, GuessFactorGun, Gun, LeadGun, NeighbourGun, Turret};
pub use melee::{MeleeRadar, MinimumRisk};
pub use neighbours::Neighbours;
pub use orbit::{Orbit, Sense};
pub use radar::RadarLock;
pub use route::{Leg, Route};
pub use surf::Surf;
pub use terrain::Terrain;
pub use tracker::EnemyTracker;
pub use waves::{Crossing, Situation, Span, Wave};
