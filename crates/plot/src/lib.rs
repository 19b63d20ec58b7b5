//! Curves with error bands, scatter plots and heat maps, as SVG and PNG.
//!
//! This crate has never heard of tanks. It needs no system fonts, its colours stay apart for
//! colour-blind readers, and any text may be given: it is never read as markup. Numbers that are
//! not finite are left out.
//!
//! ```
//! use tankard_plot::{Chart, Series};
//!
//! let share = Series::curve("walls", [(0.0, 41.0), (1.0, 93.0), (2.0, 55.0)])
//!     .band([(39.0, 43.0), (92.0, 94.0), (52.0, 58.0)]);
//! let chart = Chart::new("Share by lead", "lead", "share (%)").with(share).mark(1.0, "best");
//! assert!(chart.draw().svg().contains("Share by lead"));
//! ```

mod axis;
mod chart;
mod colour;
mod font;
mod heat_map;
mod picture;
mod png;
mod rows;
mod svg;

pub use chart::{Chart, Series};
pub use colour::Colour;
pub use heat_map::{HeatMap, Scale};
pub use picture::{Error, Format, Picture};
pub use rows::{Row, intervals};
