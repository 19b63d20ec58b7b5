//! The same bits as [`sin_cos`](super::sin_cos) and [`atan2`](super::atan2), for a loop over unrelated
//! angles, where the processor would guess their branches wrongly. For an angle that changes little
//! from call to call the plain ones are quicker.
//!
//! Each does the same arithmetic as `libm` in the same order, takes from a table what `libm` chooses
//! by branching, and leaves rare arguments to `libm` itself.
//!
//! The method and coefficients are those of FreeBSD's maths library, which carries this notice:
//!
//! > Copyright (C) 1993 by Sun Microsystems, Inc. All rights reserved.
//! >
//! > Developed at SunSoft, a Sun Microsystems, Inc. business. Permission to use, copy, modify, and
//! > distribute this software is freely granted, provided that this notice is preserved.

use std::f64::consts::{FRAC_2_PI, FRAC_PI_2, FRAC_PI_4, PI};
use std::hint::{cold_path, select_unpredictable};

use crate::Vec2;

/// A quarter turn, as a part whose small multiples are exact and the rest.
const QUARTER: (f64, f64) = (1.5707963267341256, 6.077100506506192e-11);
/// What `PI` falls short by.
const PI_REST: f64 = 1.2246467991473532e-16;

const SINE_CUBE: f64 = -0.16666666666666632;
/// The terms of the sine from x⁵ on, beside those of the cosine from x⁴ on but for x¹⁰.
const SERIES: [Vec2; 5] = [
    Vec2::new(0.00833333333332249, 0.0416666666666666),
    Vec2::new(-0.0001984126982985795, -0.001388888888887411),
    Vec2::new(2.7557313707070068e-6, 2.480158728947673e-5),
    Vec2::new(-2.5050760253406863e-8, 2.087572321298175e-9),
    Vec2::new(1.58969099521155e-10, -1.1359647557788195e-11),
];
const COSINE_TENTH: f64 = -2.7557314351390663e-7;

/// The sine and the cosine of `radians`.
#[inline]
pub fn sin_cos(radians: f64) -> (f64, f64) {
    // Adding this rounds to a whole number and leaves it in the low bits.
    const ROUNDER: f64 = 1.5 / f64::EPSILON;
    const QUARTER_TURNS: [[Vec2; 2]; 4] = [
        [Vec2::X, Vec2::Y],
        [Vec2::NEG_Y, Vec2::X],
        [Vec2::NEG_X, Vec2::NEG_Y],
        [Vec2::Y, Vec2::NEG_X],
    ];
    let rounded = radians * FRAC_2_PI + ROUNDER;
    let quarters = rounded - ROUNDER;
    let (most, rest) = (radians - quarters * QUARTER.0, quarters * QUARTER.1);
    let x = most - rest;
    // Near a compass point `libm` takes more care, and between two it may round the other way.
    if !(radians.abs() < 7.0 && (1e-5..FRAC_PI_4 - 1e-5).contains(&x.abs())) {
        cold_path();
        return libm::sincos(radians);
    }
    let lost = (most - x) - rest;

    let square = x * x;
    let (cube, fourth) = (square * x, square * square);
    let low = SERIES[0] + square * (SERIES[1] + square * SERIES[2]);
    let high = SERIES[3] + square * SERIES[4];
    let tail = low.x + square * fourth * high.x;
    let sine = select_unpredictable(
        quarters == 0.0,
        x + cube * (SINE_CUBE + square * tail),
        x - ((square * (0.5 * lost - cube * tail) - lost) - cube * SINE_CUBE),
    );
    let tail = square * low.y + fourth * fourth * (COSINE_TENTH + square * high.y);
    let head = 1.0 - 0.5 * square;
    let cosine = head + (((1.0 - head) - 0.5 * square) + (square * tail - x * lost));

    let [east, north] = QUARTER_TURNS[rounded.to_bits() as usize % 4];
    (east * sine + north * cosine).into()
}

/// A slope whose angle is known, from which those near it are measured.
struct Landmark {
    rise: f64,
    run: f64,
    angle: f64,
    angle_rest: f64,
}

const LANDMARKS: [Landmark; 5] = [
    Landmark { rise: 0.0, run: 1.0, angle: 0.0, angle_rest: 0.0 },
    Landmark { rise: 1.0, run: 2.0, angle: 0.4636476090008061, angle_rest: 2.2698777452961687e-17 },
    Landmark { rise: 1.0, run: 1.0, angle: FRAC_PI_4, angle_rest: PI_REST / 4.0 },
    Landmark { rise: 1.5, run: 1.0, angle: 0.982793723247329, angle_rest: 1.3903311031230998e-17 },
    Landmark { rise: 1.0, run: 0.0, angle: FRAC_PI_2, angle_rest: PI_REST / 2.0 },
];
/// The slopes at which each landmark but the first takes over.
const BORDERS: [f64; 4] = [7.0 / 16.0, 11.0 / 16.0, 19.0 / 16.0, 39.0 / 16.0];

/// The series of the arctangent from x³ on, two terms at a time.
const ARC_SERIES: [Vec2; 5] = [
    Vec2::new(0.3333333333333293, -0.19999999999876483),
    Vec2::new(0.14285714272503466, -0.11111110405462356),
    Vec2::new(0.09090887133436507, -0.0769187620504483),
    Vec2::new(0.06661073137387531, -0.058335701337905735),
    Vec2::new(0.049768779946159324, -0.036531572744216916),
];
const ARC_LAST: f64 = 0.016285820115365782;

/// The angle, from −π to π, of a slope that rises by `opposite` over `adjacent`.
#[inline]
pub fn atan2(opposite: f64, adjacent: f64) -> f64 {
    let slope = (opposite / adjacent).abs();
    if !(1e-8..1e18).contains(&slope) {
        cold_path();
        return libm::atan2(opposite, adjacent);
    }
    let passed = BORDERS.iter().filter(|&&border| slope >= border).count();
    let Landmark { rise, run, angle, angle_rest } = LANDMARKS[passed];
    let x = (run * slope - rise) / (run + rise * slope);

    let square = x * x;
    let fourth = square * square;
    let innermost = ARC_SERIES[4] + Vec2::new(fourth * ARC_LAST, 0.0);
    let sums = ARC_SERIES[..4].iter().rfold(innermost, |sum, &terms| terms + fourth * sum);
    let acute = angle - (x * (square * sums.x + fourth * sums.y) - angle_rest - x);

    // 1 or 0. The sign of the difference does not matter.
    let behind = 0.5 - 0.5_f64.copysign(adjacent);
    ((acute - behind * PI_REST) - behind * PI).copysign(opposite)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ODD: [f64; 8] = [0.0, 5e-324, 1e-300, 1e-8, 1.0, 1e18, f64::MAX, f64::INFINITY];

    /// Numbers from 0 to 1 that leave no gaps.
    fn spread(count: u64) -> impl Iterator<Item = f64> {
        (0..count).map(|step| step.wrapping_mul(0x9e37_79b9_7f4a_7c15) as f64 / u64::MAX as f64)
    }

    /// Numbers on both sides of `centre`, at every scale of distance.
    fn around(centre: f64) -> impl Iterator<Item = f64> {
        let gaps = spread(5000).map(|fraction| libm::exp(-40.0 * fraction));
        gaps.flat_map(move |gap| [centre - gap, centre + gap])
    }

    #[test]
    fn sin_cos_has_the_bits_of_libm() {
        let eighths = (0..12).flat_map(|eighth| around(f64::from(eighth) * FRAC_PI_4));
        let sizes = spread(2_000_000).map(|fraction| 8.0 * fraction).chain(eighths);
        let bits = |(sine, cosine): (f64, f64)| (sine.to_bits(), cosine.to_bits());
        for radians in sizes.chain(ODD).flat_map(|size| [size, -size]) {
            assert_eq!(bits(sin_cos(radians)), bits(libm::sincos(radians)), "{radians}");
        }
        assert!(sin_cos(f64::NAN).0.is_nan());
    }

    #[test]
    fn atan2_has_the_bits_of_libm() {
        let ordinary = spread(500_000).map(|fraction| (900.0 * fraction, 900.0 - 900.0 * fraction));
        let close_calls = BORDERS.into_iter().chain([0.0, 1.0]).flat_map(around);
        let close_calls = close_calls.flat_map(|slope| [(slope, 1.0), (3.0, 3.0 * slope)]);
        let odd = ODD.into_iter().flat_map(|a| ODD.map(|b| (a, b)));
        for (a, b) in ordinary.chain(close_calls).chain(odd) {
            for (a, b) in [(a, b), (a, -b), (-a, b), (-a, -b)] {
                assert_eq!(atan2(a, b).to_bits(), libm::atan2(a, b).to_bits(), "{a} over {b}");
            }
        }
        assert!(atan2(f64::NAN, 1.0).is_nan());
    }
}
