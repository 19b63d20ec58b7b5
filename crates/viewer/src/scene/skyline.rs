//! What a defence is fought over: the night, the bases and the silos.

use epaint::emath::Align2;
use epaint::{Color32, Mesh, Stroke};
use tankard_rules::Field;
use tankard_rules::defence::{self, DefenceRules, Sky};
use tankard_rules::geometry::{Heading, Rect, Vec2};

use super::effects::scatter;
use super::{Pose, Sketch};
use crate::palette::{BACKDROP, FIRE, GROUND, INK, STEEL, TEXT, Tint};

const HORIZON: Color32 = Color32::from_rgb(44, 52, 88);

/// A contestant's world with nothing in the air.
pub(crate) fn backdrop(
    rules: &DefenceRules,
    field: Field,
    sky: &Sky,
    colour: Color32,
    sketch: &mut Sketch,
) {
    night(field, sketch);
    ground(rules, field, sky, colour, sketch);
}

fn night(field: Field, sketch: &mut Sketch) {
    let mut mesh = Mesh::default();
    for (corner, shade) in field.bounds().corners().into_iter().zip([
        HORIZON,
        BACKDROP.mix(GROUND, 0.4),
        BACKDROP.mix(GROUND, 0.4),
        HORIZON,
    ]) {
        mesh.colored_vertex(sketch.lens.to_screen(corner), shade);
    }
    mesh.indices.extend([0, 1, 2, 0, 2, 3]);
    sketch.add(mesh);
    let size = field.bounds().size();
    for star in 0..(sketch.pixels(size.x) as u32 / 6).min(70) {
        let [x, y, brightness] = scatter(size, star);
        sketch.disc(
            Vec2::new(x, 0.2 + 0.8 * y) * size,
            0.9 / sketch.lens.scale,
            TEXT.fade(0.6 * brightness * y),
        );
    }
}

fn ground(rules: &DefenceRules, field: Field, sky: &Sky, colour: Color32, sketch: &mut Sketch) {
    let (level, earth) = (defence::GROUND, INK.mix(GROUND, 0.5));
    for (index, &stands) in sky.bases.iter().enumerate() {
        city(rules.base(index, field), stands, colour, sketch);
    }
    sketch.block(Rect { min: Vec2::ZERO, max: Vec2::new(field.width, level - 6.0) }, 0.0, earth);
    sketch.line(
        Vec2::new(0.0, level - 6.0),
        Vec2::new(field.width, level - 6.0),
        Stroke::new(1.5, STEEL),
    );
    for (silo, stock) in DefenceRules::silos(field).into_iter().zip(sky.stock) {
        let pose = Pose::new(silo, Heading::NORTH);
        let lamp = if stock > 0 { colour } else { STEEL };
        sketch.disc(pose.at(0.0, 3.0), 9.0, lamp);
        sketch.polygon(pose.mirrored(&[(15.0, 4.0), (28.0, -7.0)]), STEEL, Stroke::NONE);
        if sketch.pixels(level) >= 10.0 {
            sketch.text(
                sketch.lens.to_screen(silo.with_y(0.0)),
                Align2::CENTER_BOTTOM,
                &stock.to_string(),
                12.0,
                TEXT,
            );
        }
    }
}

fn city(base: Vec2, stands: bool, colour: Color32, sketch: &mut Sketch) {
    sketch.glow(base, 44.0, if stands { colour.light(0.35) } else { FIRE.light(0.14) });
    for tower in 0..5 {
        let [tall, shade, lit] = scatter(base, tower);
        let left = base.x - 22.5 + 9.0 * f64::from(tower);
        let height = if stands {
            12.0 + 14.0 * tall + 6.0 * f64::from(2 - tower.abs_diff(2))
        } else {
            2.0 + 6.0 * tall
        };
        let walls = Rect {
            min: Vec2::new(left, base.y - 6.0),
            max: Vec2::new(left + 8.0, base.y - 6.0 + height),
        };
        sketch.block(walls, 0.0, if stands { colour.mix(INK, 0.15 + 0.35 * shade) } else { INK });
        for floor in 1..(height / 6.0) as u32 {
            let window = walls.min
                + Vec2::new(
                    2.5 + 3.0 * ((lit * f64::from(floor * 7)) % 1.0).round(),
                    6.0 * f64::from(floor),
                );
            sketch.block(Rect::around(window, 1.0), 0.0, TEXT);
        }
    }
}
