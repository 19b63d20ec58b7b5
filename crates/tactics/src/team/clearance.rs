//! Whether a tank fits along a straight line.

use tankard_bot::geometry::{Circle, Segment};
use tankard_bot::prelude::*;
use tankard_bot::rules::Obstacle;

use crate::Terrain;

/// The gap that a tank keeps from whatever it passes.
pub(super) const GAP: f64 = 4.0;
/// A tank's centre stays this far from a block or a wall.
const FROM_BLOCK: f64 = tank::HALF_SIZE + GAP;
/// And this far from a pillar, which it may pass corner first.
const FROM_PILLAR: f64 = tank::HALF_SIZE * std::f64::consts::SQRT_2 + GAP;

/// The ground that a tank's centre keeps out of, so as to pass `solid`.
pub(super) fn keep_out(solid: Obstacle) -> Obstacle {
    match solid {
        Obstacle::Circle(Circle { centre, radius }) => {
            Obstacle::Circle(Circle { centre, radius: radius + FROM_PILLAR })
        }
        Obstacle::Rect(rect) => Obstacle::Rect(rect.grown(FROM_BLOCK)),
    }
}

/// The [`keep_out`] zones that may reach into `area`.
pub(super) fn zones(terrain: &Terrain, area: Rect) -> impl Iterator<Item = Obstacle> {
    terrain.solids_near(area.grown(FROM_PILLAR)).map(keep_out)
}

/// Whether `path` leads into `zone` or, from inside it, deeper in.
pub(super) fn enters(path: Segment, zone: Obstacle) -> bool {
    match zone.entry(path) {
        Some(0.0) => (path.end - path.start).dot(way_out(zone, path.start)) <= 0.0,
        entry => entry.is_some(),
    }
}

fn way_out(zone: Obstacle, from: Vec2) -> Vec2 {
    let outward = from - zone.bounds().centre();
    let Obstacle::Rect(rect) = zone else { return outward };
    let depth = rect.size() / 2.0 - outward.abs();
    if depth.x < depth.y { outward.with_y(0.0) } else { outward.with_x(0.0) }
}

/// Whether a tank can drive along `path` past the walls and the solids.
pub(super) fn is_drivable(terrain: &Terrain, path: Segment) -> bool {
    terrain.field().room().contains(path.end)
        && !zones(terrain, path.bounds()).any(|zone| enters(path, zone))
}

/// Whether a tank at `point` has a gap all round it.
pub(super) fn is_roomy(terrain: &Terrain, point: Vec2) -> bool {
    terrain.field().room().grown(-GAP).contains(point)
        && !zones(terrain, Rect::around(point, 0.0)).any(|zone| holds(zone, point))
}

/// The terrain, with the tanks that are parked on it.
#[derive(Clone, Copy)]
pub(super) struct Ground<'a> {
    pub(super) terrain: &'a Terrain,
    /// The tanks' zones.
    pub(super) parked: &'a [Obstacle],
}

impl Ground<'_> {
    pub(super) fn is_drivable(self, path: Segment) -> bool {
        is_drivable(self.terrain, path) && !self.parked.iter().any(|&zone| enters(path, zone))
    }

    pub(super) fn has_room_at(self, point: Vec2) -> bool {
        is_roomy(self.terrain, point) && !self.parked.iter().any(|&zone| holds(zone, point))
    }

    /// `point`, moved out of any zone that it is in.
    pub(super) fn room_near(self, point: Vec2) -> Vec2 {
        let inside = |point| self.terrain.field().room().grown(-GAP).nearest_to(point);
        let solids = zones(self.terrain, Rect::around(point, tank::SIZE));
        self.parked.iter().copied().chain(solids).fold(inside(point), |point, zone| {
            let out = way_out(zone, point).normalize_or(Vec2::Y);
            let inward = Segment::new(point + out * zone.bounds().size().max_element(), point);
            let rim = zone.entry(inward).filter(|_| holds(zone, point));
            rim.map_or(point, |rim| inside(inward.at(rim) + out))
        })
    }
}

pub(super) fn holds(zone: Obstacle, point: Vec2) -> bool {
    match zone {
        Obstacle::Circle(circle) => circle.contains(point),
        Obstacle::Rect(rect) => rect.contains(point),
    }
}
