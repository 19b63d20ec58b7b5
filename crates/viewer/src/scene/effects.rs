//! Flashes, sparks and explosions. Each is a function of its age, with no state of its own.

use epaint::emath::Align2;
use epaint::{Color32, vec2};
use tankard_rules::geometry::{Heading, Vec2};
use tankard_rules::{Event, Frame, MissileEnd, TankId, bullet, derive_seed, tank};

use super::{Scene, Sketch};
use crate::palette::{FIRE, GOLD, INK, MUTED, TEXT, Tint};

/// No effect of an event lasts longer.
const LONGEST: f64 = 30.0;

/// A burst of light and sparks.
#[derive(Clone, Copy)]
pub(super) struct Flash {
    pub centre: Vec2,
    /// How far its sparks fly.
    pub size: f64,
    pub colour: Color32,
    /// How long it lasts.
    pub ticks: f64,
}

pub(super) fn draw(scene: Scene, sketch: &mut Sketch) {
    for (age, before, after) in scene.moment.changes() {
        for (id, (was, tank)) in scene.cast.tanks().zip(before.tanks.iter().zip(&after.tanks)) {
            if was.alive && !tank.alive {
                explosion(tank.position, 1.0, scene.cast.colour(id), age, sketch);
            } else if was.alive && age < 3.0 && tank.gun_heat > was.gun_heat {
                let muzzle = scene.moment.tank(id).position + was.gun.direction() * 30.0;
                sketch.glow(muzzle, 18.0, GOLD.mix(TEXT, 0.3).light(1.0 - age / 3.0));
            }
        }
        for (told, event) in after.events.iter().filter(|_| age < LONGEST) {
            aftermath(scene, after, *told, event, age, sketch);
        }
    }
}

fn aftermath(
    scene: Scene,
    frame: &Frame,
    told: TankId,
    event: &Event,
    age: f64,
    sketch: &mut Sketch,
) {
    let (own, colour) = (&frame.tanks[told.index()], scene.cast.colour(told));
    let bounds = scene.cast.info.arena.field.bounds();
    let mut flash =
        |centre, size, colour, ticks| Flash { centre, size, colour, ticks }.draw(age, sketch);
    match *event {
        Event::HitByBullet { bullet, .. } => {
            let entry = bullet.position - bullet.heading.direction() * 6.0;
            flash(entry, 20.0 + 9.0 * bullet.power, FIRE, 14.0);
            let victim = scene.moment.tank(told).position;
            damage(
                victim,
                bullet::damage(bullet.power),
                scene.cast.colour(bullet.owner),
                age,
                sketch,
            );
        }
        Event::BulletMissed { bullet } => {
            flash(bounds.nearest_to(bullet.position), 9.0 + 3.0 * bullet.power, colour, 8.0);
        }
        Event::BulletHitBullet { bullet, .. } => flash(bullet.position, 18.0, colour, 10.0),
        Event::HitWall { bearing } | Event::HitTank { bearing, at_fault: true, .. }
            if age < 7.0 =>
        {
            let contact = own.position + (own.heading + bearing).direction() * tank::HALF_SIZE;
            flash(contact, 13.0, GOLD.fade(0.6), 7.0);
        }
        Event::MissileEnded { missile, end: MissileEnd::BurntOut } => {
            flash(missile.position, 14.0, MUTED, 12.0)
        }
        Event::MissileEnded { missile, .. } => {
            explosion(missile.position, 0.55, colour, age * 1.5, sketch)
        }
        Event::PickedUp { position } => ripple(position, GOLD, age / 16.0, sketch),
        Event::Respawned { .. } => ripple(own.position, colour, age / LONGEST, sketch),
        _ => {}
    }
}

/// Numbers from 0 to 1 that depend only on a place, so that an effect keeps its shape as it ages.
pub(super) fn scatter(place: Vec2, index: u32) -> [f64; 3] {
    let bits = derive_seed(place.x.to_bits() ^ place.y.to_bits().rotate_left(32), index.into());
    [0, 16, 32].map(|shift| f64::from((bits >> shift) as u16) / 65_536.0)
}

/// Quick at first and slow at the end, from 0 to 1.
fn eased(progress: f64) -> f64 {
    let left = 1.0 - progress.min(1.0);
    1.0 - left * left * left
}

impl Flash {
    pub(super) fn draw(self, age: f64, sketch: &mut Sketch) {
        let Self { centre, size, colour, ticks } = self;
        let progress = (age + 0.5) / ticks;
        if progress >= 1.0 || !sketch.shows(centre, size) || sketch.pixels(size) < 2.0 {
            return;
        }
        let left = 1.0 - progress;
        sketch.glow(centre, size * (0.6 + 0.4 * eased(progress)), colour.light(left));
        sketch.glow(centre, size * 0.45, TEXT.light(left * left * left));
        for spark in 0..(sketch.pixels(size) as u32 / 3).min(24) {
            let [turn, reach, heat] = scatter(centre, spark);
            let flight = Heading::degrees(turn * 360.0).direction() * size * (0.45 + 0.75 * reach);
            let [tail, head] = [progress * 0.55, progress].map(|at| centre + flight * eased(at));
            sketch.ribbon(&[
                (tail, 0.5, Color32::TRANSPARENT),
                (head, 2.2, colour.mix(TEXT, heat).light(left * 1.5)),
            ]);
        }
    }
}

/// A tank's end at `scale` 1.
pub(super) fn explosion(centre: Vec2, scale: f64, colour: Color32, age: f64, sketch: &mut Sketch) {
    const TICKS: f64 = 44.0;
    let progress = (age + 0.5) / TICKS;
    if progress >= 1.0 || !sketch.shows(centre, 130.0) {
        return;
    }
    let puffs = (0..9).map(|puff| scatter(centre, 100 + puff)).map(|[turn, reach, size]| {
        let drift = Heading::degrees(turn * 360.0).direction() * (8.0 + 32.0 * reach);
        (
            centre + drift * scale * eased(progress),
            scale * (16.0 + 16.0 * size) * (0.7 + eased(progress)),
            size,
        )
    });
    for (at, radius, _) in puffs.clone() {
        sketch.glow(at, radius * 1.1, MUTED.mix(INK, 0.55).fade(1.0 - progress));
    }
    for (at, radius, size) in puffs {
        let heat = 1.0 - progress * (1.3 + size);
        sketch.glow(at, radius, Color32::from_rgb(255, 70, 20).mix(FIRE, heat).light(heat));
    }
    ripple_to(centre, 115.0 * scale, colour.mix(TEXT, 0.4), progress * 2.2, sketch);
    Flash { centre, size: 95.0 * scale, colour: FIRE, ticks: 24.0 }.draw(age, sketch);
    for shard in 0..10 {
        let [turn, reach, spin] = scatter(centre, 200 + shard);
        let flown = scale * (35.0 + 60.0 * reach) * eased(progress);
        let at = centre + Heading::degrees(turn * 360.0).direction() * flown;
        let along = Heading::degrees(spin * 900.0 * eased(progress)).direction() * 2.5 * scale;
        sketch.line(
            at - along,
            at + along,
            sketch.stroke(3.0 * scale, colour.fade(2.0 - 2.0 * progress)),
        );
    }
}

fn ripple(centre: Vec2, colour: Color32, progress: f64, sketch: &mut Sketch) {
    if progress < 1.0 {
        sketch.glow(centre, 50.0, colour.light(1.0 - progress));
        ripple_to(centre, 60.0, colour, progress, sketch);
    }
}

fn ripple_to(centre: Vec2, radius: f64, colour: Color32, progress: f64, sketch: &mut Sketch) {
    if progress < 1.0 {
        let stroke =
            sketch.stroke(1.0 + 4.0 * (1.0 - progress), colour.light(0.8 * (1.0 - progress)));
        sketch.ring(centre, radius * eased(progress), stroke);
    }
}

/// The energy that a hit took, drifting up from its victim.
fn damage(victim: Vec2, energy: f64, colour: Color32, age: f64, sketch: &mut Sketch) {
    if sketch.pixels(tank::SIZE) >= 20.0 && sketch.shows(victim, 60.0) {
        let progress = age / LONGEST;
        let at = sketch.lens.to_screen(victim)
            + vec2(sketch.pixels(26.0), (12.0 - 42.0 * progress) as f32);
        let text = format!("-{energy:.*}", usize::from(energy < 1.0));
        sketch.text(
            at,
            Align2::LEFT_CENTER,
            &text,
            14.0,
            colour.mix(TEXT, 0.4).fade(2.5 - 2.5 * progress),
        );
    }
}
