//! Curves and scatter plots on two axes.

use std::ops::RangeInclusive;

use crate::axis::Axis;
use crate::picture::{Anchor, MARGIN, Point, Shape, TEXT, Text, WIDTH, widest};
use crate::{Colour, Picture, font};

/// A scatter plot with more points is thinned evenly, since they would only hide each other.
const MOST_DOTS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Curve,
    Guide,
    Scatter,
}

/// One set of points in a [`Chart`]. It is in the legend unless its name is empty.
#[derive(Clone, Debug)]
pub struct Series {
    name: String,
    style: Style,
    points: Vec<Point>,
    band: Vec<(f64, f64)>,
    colour: Option<Colour>,
    width: f64,
}

impl Series {
    /// A line through the points.
    pub fn curve(name: &str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let (name, points) = (name.to_owned(), points.into_iter().collect());
        Self { name, style: Style::Curve, points, band: Vec::new(), colour: None, width: 1.8 }
    }

    /// A thin dashed line to judge the others by, such as a baseline or a diagonal.
    pub fn guide(name: &str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self { style: Style::Guide, width: 1.3, ..Self::curve(name, points) }
    }

    /// A dot at each point.
    pub fn scatter(name: &str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self { style: Style::Scatter, ..Self::curve(name, points) }
    }

    /// This series with an error band: a low and a high value for each point.
    pub fn band(self, band: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self { band: band.into_iter().collect(), ..self }
    }

    /// This series in a colour of its own, instead of the next in the palette.
    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// This series drawn to stand out from the others.
    pub fn bold(self) -> Self {
        Self { width: 3.0, ..self.coloured(Colour::INK) }
    }

    fn shape(&self, points: Vec<Point>, colour: Colour, repeat: usize) -> Shape {
        let width = self.width;
        match self.style {
            Style::Scatter => {
                let opacity = (18.0 / (points.len() as f64).sqrt()).clamp(0.2, 0.9);
                let radius = if points.len() > 300 { 2.2 } else { 3.5 };
                let stride = points.len().div_ceil(MOST_DOTS).max(1);
                let centres = points.into_iter().step_by(stride).collect();
                Shape::Dots { centres, colour, radius, opacity }
            }
            Style::Guide => Shape::Line { points, colour, width, dash: Some(5.0) },
            Style::Curve => {
                let dash = (repeat > 0).then(|| 10.0 / repeat as f64);
                Shape::Line { points, colour, width, dash }
            }
        }
    }
}

/// The height between the axes.
const HEIGHT: f64 = 340.0;

/// Curves and scatter plots on two axes.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    title: String,
    subtitle: String,
    x_label: String,
    y_label: String,
    y_range: Option<RangeInclusive<f64>>,
    series: Vec<Series>,
    marks: Vec<(f64, String)>,
    shaded: Vec<RangeInclusive<f64>>,
}

impl Chart {
    /// An empty chart.
    pub fn new(title: &str, x_label: &str, y_label: &str) -> Self {
        let [title, x_label, y_label] = [title, x_label, y_label].map(str::to_owned);
        Self { title, x_label, y_label, ..Self::default() }
    }

    /// This chart with a line of small text under its title.
    pub fn subtitle(self, subtitle: &str) -> Self {
        Self { subtitle: subtitle.to_owned(), ..self }
    }

    /// This chart with a fixed vertical range. Dots outside it are left out.
    pub fn y_range(self, range: RangeInclusive<f64>) -> Self {
        Self { y_range: Some(range), ..self }
    }

    /// This chart with one more series, on top of the others.
    pub fn with(mut self, series: Series) -> Self {
        self.series.push(series);
        self
    }

    /// This chart with a labelled upright line.
    pub fn mark(mut self, x: f64, label: &str) -> Self {
        self.marks.push((x, label.to_owned()));
        self
    }

    /// This chart with a stretch of its width shaded.
    pub fn shade(mut self, x: RangeInclusive<f64>) -> Self {
        self.shaded.push(x);
        self
    }

    /// Lays it out.
    pub fn draw(&self) -> Picture {
        let mut picture = Picture::headed(&self.title, &self.subtitle);
        self.draw_legend(&mut picture);
        let top = picture.size.1 + 8.0;
        let bottom = top + HEIGHT;
        let (x, y) = self.axes();
        let y = y.between(bottom, top);
        let ticks = y.ticks(32.0);
        let left = MARGIN + 32.0 + widest(ticks.iter().map(|tick| &tick.1), 90.0);
        let x = x.between(left, WIDTH - MARGIN - 10.0);

        for range in &self.shaded {
            let (from, to) = (x.at(*range.start()), x.at(*range.end()));
            let points = vec![(from, top), (to, top), (to, bottom), (from, bottom)];
            picture.add(Shape::Area { points, colour: Colour::ORANGE, opacity: 0.14 });
        }
        for (at, number) in ticks {
            picture.rule((x.from, at), (x.to, at), Colour::GRID);
            picture.write(Text::new(&number, (left - 8.0, at), Anchor::End).muted(), 90.0);
        }
        picture.label_side(&self.y_label, MARGIN + 6.0, top, bottom);
        picture.finish_with(&x, &self.x_label, top, bottom);
        self.draw_series(&mut picture, &x, &y);
        self.draw_marks(&mut picture, &x, top, bottom);
        picture
    }

    fn axes(&self) -> (Axis, Axis) {
        let points = || self.series.iter().flat_map(|series| &series.points);
        let bands = self.series.iter().flat_map(|series| &series.band);
        let xs = points().map(|point| point.0).chain(self.marks.iter().map(|mark| mark.0));
        let ys = points().map(|point| point.1).chain(bands.flat_map(|&(low, high)| [low, high]));
        let dotted = self.series.iter().any(|series| series.style == Style::Scatter);
        let x_margin = if dotted { 0.02 } else { 0.0 };
        (
            Axis::around(xs, x_margin),
            self.y_range.as_ref().map_or_else(|| Axis::around(ys, 0.05), Axis::over),
        )
    }

    /// Each series with its colour, and how often the palette has run out before it.
    fn styled(&self) -> impl Iterator<Item = (&Series, Colour, usize)> {
        let mut turns = 0..;
        self.series.iter().map(move |series| match series.colour {
            Some(colour) => (series, colour, 0),
            None => {
                let (turn, count) = (turns.next().unwrap_or(0), Colour::CYCLE.len());
                (series, Colour::CYCLE[turn % count], turn / count)
            }
        })
    }

    fn draw_legend(&self, picture: &mut Picture) {
        let mut x = f64::INFINITY;
        for (series, colour, repeat) in self.styled().filter(|styled| !styled.0.name.is_empty()) {
            let width = font::width(&series.name, TEXT).min(300.0) + 28.0;
            if x + width > WIDTH - MARGIN {
                x = MARGIN;
                picture.size.1 += 20.0;
            }
            let y = picture.size.1 - 12.0;
            let sample = match series.style {
                Style::Scatter => vec![(x + 15.0, y)],
                _ => vec![(x, y), (x + 22.0, y)],
            };
            picture.add(series.shape(sample, colour, repeat));
            picture.write(Text::new(&series.name, (x + 28.0, y), Anchor::Start), 300.0);
            x += width + 18.0;
        }
    }

    fn draw_series(&self, picture: &mut Picture, x: &Axis, y: &Axis) {
        let place = |point: Point| (x.at(point.0), y.at(point.1));
        let finite = |point: &Point| point.0.is_finite() && point.1.is_finite();
        for (series, colour, _) in self.styled().filter(|styled| !styled.0.band.is_empty()) {
            let edges = || series.points.iter().zip(&series.band);
            let lows = edges().map(|(point, band)| (point.0, band.0));
            let highs = edges().rev().map(|(point, band)| (point.0, band.1));
            let points = lows.chain(highs).filter(finite).map(place).collect();
            picture.add(Shape::Area { points, colour, opacity: 0.18 });
        }
        for (series, colour, repeat) in self.styled() {
            let shown = |point: &Point| match series.style {
                Style::Scatter => x.holds(point.0) && y.holds(point.1),
                _ => finite(point),
            };
            let points = series.points.iter().copied().filter(shown).map(place).collect();
            picture.add(series.shape(points, colour, repeat));
        }
    }

    fn draw_marks(&self, picture: &mut Picture, x: &Axis, top: f64, bottom: f64) {
        for (row, (value, label)) in self.marks.iter().filter(|mark| x.holds(mark.0)).enumerate() {
            let at = x.at(*value);
            let points = vec![(at, top), (at, bottom)];
            picture.add(Shape::Line { points, colour: Colour::GREY, width: 1.2, dash: Some(4.0) });
            let height = bottom - 12.0 - 17.0 * row as f64;
            let text = if at < x.to - 160.0 {
                Text::new(label, (at + 6.0, height), Anchor::Start)
            } else {
                Text::new(label, (at - 6.0, height), Anchor::End)
            };
            picture.write(text, 150.0);
        }
    }
}
