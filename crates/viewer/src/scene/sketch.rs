//! A pen that takes arena units and leaves shapes in pixels.

use epaint::emath::Align2;
use epaint::{ClippedShape, Color32, FontId, Fonts, Mesh, Pos2, Shape, Stroke, pos2, vec2};
use tankard_rules::geometry::{Angle, Heading, Rect, Vec2};

use crate::palette::{INK, Tint};

/// Which part of the arena shows where on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The part of the screen to fill.
    pub screen: epaint::Rect,
    /// The point of the arena in the middle of it.
    pub centre: Vec2,
    /// Pixels for each arena unit.
    pub scale: f64,
}

impl Lens {
    /// Pixels left free round a fitted area.
    pub const MARGIN: f32 = 12.0;

    /// Shows all of `area`, as large as fits.
    pub fn fitting(area: Rect, screen: epaint::Rect) -> Self {
        let room = screen.shrink(Self::MARGIN).size().max(vec2(1.0, 1.0));
        let scale = (Vec2::new(room.x.into(), room.y.into()) / area.size()).min_element();
        Self { screen, centre: area.centre(), scale }
    }

    /// Magnified, and as near to `centre` as it can be without looking past the edge of `area`.
    pub fn zoomed(self, zoom: f64, centre: Vec2, area: Rect) -> Self {
        let mut lens = Self { scale: self.scale * zoom, ..self };
        let reach = lens.visible().size() / 2.0 - f64::from(Self::MARGIN) / lens.scale;
        let slack = (area.size() / 2.0 - reach).max(Vec2::ZERO);
        lens.centre = centre.clamp(area.centre() - slack, area.centre() + slack);
        lens
    }

    /// Where a point of the arena shows.
    pub fn to_screen(self, point: Vec2) -> Pos2 {
        let offset = (point - self.centre) * self.scale;
        self.screen.center() + vec2(offset.x as f32, -offset.y as f32)
    }

    /// The point of the arena under a pixel.
    pub fn to_arena(self, pixel: Pos2) -> Vec2 {
        let offset = pixel - self.screen.center();
        self.centre + Vec2::new(offset.x.into(), (-offset.y).into()) / self.scale
    }

    /// The part of the arena that shows.
    pub fn visible(self) -> Rect {
        Rect::spanning(self.to_arena(self.screen.min), self.to_arena(self.screen.max))
    }

    /// Where a rectangle of the arena shows.
    pub fn rect(self, rect: Rect) -> epaint::Rect {
        epaint::Rect::from_two_pos(self.to_screen(rect.min), self.to_screen(rect.max))
    }
}

/// A place and a direction, in which parts of a thing are given as (right, ahead).
#[derive(Clone, Copy)]
pub(super) struct Pose {
    origin: Vec2,
    ahead: Vec2,
}

impl Pose {
    /// At `origin`, facing `heading`.
    pub(super) fn new(origin: Vec2, heading: Heading) -> Self {
        Self { origin, ahead: heading.direction() }
    }

    /// The same pose for a thing that is this many times as large.
    pub(super) fn scaled(self, factor: f64) -> Self {
        Self { ahead: self.ahead * factor, ..self }
    }

    /// The point this far to the right and ahead.
    pub(super) fn at(self, right: f64, ahead: f64) -> Vec2 {
        self.origin + self.ahead * ahead - self.ahead.perp() * right
    }

    /// An outline from its right half, listed from front to back.
    pub(super) fn mirrored(self, half: &[(f64, f64)]) -> impl Iterator<Item = Vec2> {
        let left = half.iter().rev().filter(|point| point.0 != 0.0).map(|&(x, y)| (-x, y));
        half.iter().copied().chain(left).map(move |(right, ahead)| self.at(right, ahead))
    }
}

/// A picture under way. Places and sizes are in arena units; strokes and text are in pixels.
pub struct Sketch<'a> {
    /// How arena units become pixels.
    pub lens: Lens,
    fonts: &'a Fonts,
    clip: epaint::Rect,
    shapes: Vec<ClippedShape>,
}

impl<'a> Sketch<'a> {
    /// An empty picture.
    pub fn new(lens: Lens, fonts: &'a Fonts) -> Self {
        Self { lens, fonts, clip: lens.screen, shapes: Vec::new() }
    }

    /// The shapes, from the bottom up.
    pub fn finish(self) -> Vec<ClippedShape> {
        self.shapes
    }

    /// A length in pixels.
    pub fn pixels(&self, length: f64) -> f32 {
        (length * self.lens.scale) as f32
    }

    /// A stroke whose width is in arena units.
    pub fn stroke(&self, width: f64, colour: Color32) -> Stroke {
        Stroke::new(self.pixels(width), colour)
    }

    /// Whether anything within `reach` of `point` can show.
    pub fn shows(&self, point: Vec2, reach: f64) -> bool {
        self.lens.visible().grown(reach).contains(point)
    }

    /// Lets `draw` touch only `area`.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersect(self.lens.rect(area));
        if self.clip.is_positive() {
            draw(self);
        }
        self.clip = outer;
    }

    /// Any shape, in pixels.
    pub fn add(&mut self, shape: impl Into<Shape>) {
        self.shapes.push(ClippedShape { clip_rect: self.clip, shape: shape.into() });
    }

    /// A convex shape.
    pub fn polygon(
        &mut self,
        corners: impl IntoIterator<Item = Vec2>,
        fill: Color32,
        edge: Stroke,
    ) {
        self.add(Shape::convex_polygon(self.projected(corners), fill, edge));
    }

    /// A filled rectangle with rounded corners.
    pub fn block(&mut self, rect: Rect, rounding: f64, fill: Color32) {
        self.add(Shape::rect_filled(self.lens.rect(rect), self.pixels(rounding), fill));
    }

    /// A filled circle.
    pub fn disc(&mut self, centre: Vec2, radius: f64, fill: Color32) {
        self.add(Shape::circle_filled(self.lens.to_screen(centre), self.pixels(radius), fill));
    }

    /// The outline of a circle.
    pub fn ring(&mut self, centre: Vec2, radius: f64, stroke: Stroke) {
        let radius = self.pixels(radius) - stroke.width / 2.0;
        self.add(Shape::circle_stroke(self.lens.to_screen(centre), radius, stroke));
    }

    /// A straight line.
    pub fn line(&mut self, from: Vec2, to: Vec2, stroke: Stroke) {
        self.add(Shape::line_segment([from, to].map(|end| self.lens.to_screen(end)), stroke));
    }

    /// Straight lines from each point to the next.
    pub fn path(&mut self, points: impl IntoIterator<Item = Vec2>, stroke: Stroke) {
        self.add(Shape::line(self.projected(points), stroke));
    }

    /// Part of a circle's outline.
    pub fn arc(&mut self, centre: Vec2, radius: f64, start: Heading, sweep: Angle, stroke: Stroke) {
        self.path(self.rim(centre, radius, start, sweep), stroke);
    }

    /// A sector that shades from one colour at its centre to another at its rim.
    pub fn fan(
        &mut self,
        centre: Vec2,
        radius: f64,
        start: Heading,
        sweep: Angle,
        shades: [Color32; 2],
    ) {
        let mut mesh = Mesh::default();
        mesh.colored_vertex(self.lens.to_screen(centre), shades[0]);
        for (index, point) in (1..).zip(self.rim(centre, radius, start, sweep)) {
            mesh.colored_vertex(self.lens.to_screen(point), shades[1]);
            if index > 1 {
                mesh.add_triangle(0, index - 1, index);
            }
        }
        self.add(mesh);
    }

    /// A soft spot that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: f64, colour: Color32) {
        for (reach, strength) in [(1.0, 0.45), (0.5, 0.55)] {
            let shades = [colour.fade(strength), Color32::TRANSPARENT];
            self.fan(centre, radius * reach, Heading::NORTH, Angle::FULL_TURN, shades);
        }
    }

    /// A soft band through points that each have a width and a colour.
    pub fn ribbon(&mut self, points: &[(Vec2, f64, Color32)]) {
        let mut mesh = Mesh::default();
        for (place, &(point, width, colour)) in points.iter().enumerate() {
            let along =
                points[(place + 1).min(points.len() - 1)].0 - points[place.saturating_sub(1)].0;
            let aside = along.normalize_or_zero().perp() * (width / 2.0 + 0.7 / self.lens.scale);
            let first = mesh.vertices.len() as u32;
            mesh.colored_vertex(self.lens.to_screen(point - aside), Color32::TRANSPARENT);
            mesh.colored_vertex(self.lens.to_screen(point), colour);
            mesh.colored_vertex(self.lens.to_screen(point + aside), Color32::TRANSPARENT);
            for corner in (first..first + 2).filter(|_| place > 0) {
                mesh.add_triangle(corner - 3, corner - 2, corner);
                mesh.add_triangle(corner - 2, corner + 1, corner);
            }
        }
        self.add(mesh);
    }

    /// How many pixels wide a text is.
    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        self.fonts.layout_no_wrap(text.to_owned(), FontId::proportional(size), INK).size().x
    }

    /// Text with a shadow, so that it can be read over anything. Returns where it went.
    pub fn text(
        &mut self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        size: f32,
        colour: Color32,
    ) -> epaint::Rect {
        let font = FontId::proportional(size);
        let galley = self.fonts.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER);
        let rect = anchor.anchor_size(at, galley.size());
        let corner = pos2(rect.min.x.round(), rect.min.y.round());
        let shadow = INK.fade(f64::from(colour.a()) / 255.0);
        self.add(Shape::galley(corner + vec2(1.0, 1.0), galley.clone(), shadow));
        // The font is a light one, and a second coat gives it weight.
        self.add(Shape::galley(corner, galley.clone(), colour.fade(0.6)));
        self.add(Shape::galley(corner, galley, colour));
        rect
    }

    fn projected(&self, points: impl IntoIterator<Item = Vec2>) -> Vec<Pos2> {
        points.into_iter().map(|point| self.lens.to_screen(point)).collect()
    }

    /// Points along an arc, near enough together to look round.
    fn rim(
        &self,
        centre: Vec2,
        radius: f64,
        start: Heading,
        sweep: Angle,
    ) -> impl Iterator<Item = Vec2> + use<> {
        let sweep = sweep.limit(Angle::FULL_TURN);
        let smoothness = (radius.abs() * self.lens.scale).sqrt().clamp(2.0, 40.0);
        let steps = (sweep.to_radians().abs() * smoothness * 0.8) as u32 + 1;
        (0..=steps).map(move |step| {
            centre + (start + sweep * (f64::from(step) / f64::from(steps))).direction() * radius
        })
    }
}
