//! Which tanks are near each other.

use tankard_geometry::Rect;
use tankard_rules::tank::{MAX_SPEED, SIZE};
use tankard_rules::{Field, TankId};

use crate::grid::Grid;
use crate::tank::Tank;

/// Two tanks can meet only if they start the tick this near each other on both axes.
pub(crate) const REACH: f64 = SIZE + 2.0 * MAX_SPEED + 1.0;
/// How many ticks a survey lasts.
const LIFETIME: u32 = 8;
/// How far a tank gets in that time. The extra move covers a tank that a wall sets back.
const DRIFT: f64 = MAX_SPEED * (LIFETIME + 1) as f64;

/// Tanks are slow, so one survey of who is near whom serves for several ticks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Neighbours {
    /// Where the tanks are. It may still hold some that have died.
    pub(crate) grid: Grid,
    /// Every two that could come within reach before the next survey.
    pub(crate) pairs: Vec<[TankId; 2]>,
    ticks_left: u32,
}

impl Neighbours {
    /// Counts a tick, and says whether it is time for a survey.
    #[inline]
    pub(crate) fn expire(&mut self) -> bool {
        self.ticks_left -= 1;
        self.ticks_left == 0
    }

    #[inline(never)]
    pub(crate) fn survey(&mut self, tanks: &[Tank], present: &[TankId], field: Field) {
        self.ticks_left = LIFETIME;
        let points = present.iter().map(|id| (id.index(), tanks[id.index()].motion.position));
        self.grid.rebuild(field, tanks.len(), DRIFT, points.clone());
        self.pairs.clear();
        for (index, position) in points.skip(1) {
            self.grid.inside(Rect::around(position, REACH + 2.0 * DRIFT), |other| {
                if other < index {
                    self.pairs.push([other, index].map(TankId::from_index));
                }
            });
        }
    }
}
