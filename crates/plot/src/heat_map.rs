use crate::axis::Axis;
use crate::picture::{Anchor, MARGIN, Shape, Text, WIDTH, widest};
use crate::{Colour, Picture, font};

/// Samples of viridis, whose lightness rises evenly.
const RISING: [Colour; 5] = [
    Colour(68, 1, 84),
    Colour(59, 82, 139),
    Colour(33, 145, 140),
    Colour(94, 201, 98),
    Colour(253, 231, 37),
];
const DIVERGING: [Colour; 3] = [Colour::VERMILION, Colour(247, 247, 245), Colour::BLUE];
const LABEL_ROOM: f64 = 170.0;
const KEY_WIDTH: f64 = 100.0;

/// How values become colours.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Scale {
    /// Dark for the lowest value, bright for the highest.
    #[default]
    Rising,
    /// Red at the first value, blue at the second, and pale half way.
    Diverging(f64, f64),
}

/// A grid of coloured cells.
#[derive(Clone, Debug, Default)]
pub struct HeatMap {
    /// The heading.
    pub title: String,
    /// A line of small text under it.
    pub subtitle: String,
    /// What changes from column to column.
    pub x_label: String,
    /// What changes from row to row.
    pub y_label: String,
    /// What the colours measure.
    pub value_label: String,
    /// The names of the columns, from the left.
    pub columns: Vec<String>,
    /// The names of the rows, from the top.
    pub rows: Vec<String>,
    /// The values, row by row. A cell with NaN is left empty.
    pub values: Vec<Vec<f64>>,
    /// How values become colours.
    pub scale: Scale,
    /// The row and column of a cell to outline.
    pub outlined: Option<(usize, usize)>,
}

impl HeatMap {
    /// Lays it out.
    pub fn draw(&self) -> Picture {
        let mut picture = Picture::headed(&self.title, &self.subtitle);
        let (columns, rows) = (self.columns.len().max(1) as f64, self.rows.len().max(1) as f64);
        let side_label = if self.y_label.is_empty() { 0.0 } else { 24.0 };
        let left = (MARGIN + side_label + widest(&self.rows, LABEL_ROOM) + 8.0).ceil();
        let top = picture.size.1 + 6.0;
        let cell_width = ((WIDTH - KEY_WIDTH - left) / columns).floor().clamp(1.0, 120.0);
        let cell_height = (440.0 / rows).floor().clamp(16.0_f64.min(cell_width), 48.0);
        let (right, bottom) = (left + columns * cell_width, top + rows * cell_height);
        let (range, stops) = match self.scale {
            Scale::Rising => (Axis::around(self.values.concat(), 0.0), &RISING[..]),
            Scale::Diverging(low, high) => (Axis::over(&(low..=high)), &DIVERGING[..]),
        };

        let size = (cell_width, cell_height);
        let corner = |row: usize, column: usize| {
            (left + column as f64 * cell_width, top + row as f64 * cell_height)
        };
        for (row, (row_name, values)) in self.rows.iter().zip(&self.values).enumerate() {
            let cells = self.columns.iter().zip(values).enumerate();
            for (column, (name, value)) in cells.filter(|(_, cell)| cell.1.is_finite()) {
                let (corner, colour) =
                    (corner(row, column), Colour::along(stops, range.at(*value)));
                let hint = font::fit(&format!("{row_name}, {name}: {value:.2}"), 1.0, 100.0);
                picture.add(Shape::Tile { corner, size, colour, hint });
                let number = format!("{value:.1}");
                if font::width(&number, 12.0) + 4.0 <= cell_width {
                    let middle = (corner.0 + cell_width / 2.0, corner.1 + cell_height / 2.0);
                    let text = Text::new(&number, middle, Anchor::Middle);
                    picture.write(Text { size: 12.0, colour: colour.contrast(), ..text }, size.0);
                }
            }
        }
        if let Some((x, y)) = self.outlined.map(|(row, column)| corner(row, column)) {
            let (far, low) = (x + cell_width, y + cell_height);
            let points = vec![(x, y), (far, y), (far, low), (x, low), (x, y), (far, y)];
            picture.add(Shape::Line { points, colour: Colour::INK, width: 2.5, dash: None });
        }

        for (row, name) in spaced(&self.rows, cell_height, 15.0) {
            let at = (left - 8.0, top + row * cell_height);
            picture.write(Text::new(name, at, Anchor::End), LABEL_ROOM);
        }
        let below = bottom + self.name_columns(&mut picture, (left, bottom), cell_width);
        picture.label_side(&self.y_label, MARGIN + 6.0, top, bottom);
        let middle = ((left + right) / 2.0, below + 12.0);
        picture.write(Text::new(&self.x_label, middle, Anchor::Middle), WIDTH / 2.0);
        self.draw_key(&mut picture, range.between(bottom, top), stops, right + 18.0);
        picture.size.1 = below + 34.0;
        picture
    }

    /// Gives the height that the names take.
    fn name_columns(&self, picture: &mut Picture, corner: (f64, f64), cell_width: f64) -> f64 {
        let longest = widest(&self.columns, LABEL_ROOM);
        let level = longest + 6.0 <= cell_width || longest < 50.0;
        let gap = if level { longest + 6.0 } else { 15.0 };
        for (column, name) in spaced(&self.columns, cell_width, gap) {
            let x = corner.0 + column * cell_width;
            let text = if level {
                Text::new(name, (x, corner.1 + 14.0), Anchor::Middle)
            } else {
                Text { turn: 60.0, ..Text::new(name, (x, corner.1 + 8.0), Anchor::End) }
            };
            picture.write(text, LABEL_ROOM);
        }
        if level { 26.0 } else { longest * 0.87 + 14.0 }
    }

    fn draw_key(&self, picture: &mut Picture, range: Axis, stops: &[Colour], x: f64) {
        let (top, height) = (range.to, range.from - range.to);
        for step in (0..height as u32).step_by(2).map(f64::from) {
            let colour = Colour::along(stops, 1.0 - step / height);
            let (corner, size) = ((x, top + step), (12.0, 2.0));
            picture.add(Shape::Tile { corner, size, colour, hint: String::new() });
        }
        for (y, number) in range.ticks(28.0) {
            picture.write(Text::new(&number, (x + 17.0, y), Anchor::Start).muted(), 42.0);
        }
        picture.label_side(&self.value_label, x + 66.0, top, range.from);
    }
}

/// As many names as fit `gap` apart, each with the middle of its cell, counted in cells.
fn spaced(names: &[String], cell: f64, gap: f64) -> impl Iterator<Item = (f64, &String)> {
    let stride = (gap / cell).ceil().max(1.0) as usize;
    names.iter().enumerate().step_by(stride).map(|(place, name)| (place as f64 + 0.5, name))
}
