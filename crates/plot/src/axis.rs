use std::ops::RangeInclusive;

use tankard_geometry::math::{log10, pow};

/// A range of values, laid out between two pixels.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    pub(crate) low: f64,
    pub(crate) high: f64,
    pub(crate) from: f64,
    pub(crate) to: f64,
}

impl Axis {
    /// An axis that holds the finite values, with `margin` of their range to spare at each end.
    pub(crate) fn around(values: impl IntoIterator<Item = f64>, margin: f64) -> Self {
        let finite = values.into_iter().filter(|value| value.is_finite());
        let ends = finite.map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let (low, high) = ends.unwrap_or((0.0, 1.0));
        let flat = high - low <= high.abs() * 1e-9;
        let spare = if flat { (high.abs() * 0.05).max(0.5) } else { (high - low) * margin };
        Self { low: low - spare, high: high + spare, from: 0.0, to: 1.0 }
    }

    pub(crate) fn over(range: &RangeInclusive<f64>) -> Self {
        Self::around([*range.start(), *range.end()], 0.0)
    }

    pub(crate) fn between(self, from: f64, to: f64) -> Self {
        Self { from, to, ..self }
    }

    pub(crate) fn holds(&self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// The pixel of a value, which stops at the ends.
    pub(crate) fn at(&self, value: f64) -> f64 {
        let part = ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0);
        self.from + part * (self.to - self.from)
    }

    /// Round values, at least `gap` pixels apart, with their labels.
    pub(crate) fn ticks(&self, gap: f64) -> Vec<(f64, String)> {
        let least = (self.high - self.low) * gap / (self.to - self.from).abs();
        let power = pow(10.0, log10(least).floor());
        let steps = [1.0, 2.0, 5.0].map(|digit| digit * power);
        let step = steps.into_iter().find(|&step| step >= least).unwrap_or(10.0 * power);
        let decimals = (-log10(step) - 1e-9).ceil().clamp(0.0, 20.0) as usize;
        let (first, last) = ((self.low / step - 1e-9).ceil(), (self.high / step + 1e-9).floor());
        let values = (first as i64..=last as i64).map(|count| count as f64 * step);
        values.map(|value| (self.at(value), format!("{value:.decimals$}"))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(range: RangeInclusive<f64>) -> String {
        let ticks = Axis::over(&range).between(0.0, 400.0).ticks(60.0);
        ticks.into_iter().map(|(_, label)| label).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_are_round_numbers_with_just_enough_decimals() {
        assert_eq!(labels(0.0..=100.0), "0 20 40 60 80 100");
        assert_eq!(labels(-0.3..=0.3), "-0.3 -0.2 -0.1 0.0 0.1 0.2 0.3");
        assert_eq!(labels(5.0..=5.0), "4.6 4.8 5.0 5.2 5.4");
    }
}
