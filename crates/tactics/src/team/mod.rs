//! Parts for teams: shared knowledge, navigation and roles.
//!
//! | Part | Its job |
//! |---|---|
//! | [`Intel`] | pools what the team has seen, and where each teammate is going |
//! | [`Roles`] | gives out [`Harass`], [`Defend`], [`Attack`] and [`Capture`], which each yield an [`Intent`] |
//! | [`Pilot`] | carries an intent out, with a [`Navigator`] to travel and [`Evasion`] to fight |
//! | [`TeamGun`] | shoots at what anyone has seen, and never through a teammate |
//!
//! No part sends a message. [`Report`] and [`Role`] are serde types, for a bot to put in its own.

mod clearance;
mod course;
mod evasion;
mod gun;
mod gunfire;
mod intel;
mod navigator;
mod pilot;
mod roles;
mod steering;
mod waypoints;

pub use course::Course;
pub use evasion::Evasion;
pub use gun::TeamGun;
pub use intel::{Enemy, Intel, Report};
pub use navigator::Navigator;
pub use pilot::{Intent, Pilot};
pub use roles::{Attack, Capture, Defend, Harass, Role, Roles};
