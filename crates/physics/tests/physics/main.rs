//! Scenes of a few tanks. The classic rules are checked in depth by `cargo xtask conformance`.

mod classic;
mod obstacles;
mod properties;
mod range;
mod scene;
mod teams;
