//! Portable replacements for the `f64` methods whose last bits depend on the platform.
//!
//! `f64::sqrt` is exact everywhere and needs no replacement.

use std::f64::consts::PI;
use std::ops::Range;

pub use libm::{
    acos, asin, atan, cbrt, cos, exp, hypot, log as ln, log2, log10, pow, sin, sincos as sin_cos,
    tan, tanh,
};

/// By how much [`PI`] is less than π.
const PI_SHORTFALL: f64 = 1.2246467991473532e-16;
/// The bits of the slopes that are no special case.
const USUAL_SLOPES: Range<u64> = 1e-18_f64.to_bits()..1e18_f64.to_bits();

/// The angle from the x axis to (`x`, `y`), from −π to π.
///
/// It has the bits of `libm`'s, which picks the quadrant by branches that a processor cannot guess.
#[inline(always)]
pub fn atan2(y: f64, x: f64) -> f64 {
    let slope = (y / x).abs();
    if !USUAL_SLOPES.contains(&slope.to_bits()) {
        std::hint::cold_path();
        return libm::atan2(y, x);
    }
    let behind = 0.5 - 0.5_f64.copysign(x);
    (atan(slope) - behind * PI_SHORTFALL - behind * PI).copysign(y)
}

#[cfg(test)]
mod tests {
    #[test]
    fn atan2_has_the_bits_of_the_library() {
        let edges =
            [0.0, 5e-324, 1e-19, 1e-18, 1e-17, 1.0, 1e17, 1e18, 1e19, f64::MAX, f64::INFINITY];
        let spread = (1..300).map(|step| f64::from(step * step) * 0.0137);
        let values: Vec<_> = edges.into_iter().chain(spread).flat_map(|a| [a, -a]).collect();
        for (&y, &x) in values.iter().flat_map(|y| values.iter().map(move |x| (y, x))) {
            assert_eq!(super::atan2(y, x).to_bits(), libm::atan2(y, x).to_bits(), "{y}, {x}");
        }
        assert!(super::atan2(f64::NAN, 1.0).is_nan() && super::atan2(1.0, f64::NAN).is_nan());
    }
}
