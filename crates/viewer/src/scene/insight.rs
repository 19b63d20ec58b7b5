//! The debugger's layer: what a tank knew, what its bot drew, and why a shot missed.

use epaint::emath::Align2;
use epaint::{Stroke, StrokeKind};
use tankard_replay::shots::{self, Shot};
use tankard_replay::{Replay, ReplayError};
use tankard_rules::geometry::{Angle, Heading, Rect, Vec2};
use tankard_rules::tank::HALF_SIZE;
use tankard_rules::{BulletId, Shape, TankId, bullet};

use super::{Moment, Scene, Sketch};
use crate::palette::{self, GOOD, TEXT, Tint};

/// A shot, with the path that its target took.
#[derive(Clone, Debug)]
pub struct ShotView {
    /// The shot.
    pub shot: Shot,
    path: Vec<Vec2>,
}

impl ShotView {
    /// The shot of a bullet that is in the air at this round and tick.
    pub fn find(
        replay: &mut Replay,
        round: u32,
        tick: u32,
        bullet: BulletId,
    ) -> Result<Option<Self>, ReplayError> {
        shots::find(replay, round, tick, bullet)?.map(|shot| Self::of(shot, replay)).transpose()
    }

    /// Looks up where the target of `shot` went.
    pub fn of(shot: Shot, replay: &mut Replay) -> Result<Self, ReplayError> {
        Ok(Self { path: shot.target_path(replay)?, shot })
    }
}

pub(super) fn draw(scene: Scene, sketch: &mut Sketch) {
    for id in scene.cast.tanks() {
        drawing_of(scene, id, sketch);
    }
    if let Some(id) = scene.focus.tank {
        selection(scene, id, sketch);
    }
    if let Some(view) =
        scene.focus.shot.as_ref().filter(|view| view.shot.round == scene.moment.frame().round)
    {
        shot(scene, view, sketch);
    }
}

/// What a tank's bot drew, if that is asked for.
pub(super) fn drawing_of(scene: Scene, id: TankId, sketch: &mut Sketch) {
    if !scene.focus.shows_drawings_of(id) {
        return;
    }
    for stroke in scene.moment.frame().drawings[id.index()].strokes() {
        let colour = palette::of(stroke.colour);
        let pen = Stroke::new(1.3, colour);
        match stroke.shape {
            Shape::Line { from, to } => sketch.line(from, to, pen),
            Shape::Circle { centre, radius } => sketch.ring(centre, radius.abs(), pen),
            Shape::Arc { centre, radius, start, sweep } => {
                sketch.arc(centre, radius, start, sweep, pen)
            }
            Shape::Text { position, ref text } => {
                sketch.text(
                    sketch.lens.to_screen(position),
                    Align2::CENTER_CENTER,
                    text,
                    12.0,
                    colour,
                );
            }
        }
    }
}

fn selection(scene: Scene, id: TankId, sketch: &mut Sketch) {
    let (tank, colour) = (scene.moment.tank(id), scene.cast.colour(id));
    for quarter in 0..4 {
        let start = Heading::degrees(f64::from(quarter) * 90.0 + 20.0);
        let radius = (HALF_SIZE * 1.75).max(8.0 / sketch.lens.scale);
        sketch.arc(
            tank.position,
            radius,
            start,
            Angle::degrees(50.0),
            Stroke::new(1.5, TEXT.fade(0.8)),
        );
    }
    // Where it last saw the others, which is not where they are.
    for (age, scan) in scene.moment.scans(id) {
        let freshness = 1.0 - f64::from(age) / f64::from(Moment::MEMORY);
        let pen = Stroke::new(1.5, colour.fade(0.9 * freshness));
        for corner in Rect::around(scan.position, HALF_SIZE + 5.0).corners() {
            let inward = (scan.position - corner) * 0.4;
            sketch.path([corner + inward.with_x(0.0), corner, corner + inward.with_y(0.0)], pen);
        }
    }
}

fn shot(scene: Scene, ShotView { shot, path }: &ShotView, sketch: &mut Sketch) {
    let speed = bullet::speed(shot.power);
    let reach = speed * path.len() as f64;
    for range in &shot.ranges {
        let (start, sweep) = (shot.sight + range.low, range.high - range.low);
        sketch.fan(shot.origin, reach, start, sweep, [GOOD.fade(0.1), GOOD.fade(0.28)]);
        for edge in [start, start + sweep] {
            sketch.line(
                shot.origin,
                shot.origin + edge.direction() * reach,
                Stroke::new(1.0, GOOD.fade(0.8)),
            );
        }
    }

    let target = scene.cast.colour(shot.target).mix(TEXT, 0.3);
    sketch.path(path.iter().copied(), Stroke::new(1.5, target.fade(0.6)));
    for &point in path {
        sketch.disc(point, 2.0 / sketch.lens.scale, target);
    }
    let met =
        (1..).zip(path).find(|(step, at)| at.distance(shot.origin) <= speed * f64::from(*step));
    for (at, opacity) in [(path.first(), 0.35), (met.map(|(_, at)| at).or(path.last()), 1.0)] {
        if let Some(&at) = at {
            let hit_box = sketch.lens.rect(Rect::around(at, HALF_SIZE));
            sketch.add(epaint::Shape::rect_stroke(
                hit_box,
                0.0,
                (1.5, target.fade(opacity)),
                StrokeKind::Inside,
            ));
        }
    }

    sketch.line(
        shot.origin,
        shot.origin + shot.heading.direction() * reach,
        Stroke::new(1.8, TEXT),
    );
    sketch.disc(shot.origin, 3.5 / sketch.lens.scale, TEXT);
    // All the places that the bullet could be by now.
    let flown = speed * (scene.moment.time() - f64::from(shot.tick));
    if (0.0..reach).contains(&flown) {
        let escape = Angle::asin(tankard_rules::tank::MAX_SPEED / speed);
        sketch.arc(
            shot.origin,
            flown,
            shot.sight - escape,
            escape * 2.0,
            Stroke::new(1.0, TEXT.fade(0.35)),
        );
    }
}
