//! Finds what is near a place, so that a tick's cost grows with the crowd and not with its square.

use std::ops::Range;

use tankard_geometry::{Cells, Rect, Vec2};
use tankard_rules::Field;

/// Up to this many points, looking at all of them beats sorting them into cells.
const FEW: usize = 24;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Point {
    pub(crate) position: Vec2,
    pub(crate) index: usize,
}

/// Numbered points, as they stood at the last rebuild.
#[derive(Clone, Debug, Default)]
pub(crate) struct Grid {
    /// Sorted by cell, if there are cells.
    points: Vec<Point>,
    cells: Option<Cells>,
    /// Where each cell's points begin, and where the last one's end.
    starts: Vec<u32>,
    unsorted: Vec<Point>,
}

impl Grid {
    #[inline]
    pub(crate) fn rebuild(&mut self, field: Field, points: impl Iterator<Item = Point>) {
        self.points.clear();
        self.points.extend(points);
        self.cells = None;
        if self.points.len() > FEW {
            self.sort_into(Cells::new(field.bounds(), 2 * self.points.len()));
        }
    }

    /// Visits every point in `area`, and some others, in no particular order.
    #[inline(always)]
    pub(crate) fn around(&self, area: impl FnOnce() -> Rect, mut visit: impl FnMut(Point)) {
        match self.cells {
            None => self.points.iter().copied().for_each(visit),
            Some(cells) => {
                for run in cells.runs(area()) {
                    self.points[self.span(run)].iter().copied().for_each(&mut visit);
                }
            }
        }
    }

    /// Visits once each pair that is at most `reach` apart on both axes.
    #[inline(always)]
    pub(crate) fn close_pairs(&self, reach: f64, mut visit: impl FnMut(usize, usize)) {
        for (place, point) in self.points.iter().enumerate() {
            let mut compare = |others: &[Point]| {
                for other in others {
                    if within(point.position, other.position, reach) {
                        visit(point.index, other.index);
                    }
                }
            };
            match self.cells {
                None => compare(&self.points[..place]),
                Some(cells) => {
                    for run in cells.runs(Rect::around(point.position, reach)) {
                        let span = self.span(run);
                        compare(&self.points[span.start.min(place)..span.end.min(place)]);
                    }
                }
            }
        }
    }

    #[inline]
    fn span(&self, run: Range<usize>) -> Range<usize> {
        self.starts[run.start] as usize..self.starts[run.end] as usize
    }

    /// A counting sort.
    fn sort_into(&mut self, cells: Cells) {
        self.unsorted.clone_from(&self.points);
        self.starts.clear();
        self.starts.resize(cells.count() + 1, 0);
        for point in &self.unsorted {
            self.starts[cells.number(point.position)] += 1;
        }
        let mut total = 0;
        for end in &mut self.starts {
            total += *end;
            *end = total;
        }
        for point in &self.unsorted {
            let start = &mut self.starts[cells.number(point.position)];
            *start -= 1;
            self.points[*start as usize] = *point;
        }
        self.cells = Some(cells);
    }
}

/// Whether two points are at most `reach` apart on both axes.
#[inline]
pub(crate) fn within(a: Vec2, b: Vec2, reach: f64) -> bool {
    (a - b).abs().max_element() <= reach
}

#[cfg(test)]
mod tests {
    use tankard_rules::Random;

    use super::*;

    #[test]
    fn the_cells_hide_no_point_and_no_pair() {
        let (field, mut random) = (Field { width: 3000.0, height: 700.0 }, Random::new(1));
        let positions: Vec<_> = (0..400).map(|_| random.point(field.bounds())).collect();
        let mut grid = Grid::default();
        grid.rebuild(
            field,
            positions.iter().zip(0..).map(|(&position, index)| Point { position, index }),
        );

        let mut pairs = Vec::new();
        grid.close_pairs(60.0, |a, b| pairs.push((a.max(b), a.min(b))));
        pairs.sort_unstable();
        let all = (0..400).flat_map(|a| (0..a).map(move |b| (a, b)));
        let expected: Vec<_> =
            all.filter(|&(a, b)| within(positions[a], positions[b], 60.0)).collect();
        assert_eq!(pairs, expected);

        for _ in 0..100 {
            let area = Rect::around(random.point(field.bounds()), random.range(0.0..900.0));
            let mut found = 0;
            grid.around(|| area, |point| found += usize::from(area.contains(point.position)));
            assert_eq!(found, positions.iter().filter(|&&point| area.contains(point)).count());
        }
    }
}
