//! Finds what is near a place, so that a tick's cost grows with the crowd and not with its square.
//!
//! Points are held four at a time in `f32`, for one test to cover all four. That is only for
//! choosing candidates, with a margin: every rule is then applied to the exact numbers.

use tankard_geometry::glam::{BVec4A, Vec4};
use tankard_geometry::{Cells, Rect, Vec2};
use tankard_rules::Field;

/// Up to this many points, looking at all of them beats sorting them into cells.
pub(crate) const FEW: usize = 48;
/// More than a coordinate loses by becoming an `f32`.
const ROUNDING: f64 = 0.01;

/// Four numbered points. An unused place holds NaN, which passes no test.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quad {
    x: Vec4,
    y: Vec4,
    index: Vec4,
}

impl Quad {
    const EMPTY: Self = Self { x: Vec4::NAN, y: Vec4::NAN, index: Vec4::NAN };

    /// One point by itself.
    pub(crate) fn of(position: Vec2) -> Self {
        Self { x: splat(position.x), y: splat(position.y), ..Self::EMPTY }
    }

    /// Which places hold a point other than number `index`.
    #[inline(always)]
    pub(crate) fn except(&self, index: usize) -> BVec4A {
        (self.index - Vec4::splat(index as i32 as f32)).abs().cmpgt(Vec4::ZERO)
    }

    /// How far each point lies ahead of `ray`'s origin, and to its left.
    #[inline(always)]
    pub(crate) fn seen_from(&self, ray: &Ray) -> (Vec4, Vec4) {
        let (x, y) = (self.x - ray.x, self.y - ray.y);
        (x * ray.east + y * ray.north, y * ray.east - x * ray.north)
    }

    /// The square of each point's distance from `ray`'s origin.
    #[inline(always)]
    pub(crate) fn distances_squared(&self, ray: &Ray) -> Vec4 {
        let (x, y) = (self.x - ray.x, self.y - ray.y);
        x * x + y * y
    }

    #[inline(always)]
    fn inside(&self, area: Rect) -> BVec4A {
        let Rect { min, max } = area.grown(ROUNDING);
        self.x.cmpge(splat(min.x))
            & self.x.cmple(splat(max.x))
            & self.y.cmpge(splat(min.y))
            & self.y.cmple(splat(max.y))
    }
}

/// A point and a direction, in the form that a [`Quad`] is tested against.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ray {
    x: Vec4,
    y: Vec4,
    east: Vec4,
    north: Vec4,
}

impl Ray {
    #[inline(always)]
    pub(crate) fn new(origin: Vec2, direction: Vec2) -> Self {
        Self {
            x: splat(origin.x),
            y: splat(origin.y),
            east: splat(direction.x),
            north: splat(direction.y),
        }
    }
}

#[inline(always)]
pub(crate) fn splat(value: f64) -> Vec4 {
    Vec4::splat(value as f32)
}

/// Numbered points, which may drift a little between rebuilds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Grid {
    /// Sorted by cell, if there are cells.
    quads: Vec<Quad>,
    /// Where in the quads each index is.
    slots: Vec<u32>,
    cells: Option<Cells>,
    /// Where each cell's points begin, and where the last one's end.
    starts: Vec<u32>,
    drift: f64,
}

impl Grid {
    /// Takes these points, whose indices are below `count`. Until the next rebuild they may be
    /// moved by up to `drift`.
    #[inline]
    pub(crate) fn rebuild(
        &mut self,
        field: Field,
        count: usize,
        drift: f64,
        points: impl ExactSizeIterator<Item = (usize, Vec2)> + Clone,
    ) {
        self.drift = drift;
        self.slots.resize(count, 0);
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

    #[inline]
    pub(crate) fn move_to(&mut self, index: usize, position: Vec2) {
        let slot = self.slots[index] as usize;
        let quad = &mut self.quads[slot / 4];
        (quad.x.as_mut()[slot % 4], quad.y.as_mut()[slot % 4]) = position.as_vec2().into();
    }

    #[inline]
    pub(crate) fn has_cells(&self) -> bool {
        self.cells.is_some()
    }

    /// Quads that between them hold every point in `area`, once each. They may be gathered in `spare`.
    #[inline(always)]
    pub(crate) fn quads<'a>(
        &'a self,
        area: impl FnOnce() -> Rect,
        spare: &'a mut Vec<Quad>,
    ) -> &'a [Quad] {
        let Some(cells) = self.cells else { return &self.quads };
        spare.clear();
        self.visit_cells(cells, area(), |quad| spare.push(*quad));
        spare
    }

    /// Visits the index of every point in `area`, in no particular order.
    #[inline(always)]
    pub(crate) fn inside(&self, area: Rect, mut visit: impl FnMut(usize)) {
        let visit = |quad: &Quad| chosen(quad, quad.inside(area), &mut visit);
        match self.cells {
            None => self.quads.iter().for_each(visit),
            Some(cells) => self.visit_cells(cells, area, visit),
        }
    }

    #[inline(never)]
    fn visit_cells(&self, cells: Cells, area: Rect, mut visit: impl FnMut(&Quad)) {
        let mut done = 0;
        for run in cells.runs(area.grown(self.drift + ROUNDING)) {
            let first = (self.starts[run.start] as usize / 4).max(done);
            done = (self.starts[run.end] as usize).div_ceil(4);
            self.quads[first..done].iter().for_each(&mut visit);
        }
    }

    #[inline]
    fn put(&mut self, slot: usize, index: usize, position: Vec2) {
        self.slots[index] = slot as u32;
        self.quads[slot / 4].index.as_mut()[slot % 4] = index as i32 as f32;
        self.move_to(index, position);
    }
}

/// Visits the indices of the points that passed a test.
#[inline(always)]
pub(crate) fn chosen(quad: &Quad, passed: BVec4A, mut visit: impl FnMut(usize)) {
    let mut places = passed.bitmask();
    while places != 0 {
        visit(quad.index.as_ref()[places.trailing_zeros() as usize % 4] as i32 as usize);
        places &= places - 1;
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
            grid.rebuild(field, count, 60.0, positions.iter().copied().enumerate());
            for (index, position) in positions.iter_mut().enumerate() {
                *position = random.point(Rect::around(*position, 60.0));
                grid.move_to(index, *position);
            }
            for _ in 0..100 {
                let area = Rect::around(random.point(field.bounds()), random.range(0.0..900.0));
                let mut found = Vec::new();
                grid.inside(area, |index| found.push(index));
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
