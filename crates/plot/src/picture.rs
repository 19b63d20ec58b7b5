//! What every kind of plot becomes: a list of shapes, in pixels from the top left.

use std::path::{Path, PathBuf};

use crate::axis::Axis;
use crate::{Colour, font};

pub(crate) type Point = (f64, f64);

pub(crate) const WIDTH: f64 = 800.0;
pub(crate) const MARGIN: f64 = 20.0;
pub(crate) const TEXT: f64 = 13.0;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

/// One line of text. Its point is half way up the small letters.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub(crate) words: String,
    pub(crate) at: Point,
    pub(crate) size: f64,
    pub(crate) anchor: Anchor,
    /// Anticlockwise, in degrees.
    pub(crate) turn: f64,
    pub(crate) colour: Colour,
}

impl Text {
    pub(crate) fn new(words: &str, at: Point, anchor: Anchor) -> Self {
        Self { words: words.to_owned(), at, size: TEXT, anchor, turn: 0.0, colour: Colour::INK }
    }

    pub(crate) fn muted(self) -> Self {
        Self { colour: Colour::GREY, ..self }
    }

    pub(crate) fn baseline(&self) -> f64 {
        self.size * 0.35
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Line { points: Vec<Point>, colour: Colour, width: f64, dash: Option<f64> },
    Area { points: Vec<Point>, colour: Colour, opacity: f64 },
    Dots { centres: Vec<Point>, colour: Colour, radius: f64, opacity: f64 },
    Tile { corner: Point, size: Point, colour: Colour, hint: String },
    Text(Text),
}

/// A finished plot.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) title: String,
    pub(crate) size: Point,
    /// Shapes, each with how far down it is moved.
    pub(crate) shapes: Vec<(f64, Shape)>,
}

/// The kinds of file that a picture can be saved as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Format {
    Svg,
    Png,
}

/// Why a picture cannot be saved.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages describe the variants")]
pub enum Error {
    #[error("cannot tell what kind of plot `{0}` should be; end its name in .svg or .png")]
    UnknownFormat(PathBuf),
    #[error("cannot write `{0}`")]
    Write(PathBuf, #[source] std::io::Error),
}

impl Format {
    /// The format that a file's name asks for. Call it before long work, to refuse a name early.
    pub fn of(path: &Path) -> Result<Self, Error> {
        match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "svg" => Ok(Self::Svg),
            Some(extension) if extension == "png" => Ok(Self::Png),
            _ => Err(Error::UnknownFormat(path.to_owned())),
        }
    }
}

impl Picture {
    /// Writes it as SVG or PNG, as the file's name asks.
    pub fn save(&self, path: &Path) -> Result<(), Error> {
        let bytes = match Format::of(path)? {
            Format::Svg => self.svg().into_bytes(),
            Format::Png => self.png(),
        };
        std::fs::write(path, bytes).map_err(|error| Error::Write(path.to_owned(), error))
    }

    /// This picture with another below it.
    pub fn above(mut self, other: Self) -> Self {
        let (width, height) = self.size;
        self.shapes.extend(other.shapes.into_iter().map(|(down, shape)| (down + height, shape)));
        Self { size: (width.max(other.size.0), height + other.size.1), ..self }
    }

    /// A picture with its headings and no height below them.
    pub(crate) fn headed(title: &str, subtitle: &str) -> Self {
        let room = WIDTH - 2.0 * MARGIN;
        let mut picture =
            Self { title: font::fit(title, 18.0, room), size: (WIDTH, 48.0), shapes: Vec::new() };
        picture.write(Text { size: 18.0, ..Text::new(title, (MARGIN, 28.0), Anchor::Start) }, room);
        if !subtitle.is_empty() {
            picture.write(Text::new(subtitle, (MARGIN, 51.0), Anchor::Start).muted(), room);
            picture.size.1 = 68.0;
        }
        picture
    }

    pub(crate) fn add(&mut self, shape: Shape) {
        self.shapes.push((0.0, shape));
    }

    /// Adds text that is at most `room` wide.
    pub(crate) fn write(&mut self, text: Text, room: f64) {
        if !text.words.is_empty() {
            self.add(Shape::Text(Text { words: font::fit(&text.words, text.size, room), ..text }));
        }
    }

    pub(crate) fn rule(&mut self, from: Point, to: Point, colour: Colour) {
        self.add(Shape::Line { points: vec![from, to], colour, width: 1.0, dash: None });
    }

    /// Adds the grid lines, numbers and label of a horizontal axis, and ends the picture there.
    pub(crate) fn finish_with(&mut self, x: &Axis, label: &str, top: f64, bottom: f64) {
        for (at, number) in x.ticks(60.0) {
            self.rule((at, top), (at, bottom), Colour::GRID);
            self.write(Text::new(&number, (at, bottom + 14.0), Anchor::Middle).muted(), 90.0);
        }
        self.rule((x.from, bottom), (x.to, bottom), Colour::GREY);
        let middle = ((x.from + x.to) / 2.0, bottom + 37.0);
        self.write(Text::new(label, middle, Anchor::Middle), x.to - x.from);
        self.size.1 = bottom + 58.0;
    }

    /// Adds the label of a vertical axis.
    pub(crate) fn label_side(&mut self, label: &str, x: f64, top: f64, bottom: f64) {
        let text = Text::new(label, (x, (top + bottom) / 2.0), Anchor::Middle);
        self.write(Text { turn: 90.0, ..text }, bottom - top + 60.0);
    }
}

/// The width of the widest of some labels, up to `most`.
pub(crate) fn widest<'a>(labels: impl IntoIterator<Item = &'a String>, most: f64) -> f64 {
    labels.into_iter().map(|label| font::width(label, TEXT)).fold(0.0, f64::max).min(most)
}
