//! What never moves.

use epaint::{Color32, Shape, Stroke, StrokeKind};
use tankard_rules::geometry::{Rect, Vec2};
use tankard_rules::{Field, Obstacle};

use super::Sketch;
use crate::palette::{GROUND, INK, STEEL, TEXT, Tint};

/// Where shadows fall, for each unit of height.
pub(super) const SHADOW: Vec2 = Vec2::new(0.6, -0.8);

pub(super) fn floor(field: Field, sketch: &mut Sketch) {
    let bounds = field.bounds();
    let on_screen = sketch.lens.rect(bounds);
    sketch.add(Shape::rect_filled(on_screen, 0.0, GROUND));

    let spacing = [50.0, 250.0, 1250.0].into_iter().find(|&gap| sketch.pixels(gap) > 18.0);
    let spacing = spacing.unwrap_or(5000.0);
    let marks = |side: f64| {
        (1..(side / spacing).ceil() as u32).map(|n| (f64::from(n) * spacing, n % 2 == 0))
    };
    let pen = |major| Stroke::new(1.0, GROUND.mix(STEEL, if major { 0.2 } else { 0.09 }));
    for (x, major) in marks(field.width) {
        sketch.line(Vec2::new(x, 0.0), Vec2::new(x, field.height), pen(major));
    }
    for (y, major) in marks(field.height) {
        sketch.line(Vec2::new(0.0, y), Vec2::new(field.width, y), pen(major));
    }

    for (width, opacity) in [(14.0, 0.1), (7.0, 0.14), (3.0, 0.2)] {
        sketch.add(Shape::rect_stroke(
            on_screen,
            0.0,
            (width, INK.fade(opacity)),
            StrokeKind::Inside,
        ));
    }
    for (width, colour) in [(6.0, STEEL.fade(0.22)), (2.0, STEEL)] {
        sketch.add(Shape::rect_stroke(on_screen, 1.0, (width, colour), StrokeKind::Outside));
    }
}

pub(super) fn obstacles(obstacles: &[Obstacle], sketch: &mut Sketch) {
    let visible = sketch.lens.visible().grown(10.0);
    let obstacles = || obstacles.iter().filter(|obstacle| obstacle.bounds().meets(visible));
    // Layer by layer, so that blocks that touch read as one wall.
    let layers = [
        (SHADOW * 7.0, 0.0, INK.fade(0.45)),
        (Vec2::ZERO, 0.0, STEEL.mix(TEXT, 0.15)),
        (Vec2::ZERO, 1.5, STEEL.mix(GROUND, 0.25)),
        (Vec2::ZERO, 6.0, STEEL.mix(GROUND, 0.7)),
        (SHADOW * 0.8, 7.5, STEEL.mix(GROUND, 0.5)),
    ];
    for (offset, inset, colour) in layers {
        for &obstacle in obstacles() {
            solid(obstacle, offset, inset, colour, sketch);
        }
    }
}

fn solid(obstacle: Obstacle, offset: Vec2, inset: f64, colour: Color32, sketch: &mut Sketch) {
    if obstacle.bounds().size().min_element() <= 2.0 * inset {
        return;
    }
    match obstacle {
        Obstacle::Circle(circle) => {
            sketch.disc(circle.centre + offset, circle.radius - inset, colour)
        }
        Obstacle::Rect(Rect { min, max }) => {
            sketch.block(Rect { min: min + offset, max: max + offset }.grown(-inset), 1.5, colour);
        }
    }
}
