use serde::{Deserialize, Serialize};

use crate::Vec2;

/// A rectangle whose sides follow the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The south-west corner.
    pub min: Vec2,
    /// The north-east corner.
    pub max: Vec2,
}

impl Rect {
    /// The smallest rectangle that holds both points.
    #[inline]
    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// The square that reaches `reach` from `centre` along each axis.
    #[inline]
    pub fn around(centre: Vec2, reach: f64) -> Self {
        Self { min: centre - reach, max: centre + reach }
    }

    /// The middle.
    #[inline]
    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// Width and height.
    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The corners, clockwise from the south-west.
    #[inline]
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, Vec2::new(self.min.x, self.max.y), self.max, Vec2::new(self.max.x, self.min.y)]
    }

    /// This rectangle with every side moved out by `margin`, or in if that is negative.
    #[inline]
    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Whether `point` is inside or on the edge.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        self.meets(Self { min: point, max: point })
    }

    /// Whether the two share any point. Touching edges count.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        (self.min.x <= other.max.x)
            & (other.min.x <= self.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.y <= self.max.y)
    }

    /// Whether the two share some area. Touching edges do not count.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        (self.min.x < other.max.x)
            & (other.min.x < self.max.x)
            & (self.min.y < other.max.y)
            & (other.min.y < self.max.y)
    }

    /// The point of the rectangle that is nearest to `point`: `point` itself if it is inside.
    #[inline]
    pub fn nearest_to(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }
}

/// A disc.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Circle {
    /// The middle.
    pub centre: Vec2,
    /// The distance from the middle to the rim.
    pub radius: f64,
}

impl Circle {
    /// Whether `point` is inside or on the rim.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        self.centre.distance_squared(point) <= self.radius * self.radius
    }

    /// Whether the disc and `rect` share some area.
    #[inline]
    pub fn overlaps(self, rect: Rect) -> bool {
        rect.nearest_to(self.centre).distance_squared(self.centre) < self.radius * self.radius
    }
}

/// The straight line between two points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Segment {
    /// One end.
    pub start: Vec2,
    /// The other end.
    pub end: Vec2,
}

impl Segment {
    /// The segment from `start` to `end`.
    #[inline]
    pub const fn new(start: Vec2, end: Vec2) -> Self {
        Self { start, end }
    }

    /// The smallest rectangle that holds the segment.
    #[inline]
    pub fn bounds(self) -> Rect {
        Rect::spanning(self.start, self.end)
    }

    /// Whether the segment and `rect` share any point. Edges count, and so does lying inside.
    #[inline]
    pub fn touches(self, rect: Rect) -> bool {
        if !self.bounds().meets(rect) {
            return false;
        }
        let along = self.end - self.start;
        let sides = rect.corners().map(|corner| along.perp_dot(corner - self.start));
        !(sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0))
    }

    /// Whether the two cross or touch. Parallel segments never do, even along one line.
    #[inline]
    pub fn crosses(self, other: Self) -> bool {
        let (mine, theirs) = (self.end - self.start, other.end - other.start);
        let gap = other.start - self.start;
        let scale = theirs.perp_dot(mine);
        let on_segment = |along: Vec2| (0.0..=1.0).contains(&(along.perp_dot(gap) / scale));
        on_segment(mine) && on_segment(theirs)
    }

    /// The point this far along, from 0 at the start to 1 at the end.
    #[inline]
    pub fn at(self, fraction: f64) -> Vec2 {
        self.start + (self.end - self.start) * fraction
    }

    /// How far along, from 0 to 1, the segment first meets `circle`.
    #[inline]
    pub fn enters_circle(self, circle: Circle) -> Option<f64> {
        let (along, to_centre) = (self.end - self.start, circle.centre - self.start);
        let outside = to_centre.length_squared() - circle.radius * circle.radius;
        if outside <= 0.0 {
            return Some(0.0);
        }
        let approach = along.dot(to_centre);
        let discriminant = approach * approach - along.length_squared() * outside;
        if approach <= 0.0 || discriminant < 0.0 {
            return None;
        }
        Some(outside / (approach + discriminant.sqrt())).filter(|&fraction| fraction <= 1.0)
    }

    /// How far along, from 0 to 1, the segment first meets `rect`.
    #[inline]
    pub fn enters_rect(self, rect: Rect) -> Option<f64> {
        self.touches(rect).then(|| {
            // It is in once it has closed the gap on both axes. No gap and no motion give NaN,
            // which `max` skips.
            let needed = (rect.nearest_to(self.start) - self.start) / (self.end - self.start);
            needed.x.max(needed.y).max(0.0)
        })
    }

    /// The point of the segment that is nearest to `point`.
    #[inline]
    pub fn nearest_to(self, point: Vec2) -> Vec2 {
        let along = self.end - self.start;
        let length_squared = along.length_squared();
        if length_squared == 0.0 {
            return self.start;
        }
        self.at(((point - self.start).dot(along) / length_squared).clamp(0.0, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SQUARE: Rect = Rect { min: Vec2::ZERO, max: Vec2::splat(10.0) };

    fn segment(start: (f64, f64), end: (f64, f64)) -> Segment {
        Segment::new(start.into(), end.into())
    }

    #[test]
    fn a_segment_touches_edges_corners_and_the_inside() {
        assert!(segment((-5.0, 10.0), (15.0, 10.0)).touches(SQUARE));
        assert!(segment((5.0, 15.0), (15.0, 5.0)).touches(SQUARE));
        assert!(segment((4.0, 4.0), (5.0, 5.0)).touches(SQUARE));
        assert!(!segment((6.0, 15.0), (15.0, 6.0)).touches(SQUARE));
    }

    #[test]
    fn rectangles_that_share_an_edge_meet_but_do_not_overlap() {
        let neighbour = Rect::around(Vec2::new(15.0, 5.0), 5.0);
        assert!(SQUARE.meets(neighbour));
        assert!(!SQUARE.overlaps(neighbour));
    }

    #[test]
    fn a_segment_enters_a_shape_where_it_first_meets_it() {
        let eastward = segment((-10.0, 5.0), (30.0, 5.0));
        let circle = Circle { centre: Vec2::new(10.0, 8.0), radius: 5.0 };
        assert_eq!(eastward.enters_rect(SQUARE), Some(0.25));
        assert_eq!(eastward.enters_circle(circle), Some(0.4));
        assert_eq!(segment((5.0, 5.0), (5.0, 5.0)).enters_rect(SQUARE), Some(0.0));
        assert_eq!(segment((-10.0, 5.0), (5.0, 5.0)).enters_circle(circle), None);
        assert_eq!(segment((20.0, 5.0), (30.0, 5.0)).enters_circle(circle), None);
    }

    #[test]
    fn segments_on_one_line_do_not_cross() {
        let eastward = segment((0.0, 0.0), (10.0, 0.0));
        assert!(eastward.crosses(segment((5.0, -1.0), (5.0, 1.0))));
        assert!(!eastward.crosses(segment((15.0, 0.0), (5.0, 0.0))));
    }
}
