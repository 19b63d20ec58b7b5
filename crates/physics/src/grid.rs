//! Finds what is near a place, so that a tick's cost grows with the crowd and not with its square.
//!
//! Points are held four at a time in `f32`, for one test to cover all four. That is only for
//! choosing candidates, with a margin: every rule is then applied to the exact numbers.

use std::hint::cold_path;

use tankard_geometry::glam::{BVec4A, Vec4};
use tankard_geometry::{Cells, Rect, Vec2, glam};
use tankard_rules::Field;

/// Up to this many points, looking at all of them beats sorting them into cells.
pub(crate) const FEW: usize = 48;
/// More than a coordinate loses by becoming an `f32`.
const ROUNDING: f64 = 0.01;

/// Four numbered points. An unused place holds NaN, which passes no test.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Quad {
    x: Vec4,
    y: Vec4,
    index: [u32; 4],
    /// The indices again, in the form that compares four at a time.
    label: Vec4,
}

impl Quad {
    const EMPTY: Self = Self { x: Vec4::NAN, y: Vec4::NAN, index: [u32::MAX; 4], label: Vec4::NAN };

    /// One point by itself.
    #[inline(always)]
    pub(crate) fn of(position: Vec2) -> Self {
        Self { x: splat(position.x), y: splat(position.y), ..Self::EMPTY }
    }

    /// Which places do not hold point number `index`.
    #[inline(always)]
    pub(crate) fn except(&self, index: usize) -> BVec4A {
        self.label.cmpne(Vec4::splat(index as i32 as f32))
    }

    /// How far each point lies ahead of `ray`'s origin, and to its left.
    #[inline(always)]
    pub(crate) fn seen_from(&self, ray: &Ray) -> (Vec4, Vec4) {
        let (x, y) = (self.x - ray.x, self.y - ray.y);
        (x * ray.east + y * ray.north, y * ray.east - x * ray.north)
    }

    #[inline(always)]
    pub(crate) fn inside(&self, area: &Area) -> BVec4A {
        (self.x - area.x).abs().cmple(area.half_width)
            & (self.y - area.y).abs().cmple(area.half_height)
    }
}

/// A rectangle, in the form that a [`Quad`] is tested against.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    x: Vec4,
    y: Vec4,
    half_width: Vec4,
    half_height: Vec4,
}

impl Area {
    #[inline(always)]
    pub(crate) fn around(centre: Vec2, reach: f64) -> Self {
        Self::new(centre, Reach::new(Vec2::splat(reach)))
    }

    #[inline(always)]
    pub(crate) fn new(centre: Vec2, Reach(reach): Reach) -> Self {
        let centre = centre.as_vec2();
        let [x, y, half_width, half_height] =
            [centre.x, centre.y, reach.x, reach.y].map(Vec4::splat);
        Self { x, y, half_width, half_height }
    }
}

/// How far an [`Area`] reaches from its centre on each axis.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach(glam::Vec2);

impl Reach {
    #[inline(always)]
    pub(crate) fn new(reach: Vec2) -> Self {
        Self((reach + ROUNDING).as_vec2())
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
    pub(crate) fn new(origin: glam::Vec2, direction: glam::Vec2) -> Self {
        let [x, y, east, north] = [origin.x, origin.y, direction.x, direction.y].map(Vec4::splat);
        Self { x, y, east, north }
    }
}

#[inline(always)]
fn splat(value: f64) -> Vec4 {
    Vec4::splat(value as f32)
}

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
    /// Takes these points. Until the next rebuild they may be
    /// moved by up to `drift`.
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

    /// Moves every point to where `position` says that it is now. It must give `None` for
    /// an index past the last.
    #[inline]
    pub(crate) fn follow(&mut self, position: impl Fn(usize) -> Option<Vec2>) {
        // Whole quads are written, since one that is written in parts is slow to read back soon.
        for quad in &mut self.quads {
            let at =
                |place: usize| position(quad.index[place] as usize).unwrap_or(Vec2::NAN).as_vec2();
            let [a, b, c, d] = [at(0), at(1), at(2), at(3)];
            (quad.x, quad.y) = (Vec4::new(a.x, b.x, c.x, d.x), Vec4::new(a.y, b.y, c.y, d.y));
        }
    }

    /// How many places there are, used or not.
    #[inline]
    pub(crate) fn slots(&self) -> usize {
        4 * self.quads.len()
    }

    #[inline]
    pub(crate) fn index_in(&self, slot: usize) -> usize {
        self.quads[slot / 4].index[slot % 4] as usize
    }

    #[inline]
    pub(crate) fn has_cells(&self) -> bool {
        self.cells.is_some()
    }

    /// Gives `test` quads that between them hold every point in `area`, once each and with the slot
    /// of their first points. Says whether any point passed.
    #[inline(always)]
    pub(crate) fn any(
        &self,
        area: impl FnOnce() -> Rect,
        mut test: impl FnMut(usize, &Quad) -> BVec4A,
    ) -> bool {
        if let Some(cells) = &self.cells {
            cold_path();
            return self.any_in_cells(cells, area(), test);
        }
        let mut found = BVec4A::FALSE;
        for (number, quad) in self.quads.iter().enumerate() {
            found |= test(4 * number, quad);
        }
        found.any()
    }

    #[inline(never)]
    fn any_in_cells(
        &self,
        cells: &Cells,
        area: Rect,
        mut test: impl FnMut(usize, &Quad) -> BVec4A,
    ) -> bool {
        let (mut found, mut done) = (BVec4A::FALSE, 0);
        for run in cells.runs(area.grown(self.drift + ROUNDING)) {
            let first = (self.starts[run.start] as usize / 4).max(done);
            done = (self.starts[run.end] as usize).div_ceil(4);
            for (number, quad) in (first..).zip(&self.quads[first..done]) {
                found |= test(4 * number, quad);
            }
        }
        found.any()
    }

    /// Visits the index of every point in `area` but `own`, in no particular order.
    #[inline(always)]
    pub(crate) fn inside(&self, area: Rect, own: usize, mut visit: impl FnMut(usize)) {
        let test = Area::new(area.centre(), Reach::new(area.size() / 2.0));
        self.any(
            || area,
            #[inline(always)]
            |_, quad| {
                let mut places = (quad.inside(&test) & quad.except(own)).bitmask();
                while places != 0 {
                    visit(quad.index[places.trailing_zeros() as usize % 4] as usize);
                    places &= places - 1;
                }
                BVec4A::FALSE
            },
        );
    }

    #[inline]
    fn put(&mut self, slot: usize, index: usize, position: Vec2) {
        let (quad, place) = (&mut self.quads[slot / 4], slot % 4);
        (quad.x.as_mut()[place], quad.y.as_mut()[place]) = position.as_vec2().into();
        quad.index[place] = index as u32;
        quad.label.as_mut()[place] = index as i32 as f32;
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
            grid.follow(|index| positions.get(index).copied());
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
