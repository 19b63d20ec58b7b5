//! Whether a radar's sweep meets a box.

use std::f64::consts::{PI, TAU};

use tankard_geometry::{Angle, Heading, Rect, Segment, Vec2};
use tankard_rules::tank::RADAR_RANGE;

/// The sector that a radar swept in one tick. It spans at most 75 degrees.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Beam {
    pub(crate) origin: Vec2,
    pub(crate) start: Heading,
    pub(crate) end: Heading,
}

impl Beam {
    /// The rule itself. [`Sectors`](super::sectors::Sectors) leave it only the close calls.
    #[cold]
    pub(crate) fn meets(self, target: Rect) -> bool {
        let start = self.start.to_radians();
        let mut sweep = self.end.to_radians() - start;
        if sweep.abs() > PI {
            sweep -= TAU.copysign(sweep);
        }
        let edge_touches = |radians| {
            let direction = Vec2::from(Angle::radians(radians).sin_cos());
            Segment::new(self.origin, self.origin + direction * RADAR_RANGE).touches(target)
        };
        let holds_nearest_point = || {
            let offset = target.nearest_to(self.origin) - self.origin;
            let turn = (Angle::atan2(offset.x, offset.y) - Angle::radians(start)).shortest();
            offset.length() < RADAR_RANGE && (0.0..=1.0).contains(&(turn.to_radians() / sweep))
        };
        edge_touches(start)
            || sweep != 0.0 && (edge_touches(start + sweep) || holds_nearest_point())
    }
}
