//! The angles that would have hit a known path.
//!
//! Whether an angle hits can change only where the bullet's track passes a corner, ends on an edge
//! or grazes an obstacle. So those angles are listed, and one shot is tried between each pair.

use tankard_rules::bullet::WALL_MARGIN;
use tankard_rules::geometry::{Angle, Heading, Rect, Segment, Vec2};
use tankard_rules::tank::HALF_SIZE;
use tankard_rules::{Field, Obstacle};

use super::Wedge;

/// A step in which the ring of all possible bullets lies over the target.
struct Crossing {
    inner: f64,
    outer: f64,
    hit_box: Rect,
}

/// Bullets fired at every angle at once.
pub(super) struct Wave {
    origin: Vec2,
    crossings: Vec<Crossing>,
    /// How many steps it takes to pass the target, or to reach the end of its path.
    pub steps: u32,
}

impl Wave {
    /// `path` holds the target's centre as each step finds it.
    pub(super) fn new(origin: Vec2, speed: f64, path: impl Iterator<Item = Vec2>) -> Self {
        let mut wave = Self { origin, crossings: Vec::new(), steps: 0 };
        for centre in path {
            let (inner, outer) = (speed * f64::from(wave.steps), speed * f64::from(wave.steps + 1));
            // A fleeing tank is slower than any bullet, so once passed it stays passed.
            if ((centre - origin).abs() + HALF_SIZE).length() < inner {
                break;
            }
            let hit_box = Rect::around(centre, HALF_SIZE);
            if hit_box.nearest_to(origin).distance(origin) <= outer {
                wave.crossings.push(Crossing { inner, outer, hit_box });
            }
            wave.steps += 1;
        }
        wave
    }

    pub(super) fn ranges(&self, sight: Heading, field: Field, solids: &[Obstacle]) -> Vec<Wedge> {
        let open_ground = field.bounds().grown(-WALL_MARGIN);
        let area =
            self.crossings.iter().fold(Rect::around(self.origin, 0.0), |area, crossing| Rect {
                min: area.min.min(crossing.hit_box.min),
                max: area.max.max(crossing.hit_box.max),
            });
        let area = area.grown(2.0 * HALF_SIZE);
        let solids: Vec<_> = solids.iter().copied().filter(|solid| solid.overlaps(area)).collect();

        let landmarks = self.landmarks(open_ground, &solids);
        let mut edges: Vec<_> =
            landmarks.iter().map(|&point| Heading::between(self.origin, point) - sight).collect();
        edges.sort_by(|a, b| a.to_radians().total_cmp(&b.to_radians()));
        edges.dedup();

        let mut ranges: Vec<Wedge> = Vec::new();
        for &[low, high] in edges.array_windows() {
            if self.hits(sight + (low + high) / 2.0, open_ground, &solids) {
                match ranges.last_mut() {
                    Some(range) if (low - range.high).to_radians() < 1e-9 => range.high = high,
                    _ => ranges.push(Wedge { low, high }),
                }
            }
        }
        ranges
    }

    fn hits(&self, heading: Heading, open_ground: Rect, solids: &[Obstacle]) -> bool {
        let direction = heading.direction();
        let at = |distance| self.origin + direction * distance;
        let furthest = self.crossings.last().map_or(0.0, |crossing| crossing.outer);
        let flight = Segment::new(self.origin, at(furthest));
        let reach =
            furthest * solids.iter().filter_map(|solid| solid.entry(flight)).fold(1.0, f64::min);
        self.crossings.iter().take_while(|crossing| crossing.inner < reach).any(|crossing| {
            let track = Segment::new(at(crossing.inner), at(crossing.outer.min(reach)));
            // A step that ends in the wall hits nothing on its way there.
            open_ground.contains(track.end) && track.touches(crossing.hit_box)
        })
    }

    /// Points in the directions where hitting can turn to missing.
    fn landmarks(&self, open_ground: Rect, solids: &[Obstacle]) -> Vec<Vec2> {
        let mut points = Vec::new();
        for &Crossing { inner, outer, hit_box } in &self.crossings {
            points.extend(hit_box.corners());
            for (rect, radius) in [(hit_box, inner), (hit_box, outer), (open_ground, outer)] {
                points.extend(self.ring_over_edges(rect, radius));
            }
        }
        for solid in solids {
            match solid {
                Obstacle::Rect(rect) => points.extend(rect.corners()),
                Obstacle::Circle(circle) => {
                    let towards = Heading::between(self.origin, circle.centre);
                    let graze = Angle::asin(circle.radius / self.origin.distance(circle.centre));
                    points
                        .extend([graze, -graze].map(|by| self.origin + (towards + by).direction()));
                }
            }
        }
        points
    }

    /// Where the ring of this radius crosses the edges of `rect`.
    fn ring_over_edges(&self, rect: Rect, radius: f64) -> impl Iterator<Item = Vec2> {
        let (origin, near, far) = (self.origin, rect.min - self.origin, rect.max - self.origin);
        let across = move |along: f64| (radius * radius - along * along).sqrt();
        let upright = [near.x, far.x].map(|x| [Vec2::new(x, across(x)), Vec2::new(x, -across(x))]);
        let level = [near.y, far.y].map(|y| [Vec2::new(across(y), y), Vec2::new(-across(y), y)]);
        // A line that the ring does not reach gives NaN, which no rectangle contains.
        let on_edge = move |offset: &Vec2| Rect { min: near, max: far }.contains(*offset);
        upright
            .into_iter()
            .chain(level)
            .flatten()
            .filter(on_edge)
            .map(move |offset| origin + offset)
    }
}
