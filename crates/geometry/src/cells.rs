use std::ops::Range;

use crate::{Rect, Vec2};

/// A division of a rectangle into squares, numbered row by row, for finding what is near a place.
/// A point outside counts as in the nearest cell.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    origin: Vec2,
    per_unit: f64,
    columns: usize,
    rows: usize,
}

impl Cells {
    /// Divides `bounds` into about this many cells, and at least one.
    pub fn new(bounds: Rect, about: usize) -> Self {
        let size = bounds.size();
        let per_unit = (about as f64 / size.element_product()).sqrt();
        let count = |side: f64| (side * per_unit) as usize + 1;
        Self { origin: bounds.min, per_unit, columns: count(size.x), rows: count(size.y) }
    }

    /// How many cells there are.
    pub fn count(self) -> usize {
        self.columns * self.rows
    }

    /// The cell that holds `point`.
    #[inline]
    pub fn number(self, point: Vec2) -> usize {
        let (column, row) = self.locate(point);
        row * self.columns + column
    }

    /// The cells that `area` meets, as one run for each row.
    #[inline]
    pub fn runs(self, area: Rect) -> Runs {
        let ((west, south), (east, north)) = (self.locate(area.min), self.locate(area.max));
        Runs { rows: south..north + 1, west, east, columns: self.columns }
    }

    #[inline]
    fn locate(self, point: Vec2) -> (usize, usize) {
        let cell = (point - self.origin) * self.per_unit;
        let within = |place: f64, count: usize| (place as u32 as usize).min(count - 1);
        (within(cell.x, self.columns), within(cell.y, self.rows))
    }
}

/// See [`Cells::runs`].
#[derive(Clone, Debug)]
pub struct Runs {
    rows: Range<usize>,
    west: usize,
    east: usize,
    columns: usize,
}

impl Iterator for Runs {
    type Item = Range<usize>;

    #[inline]
    fn next(&mut self) -> Option<Range<usize>> {
        let start = self.rows.next()? * self.columns;
        Some(start + self.west..start + self.east + 1)
    }
}
