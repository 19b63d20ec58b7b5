use tankard_bot::prelude::*;

use crate::{Span, Wave};

/// No part of a hit box is farther than this from its centre.
const CORNER: f64 = tank::HALF_SIZE * std::f64::consts::SQRT_2;

/// Precise intersection: the angles at which a wave's bullet hits a tank, gathered tick by tick
/// while the wave passes over its hit box.
///
/// ```
/// # use tankard_bot::prelude::*;
/// # use tankard_tactics::{Contact, Crossing, Wave};
/// let parked = Scan { position: Vec2::new(0.0, 198.0), ..Scan::default() };
/// let wave = Wave::new(Vec2::ZERO, 0, 2.0, &Contact::new(&parked, 0), Field::CLASSIC);
/// let mut crossing = Crossing::default();
/// for tick in 0..20 {
///     crossing.add(&wave, parked.position, tick);
/// }
/// assert!(crossing.is_over());
/// // The near corners are 18 to each side and 180 away.
/// assert!((crossing.span(&wave).unwrap().right.tan() - 0.1).abs() < 1e-9);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Crossing {
    /// The leftmost and rightmost points met so far, from the wave's origin.
    edges: Option<[Vec2; 2]>,
    over: bool,
}

impl Crossing {
    /// Takes in the tank's position in `tick`, which is where the bullet's next step finds it.
    #[inline]
    pub fn add(&mut self, wave: &Wave, position: Vec2, tick: u32) {
        let (centre, inner) = (position - wave.origin, wave.radius(tick));
        let reach = inner + wave.speed + CORNER;
        if !self.over && inner >= 0.0 && centre.length_squared() <= reach * reach {
            self.add_ring(Rect::around(centre, tank::HALF_SIZE), inner, inner + wave.speed);
        }
    }

    /// The outline of what a box and a ring share has its extremes at corners of that outline.
    fn add_ring(&mut self, body: Rect, inner: f64, outer: f64) {
        let (inner, outer) = (inner * inner, outer * outer);
        self.over = body.min.abs().max(body.max.abs()).length_squared() <= outer;
        for corner in body.corners() {
            if (inner..=outer).contains(&corner.length_squared()) {
                self.include(corner);
            }
        }
        for squared in [inner, outer] {
            for edge in [body.min, body.max] {
                // NaN where the circle does not reach the edge, and then the point is not on it.
                let x = (squared - edge.y * edge.y).sqrt();
                let y = (squared - edge.x * edge.x).sqrt();
                for point in [(x, edge.y), (-x, edge.y), (edge.x, y), (edge.x, -y)] {
                    if body.contains(point.into()) {
                        self.include(point.into());
                    }
                }
            }
        }
    }

    #[inline]
    fn include(&mut self, point: Vec2) {
        let [left, right] = self.edges.get_or_insert([point; 2]);
        if left.perp_dot(point) > 0.0 {
            *left = point;
        } else if right.perp_dot(point) < 0.0 {
            *right = point;
        }
    }

    /// Whether the wave has passed the whole tank.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// The angles that hit so far, if the wave has touched the tank.
    #[inline]
    pub fn span(&self, wave: &Wave) -> Option<Span> {
        let [left, right] = self.edges?.map(|edge| wave.offset_of(wave.origin + edge));
        Some(Span::between(left, right))
    }

    /// Draws those angles on the wave, as it is in `tick`.
    pub fn draw(&self, canvas: &mut Canvas, wave: &Wave, tick: u32) {
        if let Some(span) = self.span(wave) {
            wave.draw_span(canvas, span, wave.radius(tick), Colour::WHITE);
        }
    }
}
