//! Where to aim so that a projectile meets a moving target, in any 2D game.
//!
//! This crate has never heard of tanks. It assumes that the target keeps its speed and turn rate,
//! and that the projectile flies straight at a steady speed. Times are in ticks, speeds and turn
//! rates are per tick, and the axes are described on [`Heading`].
//!
//! | Solver | The target |
//! |---|---|
//! | [`linear`] | holds its heading |
//! | [`circular`] | keeps turning |
//! | [`stopping_at_walls`] | keeps turning until it reaches a wall |
//! | [`tick_by_tick`] | does the same in whole ticks: a turn, then a step |
//!
//! For a projectile that can steer, see [`guidance`].
//!
//! Each solver gives the earliest [`Intercept`], or `None` if there is none. A NaN or infinite number in
//! the shooter, the projectile or the target gives `None`, as does a projectile speed of 0 or less.
//!
//! ```
//! use tankard_targeting::{Angle, Heading, Rect, Target, Vec2, circular};
//!
//! let enemy = Target {
//!     position: Vec2::new(400.0, 300.0),
//!     heading: Heading::NORTH,
//!     speed: 8.0,
//!     turn_rate: Angle::degrees(2.0),
//!     radius: 18.0,
//! };
//! let field = Rect::spanning(Vec2::ZERO, Vec2::new(800.0, 600.0));
//! let aim = circular(Vec2::new(100.0, 300.0), 14.0, enemy).unwrap();
//! assert!(aim.should_fire(aim.heading, field));
//! assert!(!aim.should_fire(Heading::EAST, field)); // where the enemy is now
//! ```

mod circular;
pub mod guidance;
mod intercept;
mod linear;
mod secant;
mod shot;
mod target;
mod ticks;
mod walls;

pub use circular::circular;
pub use intercept::Intercept;
pub use linear::linear;
pub use tankard_geometry::{Angle, Heading, Rect, Vec2};
pub use target::Target;
pub use ticks::tick_by_tick;
pub use walls::stopping_at_walls;
