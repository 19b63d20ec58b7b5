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
        // A tank that the wave has only just passed can drive back into its next step.
        let beyond_reach = outer - tank::MAX_SPEED;
        let (inner, outer) = (inner * inner, outer * outer);
        let nearest = body.nearest_to(Vec2::ZERO).length_squared();
        let farthest = body.min.abs().max(body.max.abs()).length_squared();
        self.over = farthest <= beyond_reach * beyond_reach;
        for corner in body.corners() {
            if (inner..=outer).contains(&corner.length_squared()) {
                self.include(corner);
            }
        }
        for squared in [inner, outer] {
            if (nearest..=farthest).contains(&squared) {
                self.add_circle(body, squared);
            }
        }
    }

    /// Includes the points where the circle with this squared radius cuts the edges of `body`.
    #[inline]
    fn add_circle(&mut self, body: Rect, squared: f64) {
        for edge in [body.min, body.max] {
            // NaN where the circle does not reach an edge's line, and no range contains that.
            let Vec2 { x: y, y: x } = (squared - edge * edge).map(f64::sqrt);
            for sign in [1.0, -1.0] {
                if (body.min.x..=body.max.x).contains(&(sign * x)) {
                    self.include(Vec2::new(sign * x, edge.y));
                }
                if (body.min.y..=body.max.y).contains(&(sign * y)) {
                    self.include(Vec2::new(edge.x, sign * y));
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
