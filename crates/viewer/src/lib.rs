//! Shows battles: in a window, or as PNG and GIF pictures with no display at all.
//!
//! The [`scene`] is a list of shapes, and knows nothing of where they end up. [`picture`] fills them
//! in software, and the window (the `window` feature) hands the same ones to the graphics card.

pub mod palette;
pub mod picture;
pub mod scene;
#[cfg(feature = "window")]
pub mod training;
#[cfg(feature = "window")]
pub mod watch;
#[cfg(feature = "window")]
pub mod window;
