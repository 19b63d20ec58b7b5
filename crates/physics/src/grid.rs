//! Finds what is near a place, so that a tick's cost grows with the crowd and not with its square.

use std::hint::cold_path;

use tankard_geometry::glam::BVec4A;
use tankard_geometry::{Cells, Rect, Vec2};
use tankard_rules::Field;

use crate::quad::{Probe, Quad, ROUNDING, Spot, places};

/// Up to this many points, looking at all of them beats sorting them into cells.
pub(crate) const FEW: usize = 48;

/// Numbered points, which may drift a little between rebuilds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Grid {
    /// Sorted by cell, if there are cells.
    quads: Vec<Quad>,
    cells: Option<Cells>,
    /// Where each cell's points begin, and where the last one's end.
    starts: Vec<u32>,
    drift: f64,
}

impl Grid {
    /// Takes these points. Until the next rebuild they may be moved by up to `drift`.
    #[inline]
    pub(crate) fn rebuild(
        &mut self,
        field: Field,
        drift: f64,
        points: impl ExactSizeIterator<Item = (usize, Vec2)> + Clone,
    ) {
        self.drift = drift;
        self.quads.clear();
        self.quads.resize(points.len().div_ceil(4), Quad::EMPTY);
        self.cells = (points.len() > FEW).then(|| Cells::new(field.bounds(), points.len() / 2));
        let Some(cells) = self.cells else {
            return points
                .enumerate()
                .for_each(|(slot, (index, position))| self.put(slot, index, position));
        };
        // A counting sort.
        self.starts.clear();
        self.starts.resize(cells.count() + 1, 0);
        points.clone().for_each(|(_, position)| self.starts[cells.number(position)] += 1);
        let mut total = 0;
        for end in &mut self.starts {
            total += *end;
            *end = total;
        }
        for (index, position) in points {
            let start = &mut self.starts[cells.number(position)];
            *start -= 1;
            let slot = *start as usize;
            self.put(slot, index, position);
        }
    }

    /// See [`Quad::follow`].
    #[inline]
    pub(crate) fn follow(&mut self, position: impl Fn(usize) -> Vec2) {
        for quad in &mut self.quads {
            quad.follow(&position);
        }
    }

    /// Without cells, the points are in the order given.
    #[inline]
    pub(crate) fn quads(&self) -> &[Quad] {
        &self.quads
    }

    #[inline]
    pub(crate) fn has_cells(&self) -> bool {
        self.cells.is_some()
    }

    /// Gives `test` quads that between them hold every point in `area`, once each.
    /// Says whether any point passed.
    #[inline(always)]
    pub(crate) fn any(
        &self,
        area: impl FnOnce() -> Rect,
        mut test: impl FnMut(&Quad) -> BVec4A,
    ) -> bool {
        if let Some(cells) = &self.cells {
            cold_path();
            return self.any_in_cells(cells, area(), test);
        }
        let mut found = BVec4A::FALSE;
        for quad in &self.quads {
            found |= test(quad);
        }
        found.any()
    }

    #[inline(never)]
    fn any_in_cells(
        &self,
        cells: &Cells,
        area: Rect,
        mut test: impl FnMut(&Quad) -> BVec4A,
    ) -> bool {
        let (mut found, mut done) = (BVec4A::FALSE, 0);
        for run in cells.runs(area.grown(self.drift + ROUNDING)) {
            let first = (self.starts[run.start] as usize / 4).max(done);
            done = (self.starts[run.end] as usize).div_ceil(4);
            for quad in &self.quads[first..done] {
                found |= test(quad);
            }
        }
        found.any()
    }

    /// Visits the index of every point in `area` but `own`, in no particular order.
    #[inline(always)]
    pub(crate) fn inside(&self, area: Rect, own: usize, mut visit: impl FnMut(usize)) {
        let (probe, centre) =
            (Probe::new(area.size() / 2.0, own), Spot::at(area.centre().as_vec2()));
        self.any(
            || area,
            #[inline(always)]
            |quad| {
                for place in places(quad.found_by(&probe, centre).bitmask().into()) {
                    visit(quad.index(place));
                }
                BVec4A::FALSE
            },
        );
    }

    #[inline]
    fn put(&mut self, slot: usize, index: usize, position: Vec2) {
        self.quads[slot / 4].put(slot % 4, index, position);
    }
}

#[cfg(test)]
mod tests {
    use tankard_rules::Random;

    use super::*;

    #[test]
    fn every_point_in_an_area_is_found_once_even_after_drifting() {
        let (field, mut random) = (Field { width: 3000.0, height: 700.0 }, Random::new(1));
        for count in [3, FEW, 401] {
            let mut positions: Vec<_> = (0..count).map(|_| random.point(field.bounds())).collect();
            let mut grid = Grid::default();
            grid.rebuild(field, 60.0, positions.iter().copied().enumerate());
            for position in &mut positions {
                *position = random.point(Rect::around(*position, 60.0));
            }
            grid.follow(|index| positions[index]);
            for _ in 0..100 {
                let area = Rect::around(random.point(field.bounds()), random.range(0.0..900.0));
                let mut found = Vec::new();
                grid.inside(area, count, |index| found.push(index));
                found.retain(|&index| area.contains(positions[index]));
                found.sort_unstable();
                assert_eq!(
                    found,
                    Vec::from_iter((0..count).filter(|&index| area.contains(positions[index])))
                );
            }
        }
    }
}
