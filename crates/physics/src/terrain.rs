//! The walls and the solid things between them.

use tankard_geometry::{Heading, Rect, Segment, Vec2};
use tankard_rules::tank::HALF_SIZE;
use tankard_rules::{Arena, Field, Motion, Obstacle, WallHit};

use crate::grid::Cells;

/// Halvings of a move that ended in an obstacle. The tank stops within 8 / 2¹² units of it.
const CONTACT_STEPS: u32 = 12;
/// A line of sight is searched in pieces this long, to keep to the cells along it.
const SIGHT_PIECE: f64 = 250.0;

#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    pub(crate) field: Field,
    cells: Cells,
    /// The solids that reach into each cell. Empty on an open field.
    solids: Vec<Vec<Obstacle>>,
}

impl Terrain {
    pub(crate) fn new(arena: &Arena) -> Self {
        let cells = Cells::new(arena.field, 4 * arena.solids().count());
        let mut solids = Vec::new();
        for solid in arena.solids() {
            solids.resize(cells.count(), Vec::new());
            for cell in cells.runs(solid.bounds()).flatten() {
                solids[cell].push(solid);
            }
        }
        Self { field: arena.field, cells, solids }
    }

    #[inline]
    pub(crate) fn is_open(&self) -> bool {
        self.solids.is_empty()
    }

    /// A solid that leaves no room for a tank at `position`.
    pub(crate) fn blocking(&self, position: Vec2) -> Option<Obstacle> {
        self.around(Rect::around(position, HALF_SIZE)).find(|solid| solid.blocks_tank_at(position))
    }

    /// `path` as far as the first solid on it, if there is one.
    #[inline]
    pub(crate) fn cut(&self, path: Segment) -> Option<Segment> {
        if self.is_open() {
            None
        } else {
            self.first_entry(path).map(|at| Segment::new(path.start, path.at(at)))
        }
    }

    #[inline]
    pub(crate) fn hides(&self, from: Vec2, to: Vec2) -> bool {
        !self.is_open() && self.interrupts(Segment::new(from, to))
    }

    /// Backs up a tank that drove from `from` into a solid, and stops it there.
    pub(crate) fn stop_at_solid(&self, motion: &mut Motion, from: Vec2) -> Option<WallHit> {
        let mut solid = self.blocking(motion.position)?;
        let (mut free, mut blocked) = (from, motion.position);
        for _ in 0..CONTACT_STEPS {
            let middle = free.midpoint(blocked);
            match self.blocking(middle) {
                Some(nearer) => (solid, blocked) = (nearer, middle),
                None => free = middle,
            }
        }
        motion.position = free;
        Some(motion.crash(facing_side(solid, free)))
    }

    fn first_entry(&self, path: Segment) -> Option<f64> {
        self.around(path.bounds()).filter_map(|solid| solid.entry(path)).reduce(f64::min)
    }

    fn interrupts(&self, sight: Segment) -> bool {
        let pieces = (sight.start.distance(sight.end) / SIGHT_PIECE) as u32 + 1;
        let joint = |piece| sight.at(f64::from(piece) / f64::from(pieces));
        (0..pieces).any(|piece| {
            let area = Rect::spanning(joint(piece), joint(piece + 1));
            self.around(area).any(|solid| solid.entry(sight).is_some())
        })
    }

    /// Every solid that meets `area`, perhaps more than once, and some others.
    fn around(&self, area: Rect) -> impl Iterator<Item = Obstacle> {
        self.cells.runs(area).filter_map(|run| self.solids.get(run)).flatten().flatten().copied()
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
