use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use tankard_geometry::{Heading, Rect, Vec2};

/// A seeded source of random numbers that gives the same ones on every machine.
///
/// ```
/// # use tankard_rules::Random;
/// assert_eq!(Random::new(7).range(0.0..100.0), Random::new(7).range(0.0..100.0));
/// ```
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The stream for this seed.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A stream of its own, for a part that draws at its own pace.
    pub fn fork(&mut self) -> Self {
        Self::new(self.bits())
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        self.0.random()
    }

    /// A number in the range. An empty range gives its start.
    #[inline]
    pub fn range(&mut self, range: Range<f64>) -> f64 {
        range.start + self.fraction() * (range.end - range.start).max(0.0)
    }

    /// A whole number below `count`.
    ///
    /// # Panics
    /// If `count` is 0.
    #[inline]
    #[track_caller]
    pub fn below(&mut self, count: u32) -> u32 {
        assert!(count > 0, "there is no whole number below 0 to choose");
        self.0.random_range(0..count)
    }

    /// True with this probability.
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    /// 1 or −1.
    #[inline]
    pub fn sign(&mut self) -> f64 {
        if self.chance(0.5) { 1.0 } else { -1.0 }
    }

    /// Any heading.
    #[inline]
    pub fn heading(&mut self) -> Heading {
        Heading::radians(self.fraction() * std::f64::consts::TAU)
    }

    /// A point in the rectangle.
    #[inline]
    pub fn point(&mut self, area: Rect) -> Vec2 {
        Vec2::new(self.range(area.min.x..area.max.x), self.range(area.min.y..area.max.y))
    }
}

/// The seed of part number `index` of whatever `seed` decides: a battle of a tournament, say, or a
/// tick of a round. For one `seed`, no two parts get the same.
#[inline]
pub fn derive_seed(seed: u64, index: u64) -> u64 {
    // SplitMix64, jumped ahead to step `index`.
    let mut bits = seed.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
