use tankard_geometry::{Cells, Rect, Segment, Vec2};

use crate::tank::HALF_SIZE;
use crate::{Arena, Obstacle};

/// A line of sight is searched in pieces this long, to keep to the cells along it.
const SIGHT_PIECE: f64 = 250.0;

/// An arena's obstacles and outposts, sorted by place so that a large map is as quick as a small
/// one. The physics asks this very type, so a bot that does gets the same answers.
#[derive(Clone, Debug)]
pub struct Solids {
    cells: Cells,
    /// The solids that reach into each cell. Empty on an open field.
    by_cell: Vec<Vec<Obstacle>>,
}

impl Solids {
    /// The solids of this arena.
    pub fn new(arena: &Arena) -> Self {
        let cells = Cells::new(arena.field.bounds(), 4 * arena.solids().count());
        let mut by_cell = Vec::new();
        for solid in arena.solids() {
            by_cell.resize(cells.count(), Vec::new());
            for cell in cells.runs(solid.bounds()).flatten() {
                by_cell[cell].push(solid);
            }
        }
        Self { cells, by_cell }
    }

    /// Whether the field is open.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.by_cell.is_empty()
    }

    /// Every solid that meets `area`, perhaps more than once, and some others.
    #[inline]
    pub fn around(&self, area: Rect) -> impl Iterator<Item = Obstacle> {
        self.cells.runs(area).filter_map(|run| self.by_cell.get(run)).flatten().flatten().copied()
    }

    /// A solid that leaves no room for a tank at `position`.
    pub fn blocking(&self, position: Vec2) -> Option<Obstacle> {
        self.around(Rect::around(position, HALF_SIZE)).find(|solid| solid.blocks_tank_at(position))
    }

    /// How far along `path`, from 0 to 1, the first solid lies. For a long path,
    /// [`Self::hides`] is quicker.
    pub fn entry(&self, path: Segment) -> Option<f64> {
        self.around(path.bounds()).filter_map(|solid| solid.entry(path)).reduce(f64::min)
    }

    /// Whether a solid stands between two points, so that radar cannot see from one to the other.
    #[inline]
    pub fn hides(&self, from: Vec2, to: Vec2) -> bool {
        !self.is_empty() && self.interrupts(Segment::new(from, to))
    }

    fn interrupts(&self, sight: Segment) -> bool {
        let pieces = (sight.start.distance(sight.end) / SIGHT_PIECE) as u32 + 1;
        let joint = |piece| sight.at(f64::from(piece) / f64::from(pieces));
        (0..pieces).any(|piece| {
            let area = Rect::spanning(joint(piece), joint(piece + 1));
            self.around(area).any(|solid| solid.entry(sight).is_some())
        })
    }
}
