//! Two ways to keep moving while the gun stays on the enemy.

mod circle;
mod square;

pub use circle::CircleStrafer;
pub use square::SquareStrafer;
