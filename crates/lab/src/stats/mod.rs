//! Means and their intervals: [`Moments`] for a fixed number of battles, and [`Sequence`] for a
//! number that depends on what they show.

mod moments;
mod sequence;

pub use moments::Moments;
pub use sequence::Sequence;
use serde::Serialize;

/// The chance that an interval may miss the truth.
const RISK: f64 = 0.05;

/// A number and its 95% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Estimate {
    /// The best guess.
    pub value: f64,
    /// The low and the high end.
    pub interval: [f64; 2],
}

impl Estimate {
    /// Whether the interval holds this number.
    pub fn covers(&self, number: f64) -> bool {
        (self.interval[0]..=self.interval[1]).contains(&number)
    }

    /// This estimate with nothing outside what is possible.
    pub(crate) fn within(self, least: f64, most: f64) -> Self {
        Self { interval: self.interval.map(|end| end.clamp(least, most)), ..self }
    }

    pub(crate) fn moved_to(self, value: f64) -> Self {
        Self { value, interval: self.interval.map(|end| end + (value - self.value)) }
    }
}
