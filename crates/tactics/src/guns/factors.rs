use tankard_bot::prelude::*;

use crate::{Span, Wave};

const BINS: usize = 61;
const MIDDLE: f32 = (BINS / 2) as f32;

/// How often each guess factor, from −1 to 1, would have hit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Factors([f32; BINS]);

/// The guess factors that would have hit one wave's target, in bins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    middle: f32,
    half_width: f32,
}

impl Visit {
    pub(super) fn new(wave: &Wave, hit: Span) -> Self {
        let [a, b] =
            [hit.left, hit.right].map(|offset| (wave.factor(offset) as f32 + 1.0) * MIDDLE);
        Self { middle: (a + b) / 2.0, half_width: ((a - b).abs() / 2.0).max(1.0) }
    }
}

impl Factors {
    pub(super) const EMPTY: Self = Self([0.0; BINS]);

    /// Adds a hump that is highest in the middle of the visit, where a hit is surest.
    pub(super) fn add(&mut self, Visit { middle, half_width }: Visit, weight: f32) {
        let (first, last) = ((middle - half_width) as usize, (middle + half_width) as usize);
        for (bin, count) in self.0.iter_mut().enumerate().take(last + 1).skip(first) {
            let off = (bin as f32 - middle) / half_width;
            *count += weight * (1.0 - off * off * off * off).max(0.0);
        }
    }

    /// Multiplies every count by `keep`.
    pub(super) fn fade(&mut self, keep: f32) {
        self.0.iter_mut().for_each(|count| *count *= keep);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(count, more)| *count += more);
    }

    /// The angle within `escape` that would have hit most often; with no visits, the middle one.
    pub(super) fn best(&self, wave: &Wave, escape: Span) -> Angle {
        let reachable =
            self.bins(wave).filter(|&(offset, count)| count > 0.0 && escape.contains(offset));
        let best = reachable.max_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or((escape.left + escape.right) / 2.0, |(offset, _)| offset)
    }

    /// Draws the counts as a curve beyond the target.
    pub(super) fn draw(&self, canvas: &mut Canvas, wave: &Wave) {
        let most = self.0.into_iter().fold(f32::MIN_POSITIVE, f32::max);
        let base = wave.origin.distance(wave.target.scan.position);
        let point =
            |(offset, count): (_, f32)| wave.point(offset, base + f64::from(count / most) * 40.0);
        canvas.path(self.bins(wave).step_by(2).map(point), Colour::YELLOW.faded(0.7));
    }

    fn bins(&self, wave: &Wave) -> impl Iterator<Item = (Angle, f32)> {
        let offset = |bin: usize| wave.offset(f64::from(bin as f32 / MIDDLE - 1.0));
        self.0.iter().enumerate().map(move |(bin, &count)| (offset(bin), count))
    }
}
