use tiny_skia::{
    FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform,
};
use ttf_parser::OutlineBuilder;

use crate::picture::{Anchor, Point, Shape, Text};
use crate::{Colour, Picture, font};

/// Pixels for each unit of the layout, so that text is sharp on dense screens.
const SCALE: f32 = 2.0;

impl Picture {
    /// The bytes of a PNG file.
    pub fn png(&self) -> Vec<u8> {
        let pixels = |length: f64| (length.ceil() as f32 * SCALE) as u32;
        let mut pixmap =
            Pixmap::new(pixels(self.size.0), pixels(self.size.1)).expect("a picture has a size");
        pixmap.fill(tiny_skia::Color::WHITE);
        for (down, shape) in &self.shapes {
            let place = Transform::from_scale(SCALE, SCALE).pre_translate(0.0, *down as f32);
            paint_shape(&mut pixmap, shape, place);
        }
        pixmap.encode_png().expect("any pixmap can be encoded")
    }
}

fn paint_shape(pixmap: &mut Pixmap, shape: &Shape, place: Transform) {
    match shape {
        Shape::Line { points, colour, width, dash } => {
            let stroke = Stroke {
                width: *width as f32,
                line_join: LineJoin::Round,
                dash: dash.and_then(|dash| StrokeDash::new(vec![dash as f32, 4.0], 0.0)),
                ..Stroke::default()
            };
            if let Some(path) = through(points) {
                pixmap.stroke_path(&path, &paint(*colour, 1.0), &stroke, place, None);
            }
        }
        Shape::Area { points, colour, opacity } => {
            fill(pixmap, through(points), &paint(*colour, *opacity), place);
        }
        Shape::Dots { centres, colour, radius, opacity } => {
            for &(x, y) in centres {
                let dot = PathBuilder::from_circle(x as f32, y as f32, *radius as f32);
                fill(pixmap, dot, &paint(*colour, *opacity), place);
            }
        }
        Shape::Tile { corner, size, colour, .. } => {
            let tile =
                Rect::from_xywh(corner.0 as f32, corner.1 as f32, size.0 as f32, size.1 as f32);
            let crisp = Paint { anti_alias: false, ..paint(*colour, 1.0) };
            fill(pixmap, tile.map(PathBuilder::from_rect), &crisp, place);
        }
        Shape::Text(text) => paint_text(pixmap, text, place),
    }
}

fn paint_text(pixmap: &mut Pixmap, text: &Text, place: Transform) {
    let mut x = -font::width(&text.words, text.size)
        * match text.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
    let place =
        place.pre_translate(text.at.0 as f32, text.at.1 as f32).pre_rotate(-text.turn as f32);
    let scale = text.size as f32 / f32::from(font::FACE.units_per_em());
    for (glyph, width) in text.words.chars().map(font::glyph) {
        let mut outline = Outline(PathBuilder::new());
        font::FACE.outline_glyph(glyph, &mut outline);
        let place = place.pre_translate(x as f32, text.baseline() as f32).pre_scale(scale, -scale);
        fill(pixmap, outline.0.finish(), &paint(text.colour, 1.0), place);
        x += width * text.size;
    }
}

fn fill(pixmap: &mut Pixmap, path: Option<Path>, paint: &Paint, place: Transform) {
    if let Some(path) = path {
        pixmap.fill_path(&path, paint, FillRule::Winding, place, None);
    }
}

fn paint(Colour(red, green, blue): Colour, opacity: f64) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
    paint
}

fn through(points: &[Point]) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.0 as f32, first.1 as f32);
    rest.iter().for_each(|&(x, y)| path.line_to(x as f32, y as f32));
    path.finish()
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }
    fn close(&mut self) {
        self.0.close();
    }
}
