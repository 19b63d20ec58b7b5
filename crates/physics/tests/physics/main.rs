//! Scenes of a few tanks. The classic rules are checked in depth by `cargo xtask conformance`.

mod classic;
mod missiles;
mod obstacles;
mod outposts;
mod properties;
mod range;
mod scene;
mod teams;
