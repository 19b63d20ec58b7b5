//! Bullets, missiles and pickups.

use std::collections::BTreeMap;

use epaint::{Color32, Stroke};
use tankard_rules::geometry::{Angle, Heading, Vec2, math};
use tankard_rules::{Frame, Missile, bullet};

use super::{Pose, Scene, Sketch};
use crate::palette::{FIRE, GOLD, INK, MUTED, TEXT, Tint};

/// The most ticks of flight that a bullet's trail covers.
const TRACER_TICKS: usize = 6;
const SMOKE_TICKS: f64 = 36.0;

pub(super) fn bullets(scene: Scene, sketch: &mut Sketch) {
    let opacity = 1.0 - (scene.moment.lag() - 1.0) / 6.0;
    for bullet in scene.moment.frame().bullets.iter().filter(|_| opacity > 0.0) {
        let position = scene.moment.bullet_position(bullet);
        if !sketch.shows(position, 120.0) {
            continue;
        }
        let colour = scene.cast.colour(bullet.owner).fade(opacity);
        let radius = (1.4 + 1.6 * bullet.power.sqrt()).max(0.9 / sketch.lens.scale);
        let in_flight = |(_, frame): &(f64, &Frame)| {
            frame.bullets.binary_search_by_key(&bullet.id, |other| other.id).is_ok()
        };
        let flown = scene.moment.past().take(TRACER_TICKS).take_while(in_flight).count() as f64;
        let length =
            (flown + scene.moment.lag()).min(TRACER_TICKS as f64) * bullet::speed(bullet.power);
        let tail = position - bullet.heading.direction() * length;
        sketch.ribbon(&[
            (tail, radius * 0.6, Color32::TRANSPARENT),
            (position, radius * 2.2, colour.light(0.95)),
        ]);
        if sketch.pixels(radius) > 1.5 {
            sketch.glow(position, radius * 4.0, colour.light(0.8));
        }
        sketch.disc(position, radius, colour.mix(TEXT.fade(opacity), 0.65));
    }
}

pub(super) fn pickups(scene: Scene, sketch: &mut Sketch) {
    let time = scene.moment.time();
    for &position in &scene.moment.frame().pickups {
        sketch.glow(position, 34.0 + 4.0 * math::sin(time / 5.0), GOLD.light(0.45));
        sketch.disc(position, 14.0, INK.fade(0.75));
        for third in [0.0, 120.0, 240.0] {
            let start = Heading::degrees(third + time * 3.0);
            sketch.arc(position, 15.0, start, Angle::degrees(85.0), sketch.stroke(2.0, GOLD));
        }
        rocket(Pose::new(position, Heading::degrees(45.0)), GOLD, sketch);
    }
}

pub(super) fn missiles(scene: Scene, sketch: &mut Sketch) {
    let moment = scene.moment;
    let puffs = moment.past().flat_map(|(age, frame)| {
        let puff = move |missile: &Missile| {
            (missile.id, age / SMOKE_TICKS, missile.position, scene.cast.colour(missile.owner))
        };
        frame.missiles.iter().map(puff)
    });
    smoke(puffs, 1.0, sketch);
    for missile in moment.frame().missiles.iter().filter(|_| moment.lag() < 1.0) {
        let next =
            moment.coming().missiles.iter().find(|next| next.id == missile.id).unwrap_or(missile);
        let position = missile.position.lerp(next.position, moment.lag());
        let pose =
            Pose::new(position, missile.heading + (next.heading - missile.heading) * moment.lag());
        flame(pose, moment.time(), sketch);
        rocket(pose, scene.cast.colour(missile.owner), sketch);
    }
}

/// Trails through puffs that each have an owner, an age from 0 to 1, a place and a colour. They come
/// from past ticks, so smoke outlasts its missile.
pub(super) fn smoke<Id: Ord>(
    puffs: impl Iterator<Item = (Id, f64, Vec2, Color32)>,
    scale: f64,
    sketch: &mut Sketch,
) {
    let mut trails = BTreeMap::<Id, Vec<_>>::new();
    for (id, age, position, colour) in puffs.filter(|puff| puff.1 < 1.0) {
        let colour = colour.mix(MUTED, age * 1.5).fade(0.7 * (1.0 - age) * (1.0 - age));
        trails.entry(id).or_default().push((position, scale * (4.0 + 14.0 * age), colour));
    }
    for trail in trails.values() {
        sketch.ribbon(trail);
    }
}

pub(super) fn flame(pose: Pose, time: f64, sketch: &mut Sketch) {
    let tip = pose.at(0.0, -26.0 - 4.0 * math::sin(time * 2.3));
    let nozzle = pose.at(0.0, -9.0);
    let size = nozzle.distance(pose.at(0.0, -8.0));
    sketch.glow(pose.at(0.0, -12.0), 16.0 * size, FIRE.light(0.8));
    sketch.ribbon(&[(nozzle, 7.0 * size, GOLD.mix(TEXT, 0.5)), (tip, size, FIRE.light(0.4))]);
}

pub(super) fn rocket(pose: Pose, colour: Color32, sketch: &mut Sketch) {
    sketch.polygon(pose.mirrored(&[(2.0, -2.0), (6.0, -9.5)]), colour, Stroke::NONE);
    sketch.polygon(pose.mirrored(&[(2.6, 5.0), (2.6, -8.5)]), TEXT, Stroke::NONE);
    sketch.polygon(pose.mirrored(&[(0.0, 11.0), (2.6, 7.0), (2.6, 4.0)]), colour, Stroke::NONE);
}
