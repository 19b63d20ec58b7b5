use std::fmt::Display;

use serde::{Deserialize, Serialize};
use tankard_geometry::{Angle, Heading, Vec2};

/// Red, green, blue and opacity. The named ones stay apart for colour-blind eyes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Colour(pub [u8; 4]);

#[expect(missing_docs, reason = "a colour's name says it all")]
impl Colour {
    pub const WHITE: Self = Self::rgb(240, 240, 240);
    pub const GREY: Self = Self::rgb(150, 150, 150);
    pub const RED: Self = Self::rgb(213, 94, 0);
    pub const ORANGE: Self = Self::rgb(230, 159, 0);
    pub const YELLOW: Self = Self::rgb(240, 228, 66);
    pub const GREEN: Self = Self::rgb(0, 158, 115);
    pub const BLUE: Self = Self::rgb(86, 180, 233);
    pub const PINK: Self = Self::rgb(204, 121, 167);
}

impl Colour {
    /// An opaque colour.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue, 255])
    }

    /// This colour with an opacity from 0 to 1.
    pub const fn faded(self, opacity: f64) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0) as u8])
    }
}

/// Something that a bot can draw, in arena units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the methods of `Canvas` describe these")]
pub enum Shape {
    Line { from: Vec2, to: Vec2 },
    Circle { centre: Vec2, radius: f64 },
    Arc { centre: Vec2, radius: f64, start: Heading, sweep: Angle },
    Text { position: Vec2, text: String },
}

/// A shape in a colour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    /// What to draw.
    pub shape: Shape,
    /// In which colour.
    pub colour: Colour,
}

/// What a bot draws over the field in one tick, to show what it is thinking.
///
/// Shapes with a NaN or an infinity in them are left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Canvas {
    strokes: Vec<Stroke>,
    cut_off: bool,
}

impl Canvas {
    /// The most shapes kept from one tick.
    pub const MAX_STROKES: usize = 1000;
    /// The most bytes kept of one text.
    pub const MAX_TEXT_BYTES: usize = 200;

    /// A straight line.
    pub fn line(&mut self, from: Vec2, to: Vec2, colour: Colour) {
        self.add(Stroke { shape: Shape::Line { from, to }, colour });
    }

    /// Straight lines from each point to the next.
    pub fn path(&mut self, points: impl IntoIterator<Item = Vec2>, colour: Colour) {
        points.into_iter().reduce(|from, to| {
            self.line(from, to, colour);
            to
        });
    }

    /// The outline of a circle.
    pub fn circle(&mut self, centre: Vec2, radius: f64, colour: Colour) {
        self.add(Stroke { shape: Shape::Circle { centre, radius }, colour });
    }

    /// The part of a circle's outline from `start`, clockwise by `sweep`.
    pub fn arc(&mut self, centre: Vec2, radius: f64, start: Heading, sweep: Angle, colour: Colour) {
        self.add(Stroke { shape: Shape::Arc { centre, radius, start, sweep }, colour });
    }

    /// A short text, centred on `position`.
    pub fn text(&mut self, position: Vec2, text: impl Display, colour: Colour) {
        self.add(Stroke { shape: Shape::Text { position, text: text.to_string() }, colour });
    }

    /// Any shape.
    pub fn add(&mut self, mut stroke: Stroke) {
        let finite = match &mut stroke.shape {
            Shape::Line { from, to } => from.is_finite() && to.is_finite(),
            Shape::Circle { centre, radius } => centre.is_finite() && radius.is_finite(),
            Shape::Arc { centre, radius, start, sweep } => {
                centre.is_finite()
                    && (*radius + start.to_radians() + sweep.to_radians()).is_finite()
            }
            Shape::Text { position, text } => {
                text.truncate(text.floor_char_boundary(Self::MAX_TEXT_BYTES));
                position.is_finite()
            }
        };
        if self.strokes.len() >= Self::MAX_STROKES {
            self.cut_off();
        } else if finite {
            self.strokes.push(stroke);
        }
    }

    /// The shapes, in the order drawn.
    pub fn strokes(&self) -> &[Stroke] {
        &self.strokes
    }

    /// Notes that the bot drew more than is kept.
    pub fn cut_off(&mut self) {
        self.cut_off = true;
    }

    /// Whether the bot drew more than is kept.
    pub fn is_cut_off(&self) -> bool {
        self.cut_off
    }

    /// Wipes the canvas and keeps the buffer.
    pub fn clear(&mut self) {
        self.strokes.clear();
        self.cut_off = false;
    }
}
