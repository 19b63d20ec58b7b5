//! Which tanks are near a place.

use tankard_rules::tank::{MAX_SPEED, SIZE};
use tankard_rules::{Field, TankId};

use crate::grid::{FEW, Grid};
use crate::tank::Tank;

/// Two tanks can meet only if they start the tick this near each other on both axes.
pub(crate) const REACH: f64 = SIZE + 2.0 * MAX_SPEED + 1.0;
/// How many ticks a sorting into cells lasts.
const LIFETIME: u32 = 8;
/// How far a tank gets in that time. The extra move covers a tank that a wall sets back.
const DRIFT: f64 = MAX_SPEED * (LIFETIME + 1) as f64;

/// Tanks are slow, so one survey of who is in which cell serves for several ticks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Neighbours {
    /// Where the tanks were after their latest moves. With [`FEW`] or fewer, it holds
    /// just those present, in their order. With more, it may still hold some that have died.
    pub(crate) grid: Grid,
    surveyed: usize,
    ticks_left: u32,
}

impl Neighbours {
    /// Catches up with a tick's moves.
    #[inline]
    pub(crate) fn follow(&mut self, tanks: &[Tank], present: &[TankId], field: Field) {
        let stale = if self.grid.has_cells() {
            self.ticks_left -= 1;
            self.ticks_left == 0 || present.len() <= FEW
        } else {
            present.len() < self.surveyed
        };
        if stale {
            self.survey(tanks, present, field);
        } else {
            self.grid.follow(|index| tanks[index].motion.position);
        }
    }

    #[inline(never)]
    pub(crate) fn survey(&mut self, tanks: &[Tank], present: &[TankId], field: Field) {
        (self.surveyed, self.ticks_left) = (present.len(), LIFETIME);
        let points = present.iter().map(|id| (id.index(), tanks[id.index()].motion.position));
        self.grid.rebuild(field, DRIFT, points);
    }
}
