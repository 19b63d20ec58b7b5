//! Liberation Sans. Arial and Helvetica have the same widths, so an SVG keeps its layout anywhere.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

pub(crate) const FAMILIES: &str = "Liberation Sans,Arial,Helvetica,sans-serif";

pub(crate) static FACE: LazyLock<Face> = LazyLock::new(|| {
    Face::parse(include_bytes!("../font/LiberationSans-Regular.ttf"), 0).expect("a sound font")
});

/// The glyph of a character, and its width at size 1.
pub(crate) fn glyph(character: char) -> (GlyphId, f64) {
    let id = FACE.glyph_index(character).unwrap_or_default();
    (id, f64::from(FACE.glyph_hor_advance(id).unwrap_or(0)) / f64::from(FACE.units_per_em()))
}

pub(crate) fn width(text: &str, size: f64) -> f64 {
    text.chars().map(|character| glyph(character).1 * size).sum()
}

/// The text without what XML forbids, and with its middle cut out if it is wider than `room`.
pub(crate) fn fit(text: &str, size: f64, room: f64) -> String {
    let forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let text = text.replace(forbidden, " ");
    if width(&text, size) <= room {
        return text;
    }
    let half = |characters: &mut dyn Iterator<Item = char>| -> Vec<char> {
        let mut left = (room - width("…", size)) / 2.0;
        let fits = |character: &char| {
            left -= glyph(*character).1 * size;
            left >= 0.0
        };
        characters.take_while(fits).collect()
    };
    let (head, tail) = (half(&mut text.chars()), half(&mut text.chars().rev()));
    head.into_iter().chain(['…']).chain(tail.into_iter().rev()).collect()
}
