//! The arena world and its tick.
//!
//! [`World::step`] is the list of phases, and each phase is a module. This crate has never heard of
//! bots, files or clocks: orders go in, and states, events and scores come out. The [`defence`] mode has
//! a world of its own, and [`Game`] is what the two have in common.

mod beam;
mod bullets;
mod compass;
pub mod defence;
mod driving;
mod fleet;
mod forecast;
mod game;
mod grid;
mod inactivity;
mod mail;
mod missiles;
mod neighbours;
mod order;
mod orders;
mod outposts;
mod placement;
mod radar;
mod referee;
mod scoring;
mod shortlist;
mod sightings;
mod tank;
mod terrain;
mod world;

pub use game::Game;
pub use inactivity::Inactivity;
pub use order::TurnOrder;
pub use orders::DroppedOrder;
pub use placement::{Member, Start};
pub use world::World;
