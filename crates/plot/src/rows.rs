use crate::axis::Axis;
use crate::picture::{Anchor, MARGIN, Shape, Text, WIDTH, widest};
use crate::{Colour, Picture};

const ROW_HEIGHT: f64 = 26.0;

/// A named value and its interval.
#[derive(Clone, Debug)]
pub struct Row {
    /// What was measured.
    pub name: String,
    /// Where its dot goes.
    pub value: f64,
    /// The ends of its bar.
    pub interval: [f64; 2],
}

/// A dot and an error bar for each row, from the top down.
pub fn intervals(title: &str, x_label: &str, rows: &[Row]) -> Picture {
    let mut picture = Picture::headed(title, "");
    let names = widest(rows.iter().map(|row| &row.name), 260.0);
    let values = rows.iter().flat_map(|row| [row.value, row.interval[0], row.interval[1]]);
    let x = Axis::around(values, 0.04).between(MARGIN + names + 12.0, WIDTH - MARGIN - 10.0);
    let top = picture.size.1;
    picture.finish_with(&x, x_label, top, top + ROW_HEIGHT * rows.len() as f64);
    for (place, row) in rows.iter().enumerate() {
        let (y, colour) = (top + ROW_HEIGHT * (place as f64 + 0.5), Colour::BLUE);
        picture.write(Text::new(&row.name, (MARGIN + names, y), Anchor::End), names);
        if row.interval.iter().all(|end| end.is_finite()) {
            let points = row.interval.map(|end| (x.at(end), y)).to_vec();
            picture.add(Shape::Line { points, colour, width: 2.0, dash: None });
        }
        if row.value.is_finite() {
            let centres = vec![(x.at(row.value), y)];
            picture.add(Shape::Dots { centres, colour, radius: 4.0, opacity: 1.0 });
        }
    }
    picture
}
