use serde::{Deserialize, Serialize};
use tankard_geometry::{Circle, Rect, Segment, Vec2};

use crate::tank::HALF_SIZE;

/// A solid shape that stops tanks, bullets, missiles and radar.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Obstacle {
    /// A round pillar.
    Circle(Circle),
    /// A block whose sides follow the axes.
    Rect(Rect),
}

impl Obstacle {
    /// The smallest rectangle that holds it.
    #[inline]
    pub fn bounds(self) -> Rect {
        match self {
            Self::Circle(circle) => Rect::around(circle.centre, circle.radius),
            Self::Rect(rect) => rect,
        }
    }

    /// Whether it shares some area with `rect`.
    #[inline]
    pub fn overlaps(self, rect: Rect) -> bool {
        match self {
            Self::Circle(circle) => circle.overlaps(rect),
            Self::Rect(own) => own.overlaps(rect),
        }
    }

    /// Whether it leaves no room for a tank centred on `position`.
    #[inline]
    pub fn blocks_tank_at(self, position: Vec2) -> bool {
        self.overlaps(Rect::around(position, HALF_SIZE))
    }

    /// Its point that is nearest to `point`: `point` itself if that is inside.
    #[inline]
    pub fn nearest_to(self, point: Vec2) -> Vec2 {
        match self {
            Self::Circle(Circle { centre, radius }) => {
                centre + (point - centre).clamp_length_max(radius)
            }
            Self::Rect(rect) => rect.nearest_to(point),
        }
    }

    /// How far along `path`, from 0 to 1, it is first met.
    #[inline]
    pub fn entry(self, path: Segment) -> Option<f64> {
        match self {
            Self::Circle(circle) => path.enters_circle(circle),
            Self::Rect(rect) => path.enters_rect(rect),
        }
    }
}
