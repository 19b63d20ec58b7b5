//! Radar beams in rough numbers, four at a time, which settle all but the closest calls.

use std::f32::consts::{PI, SQRT_2};

use tankard_geometry::glam::{BVec4A, Vec4, Vec4Swizzles};
use tankard_geometry::{Heading, Rect, Vec2};
use tankard_rules::tank::{HALF_SIZE, RADAR_RANGE};

use super::Beam;

/// More than a rough edge is off by at full range.
const SLACK: f32 = 0.05;
/// No part of a tank's box is farther than this from its centre.
const OUTER: f32 = HALF_SIZE as f32 * SQRT_2 + SLACK;

/// A tank this near is wholly in range.
pub(super) const WITHIN_RANGE: f64 = RADAR_RANGE - OUTER as f64;
/// A tank this far is wholly out of range.
pub(super) const OUT_OF_RANGE: f64 = RADAR_RANGE + OUTER as f64;

/// Four beams, seen from their origins and without an end to their range.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sectors {
    start: Edges,
    end: Edges,
    /// The middle, east and north.
    forward: [Vec4; 2],
}

/// Scaled so that [`SLACK`] is 1.
#[derive(Clone, Copy, Debug)]
struct Edges {
    /// The direction of the edge, reversed if its beam turns anticlockwise.
    east: Vec4,
    north: Vec4,
    /// How far a tank's box reaches across it.
    reach: Vec4,
}

/// How deep in their beams four tanks are, in units of what that may be off by.
#[derive(Clone, Copy, Debug)]
pub(super) struct Depths(Vec4);

impl Sectors {
    #[inline(always)]
    pub(super) fn of(beams: [Beam; 4]) -> Self {
        let [a, b, c, d] = beams;
        let start = directions([a.start, b.start, c.start, d.start]);
        Self::between(start, directions([a.end, b.end, c.end, d.end]))
    }

    /// Two beams, each twice over.
    #[inline(always)]
    pub(super) fn of_two(a: Beam, b: Beam) -> Self {
        let [east, north] = directions([a.start, b.start, a.end, b.end]);
        Self::between([east.xyxy(), north.xyxy()], [east.zwzw(), north.zwzw()])
    }

    #[inline(always)]
    fn between(start: [Vec4; 2], end: [Vec4; 2]) -> Self {
        let scale = Vec4::splat(1.0 / SLACK).copysign(start[1] * end[0] - start[0] * end[1]);
        let edges = |[east, north]: [Vec4; 2]| Edges {
            east: east * scale,
            north: north * scale,
            reach: (east.abs() + north.abs()) * (HALF_SIZE as f32 / SLACK),
        };
        let forward = |axis: usize| (start[axis] + end[axis]) * (0.5 / OUTER);
        Self { start: edges(start), end: edges(end), forward: [forward(0), forward(1)] }
    }

    /// For a tank this far east and north of each beam's origin.
    #[inline(always)]
    pub(super) fn depths(&self, [x, y]: [Vec4; 2]) -> Depths {
        let Self { start, end, forward } = *self;
        let past_start = x * start.north + start.reach - y * start.east;
        let before_end = y * end.east + end.reach - x * end.north;
        Depths(past_start.min(before_end).min(x * forward[0] + y * forward[1]))
    }
}

impl Depths {
    /// Has no close calls.
    pub(super) const CLEAR: Self = Self(Vec4::MAX);

    /// Which tanks their beams meet, range aside. Every close call is among them.
    #[inline(always)]
    pub(super) fn met(self) -> BVec4A {
        Vec4::NEG_ONE.cmple(self.0)
    }

    #[inline(always)]
    pub(super) fn close_calls(self) -> BVec4A {
        self.0.abs().cmple(Vec4::ONE)
    }

    /// Has the close calls of both.
    #[inline(always)]
    pub(super) fn closest(self, other: Self) -> Self {
        Self(other.0.abs().min(self.0))
    }
}

/// Holds the centre of every tank that `beam` meets.
pub(super) fn bounds(beam: Beam) -> Rect {
    let [east, north] = directions([beam.start, beam.start, beam.end, beam.end]);
    let [start, end] = [0, 2].map(|lane| Vec2::new(east[lane].into(), north[lane].into()));
    // The tangents to the arc at its ends meet here.
    let apex = (start + end) / (1.0 + start.dot(end));
    let (min, max) = (start.min(end).min(apex), start.max(end).max(apex));
    let reach = |corner: Vec2| beam.origin + corner * RADAR_RANGE;
    Rect { min: reach(min.min(Vec2::ZERO)), max: reach(max.max(Vec2::ZERO)) }.grown(OUTER.into())
}

/// How far east and north four headings point, to within 1e-5. The polynomials are fitted over the
/// whole turn, so nothing branches.
#[inline(always)]
fn directions([a, b, c, d]: [Heading; 4]) -> [Vec4; 2] {
    let rough = |heading: Heading| heading.to_radians() as f32;
    let t = Vec4::new(rough(a), rough(b), rough(c), rough(d)) - PI;
    let t2 = t * t;
    let t4 = t2 * t2;
    let line = |constant: f32, slope: f32| t2 * slope + constant;
    let east =
        line(-0.9999791, 0.166624) + t4 * (line(-8.308845e-3, 1.9263083e-4) + t4 * -2.1470053e-6);
    let north = line(-0.9999992, 0.49999422)
        + t4 * (line(-4.1659776e-2, 1.3858783e-3) + t4 * line(-2.4202849e-5, 2.1972546e-7));
    [east * t, north]
}

#[cfg(test)]
mod tests {
    use tankard_geometry::Angle;
    use tankard_rules::Random;
    use tankard_rules::tank::hit_box;

    use super::*;

    #[test]
    fn only_a_close_call_can_differ_from_the_rule() {
        let mut random = Random::new(5);
        let (mut seen, mut close) = (0, 0);
        for case in 0..400_000 {
            let origin = Vec2::splat(random.range(18_000.0..19_000.0));
            let start = random.heading();
            let sweep = Angle::degrees([0.0, 1e-4, 1.0, 75.0][case % 4] * random.range(-1.0..1.0));
            let beam = Beam { origin, start, end: start + sweep };
            // Near an edge, the scanner or the limit of range, where the calls are close.
            let along = start + sweep * [0.0, 1.0, random.fraction()][random.below(3) as usize];
            let distance = [0.0, RADAR_RANGE, random.range(0.0..RADAR_RANGE)];
            let distance = distance[random.below(3) as usize];
            let centre = random.point(Rect::around(origin + along.direction() * distance, 45.0));

            let offset = centre.as_vec2() - origin.as_vec2();
            let depths = Sectors::of([beam; 4]).depths([offset.x, offset.y].map(Vec4::splat));
            let (met, close_call) = (depths.met().all(), depths.close_calls().all());
            let (meets, distance) = (beam.meets(hit_box(centre)), centre.distance(origin));
            if meets {
                let found = met && distance <= OUT_OF_RANGE && bounds(beam).contains(centre);
                assert!(found, "{beam:?} missed a tank at {centre}");
            } else {
                let sure = met && !close_call && distance <= WITHIN_RANGE;
                assert!(!sure, "{beam:?} saw a tank at {centre}");
            }
            seen += usize::from(meets);
            close += usize::from(close_call && distance > 100.0);
        }
        assert!(
            (100_000..300_000).contains(&seen) && (1..2000).contains(&close),
            "{seen}, {close}"
        );
    }
}
