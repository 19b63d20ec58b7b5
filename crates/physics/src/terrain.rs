//! The walls and the solid things between them.

use tankard_geometry::{Heading, Rect, Segment, Vec2};
use tankard_rules::tank::HALF_SIZE;
use tankard_rules::{Arena, Field, Motion, Obstacle, Solids, WallHit};

/// Halvings of a move that ended in an obstacle. The tank stops within 8 / 2¹² units of it.
const CONTACT_STEPS: u32 = 12;

#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    pub(crate) field: Field,
    pub(crate) solids: Solids,
}

impl Terrain {
    pub(crate) fn new(arena: &Arena) -> Self {
        Self { field: arena.field, solids: Solids::new(arena) }
    }

    /// `path` as far as the first solid on it, if there is one.
    #[inline]
    pub(crate) fn cut(&self, path: Segment) -> Option<Segment> {
        if self.solids.is_empty() {
            None
        } else {
            self.solids.entry(path).map(|at| Segment::new(path.start, path.at(at)))
        }
    }

    /// Backs up a tank that drove from `from` into a solid, and stops it there.
    pub(crate) fn stop_at_solid(&self, motion: &mut Motion, from: Vec2) -> Option<WallHit> {
        let mut solid = self.solids.blocking(motion.position)?;
        let (mut free, mut blocked) = (from, motion.position);
        for _ in 0..CONTACT_STEPS {
            let middle = free.midpoint(blocked);
            match self.solids.blocking(middle) {
                Some(nearer) => (solid, blocked) = (nearer, middle),
                None => free = middle,
            }
        }
        motion.position = free;
        Some(motion.crash(facing_side(solid, free)))
    }
}

/// The way that a tank at `position`, up against `solid`, cannot go.
fn facing_side(solid: Obstacle, position: Vec2) -> Heading {
    match solid {
        Obstacle::Circle(circle) => Heading::between(
            Rect::around(position, HALF_SIZE).nearest_to(circle.centre),
            circle.centre,
        ),
        Obstacle::Rect(rect) => {
            let gap = rect.nearest_to(position) - position;
            Heading::of(if gap.x.abs() > gap.y.abs() { gap.with_y(0.0) } else { gap.with_x(0.0) })
        }
    }
}
