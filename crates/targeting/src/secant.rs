//! The secant method, kept inside a bracket.

use crate::shot::Shot;

/// The error allowed in a time, as a share of the time over which the gap bends.
const TOLERANCE: f64 = 1e-13;

/// Far more than any solvable shot needs. It bounds the work when numbers overflow.
const MOST_STEPS: usize = 400;

/// Two times between which the gap changes sign exactly once, from positive to negative.
#[derive(Clone, Copy)]
pub(crate) struct Bracket {
    pub(crate) early: f64,
    pub(crate) late: f64,
}

impl Bracket {
    /// Halves the ratio of a wide bracket, and the length of a narrow one.
    fn middle(self) -> f64 {
        if self.early > 0.0 && self.late > 4.0 * self.early {
            self.early.sqrt() * self.late.sqrt()
        } else {
            self.early.midpoint(self.late)
        }
    }
}

/// The time in `bracket` at which `gap`, the target's distance less the projectile's, is zero.
///
/// A secant step that leaves the bracket, or fails to halve the step before last, gives way to
/// bisection.
#[inline]
pub(crate) fn root(
    shot: &Shot,
    mut bracket: Bracket,
    guess: f64,
    gap: impl Fn(f64) -> f64,
) -> Option<f64> {
    let one_radian = shot.course.turn_rate.recip();
    let (mut last_time, mut last_gap) = (0.0, shot.range);
    let mut time = guess.max(bracket.early).min(bracket.late);
    let mut earlier_steps = [f64::INFINITY; 2];
    for _ in 0..MOST_STEPS {
        let gap = gap(time);
        if gap == 0.0 {
            return Some(time);
        }
        *if gap > 0.0 { &mut bracket.early } else { &mut bracket.late } = time;

        let mut next = time - gap * (time - last_time) / (gap - last_gap);
        let step = (next - time).abs();
        if next >= bracket.early && next <= bracket.late && step < 0.5 * earlier_steps[0] {
            // A secant's error is in proportion to the product of its last two steps.
            let bend = time.min(one_radian);
            if step * (time - last_time).abs() <= TOLERANCE * bend * bend {
                return Some(next);
            }
        } else {
            next = bracket.middle();
            if bracket.late - bracket.early <= 4.0 * f64::EPSILON * bracket.late {
                return Some(next);
            }
        }
        earlier_steps = [earlier_steps[1], (next - time).abs()];
        (last_time, last_gap, time) = (time, gap, next);
    }
    None
}
