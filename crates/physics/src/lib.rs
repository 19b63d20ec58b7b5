//! The arena world and its tick.
//!
//! A [`World`]'s [`step`](Game::step) is the list of phases, and each phase is a module. This crate
//! has never heard of bots, files or clocks: orders go in, and states, events and scores come out.
//! The [`defence`] mode has a world of its own, and [`Game`] is what the two have in common.

mod bullets;
pub mod defence;
mod driving;
mod fleet;
mod forecast;
mod game;
mod grid;
mod guns;
mod inactivity;
mod mail;
mod missiles;
mod neighbours;
mod orders;
mod outposts;
mod placement;
mod quad;
mod radar;
mod referee;
mod scoring;
mod tank;
mod terrain;
mod turn_order;
mod world;

pub use game::Game;
pub use inactivity::Inactivity;
pub use orders::DroppedOrder;
pub use placement::{Member, Start};
pub use turn_order::TurnOrder;
pub use world::World;
