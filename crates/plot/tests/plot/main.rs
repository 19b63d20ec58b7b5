//! Plots of odd text and odd numbers.

use tankard_plot::{Chart, Error, HeatMap, Picture, Row, Series, intervals};

/// One picture of each kind, with `text` wherever text can go.
fn every_kind(text: &str, numbers: &[f64]) -> Picture {
    let points = || numbers.iter().map(|&number| (number, number));
    let chart = Chart::new(text, text, text)
        .subtitle(text)
        .with(Series::curve(text, points()).band(points()))
        .with(Series::scatter(text, points()))
        .mark(1.0, text);
    let names = vec![text.to_owned(); numbers.len()];
    let heat_map = HeatMap {
        title: text.to_owned(),
        value_label: text.to_owned(),
        columns: names.clone(),
        rows: names,
        values: vec![numbers.to_vec(); numbers.len()],
        ..HeatMap::default()
    };
    let row = |&value: &f64| Row { name: text.to_owned(), value, interval: [value, value + 1.0] };
    let rows: Vec<_> = numbers.iter().map(row).collect();
    chart.draw().above(heat_map.draw()).above(intervals(text, text, &rows))
}

#[test]
fn markup_and_control_characters_stay_text() {
    let svg = every_kind("<b>&\"\u{0}]]>", &[1.0, 2.0]).svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(!document.descendants().any(|node| node.has_tag_name("b")));
    assert!(document.descendants().any(|node| node.text() == Some("<b>&\" ]]>")));
}

#[test]
fn a_long_name_keeps_both_ends() {
    let svg = every_kind(&format!("gunner:{}=0.9", "x".repeat(500)), &[1.0]).svg();
    assert!(svg.contains(">gunner:xx") && svg.contains("x…x") && svg.contains("x=0.9<"));
}

#[test]
fn numbers_that_cannot_be_drawn_are_left_out() {
    for numbers in [&[][..], &[3.0], &[f64::NAN, 1.0, f64::INFINITY, 2.0], &[1e-12, 1e15]] {
        let svg = every_kind("odd", numbers).svg();
        assert!(!svg.contains("NaN") && !svg.contains("inf"), "{numbers:?}");
    }
}

#[test]
fn the_name_of_the_file_chooses_the_format() {
    let (folder, picture) = (tempfile::tempdir().unwrap(), every_kind("plot", &[1.0, 2.0]));
    for (name, start) in [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG")] {
        picture.save(&folder.path().join(name)).unwrap();
        assert!(std::fs::read(folder.path().join(name)).unwrap().starts_with(start));
    }
    assert!(matches!(picture.save(&folder.path().join("a.jpg")), Err(Error::UnknownFormat(_))));
}
