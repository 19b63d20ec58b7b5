//! One enemy wave, with the chance of a bullet at each angle.

use tankard_bot::prelude::*;

use super::aims::Guesses;
use super::shadows::OwnBullets;
use crate::Span;
use crate::tracker::Shot;

const BINS: usize = 256;
/// The bins reach this far to each side of the direct heading, in radians.
const REACH: f64 = 1.1;
const BIN_WIDTH: f64 = 2.0 * REACH / BINS as f64;
/// 0, 1, 2 and so on. A loop that converts its counter is not vectorised.
const BIN_NUMBERS: [f32; BINS] = {
    let (mut numbers, mut bin) = ([0.0; BINS], 0);
    while bin < BINS {
        numbers[bin] = bin as f32;
        bin += 1;
    }
    numbers
};

/// A guess at a bullet's angle.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hump {
    pub(super) middle: Angle,
    pub(super) width: Angle,
}

impl Hump {
    /// The chance for each radian at `offset`. The long tails make a wide berth worth a little more
    /// than a narrow one.
    pub(super) fn density(self, offset: Angle) -> f64 {
        f64::from(bell(((offset - self.middle) / self.width) as f32)) / self.width.to_radians()
    }
}

/// A bell curve with an area of 1.
#[inline]
fn bell(x: f32) -> f32 {
    let base = 1.0 + x * x;
    std::f32::consts::FRAC_2_PI / (base * base)
}

pub(super) struct Threat {
    pub(super) shot: Shot,
    pub(super) guesses: Guesses,
    /// Whether the wave has reached the tank's centre.
    pub(super) arrived: bool,
    /// The chance that the bullet is in each bin.
    chances: [f32; BINS],
    /// The chance that it is left of each bin's edge, and is not shot down.
    running: [f32; BINS + 1],
    /// Each with the chance that it stops a bullet.
    shadows: Vec<(Span, f32)>,
}

impl Threat {
    pub(super) fn new(shot: Shot, guesses: Guesses) -> Self {
        Self {
            shot,
            guesses,
            arrived: false,
            chances: [0.0; BINS],
            running: [0.0; BINS + 1],
            shadows: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, hump: Hump, chance: f64) {
        let (middle, scale) =
            (bin_of(hump.middle) - 0.5, (BIN_WIDTH / hump.width.to_radians()) as f32);
        let height = chance as f32 * scale;
        for (bin, sum) in BIN_NUMBERS.iter().zip(&mut self.chances) {
            *sum += height * bell((bin - middle) * scale);
        }
    }

    /// Works out anew which angles `bullets` shield.
    pub(super) fn shade(&mut self, bullets: &OwnBullets) {
        let mut open = [1.0_f32; BINS];
        self.shadows.clear();
        bullets.cast_shadows(&self.shot.wave, |span, certainty| {
            self.shadows.push((span, certainty));
            let (left, right) = (bin_of(span.left), bin_of(span.right));
            for (bin, open) in
                open.iter_mut().enumerate().take(right as usize + 1).skip(left as usize)
            {
                let covered = right.min(bin as f32 + 1.0) - left.max(bin as f32);
                *open -= certainty * covered.max(0.0);
            }
        });
        let mut sum = 0.0;
        for ((running, chance), open) in self.running[1..].iter_mut().zip(self.chances).zip(open) {
            sum += chance * open.max(0.0);
            *running = sum;
        }
    }

    /// The chance that the bullet hits a tank which covers `span`.
    #[inline]
    pub(super) fn chance(&self, span: Span) -> f64 {
        let left_of = |offset| {
            let place = bin_of(offset).clamp(0.0, BINS as f32 - 0.001);
            let bin = place as usize;
            self.running[bin] + (self.running[bin + 1] - self.running[bin]) * (place - bin as f32)
        };
        f64::from(left_of(span.right) - left_of(span.left))
    }

    /// Draws the wave, with a spike wherever a bullet is likely and the shadows in blue.
    pub(super) fn draw(&self, canvas: &mut Canvas, tick: u32) {
        let (wave, slice) = (&self.shot.wave, Angle::radians(4.0 * BIN_WIDTH));
        let radius = wave.radius(tick).max(0.0);
        wave.draw(canvas, tick, Colour::GREY.faded(0.5));
        for left in (0..BINS / 4).map(|index| slice * index as f64 - Angle::radians(REACH)) {
            let height = 40.0 * self.chance(Span { left, right: left + slice }).sqrt();
            if height > 5.0 {
                let at = |radius| wave.point(left + slice / 2.0, radius);
                canvas.line(at(radius), at((radius - height).max(0.0)), Colour::RED);
            }
        }
        for &(shadow, certainty) in &self.shadows {
            wave.draw_span(canvas, shadow, radius, Colour::BLUE.faded(certainty.into()));
        }
    }
}

#[inline]
fn bin_of(offset: Angle) -> f32 {
    ((offset.to_radians() + REACH) * (1.0 / BIN_WIDTH)) as f32
}
