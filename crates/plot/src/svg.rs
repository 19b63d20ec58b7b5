use std::fmt::{self, Write};

use html_escape::encode_text;

use crate::picture::{Anchor, Point, Shape};
use crate::{Colour, Picture, font};

impl Picture {
    /// An `<svg>` element, to be a file or to stand in an HTML page.
    pub fn svg(&self) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg).expect("a string takes any text");
        svg
    }

    fn write_svg(&self, out: &mut String) -> fmt::Result {
        let (width, height) = (self.size.0.ceil(), self.size.1.ceil());
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="{}" stroke-linejoin="round"><title>{}</title><rect width="100%" height="100%" fill="{}"/>"#,
            font::FAMILIES,
            encode_text(&self.title),
            Colour::PAPER,
        )?;
        for layer in self.shapes.chunk_by(|a, b| a.0 == b.0) {
            writeln!(out, r#"<g transform="translate(0 {:.1})">"#, layer[0].0)?;
            layer.iter().try_for_each(|(_, shape)| write_shape(out, shape))?;
            writeln!(out, "</g>")?;
        }
        writeln!(out, "</svg>")
    }
}

fn write_shape(out: &mut String, shape: &Shape) -> fmt::Result {
    match shape {
        Shape::Line { points, colour, width, dash } => writeln!(
            out,
            r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="{width}"{}/>"#,
            list(points),
            dash.map_or(String::new(), |dash| format!(r#" stroke-dasharray="{dash} 4""#)),
        ),
        Shape::Area { points, colour, opacity } => {
            let points = list(points);
            writeln!(out, r#"<polygon points="{points}" fill="{colour}" opacity="{opacity}"/>"#)
        }
        Shape::Dots { centres, colour, radius, opacity } => {
            write!(out, r#"<g fill="{colour}" fill-opacity="{opacity:.2}">"#)?;
            for (x, y) in centres {
                write!(out, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}"/>"#)?;
            }
            writeln!(out, "</g>")
        }
        Shape::Tile { corner: (x, y), size: (width, height), colour, hint } => writeln!(
            out,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}" shape-rendering="crispEdges"><title>{}</title></rect>"#,
            encode_text(hint),
        ),
        Shape::Text(text) => writeln!(
            out,
            r#"<text transform="translate({:.1} {:.1}) rotate({})" y="{:.1}" font-size="{}" text-anchor="{}" fill="{}">{}</text>"#,
            text.at.0,
            text.at.1,
            0.0 - text.turn,
            text.baseline(),
            text.size,
            match text.anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            },
            text.colour,
            encode_text(&text.words),
        ),
    }
}

fn list(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}
