//! Tanks: their tracks, beams, bodies and labels.

use epaint::emath::Align2;
use epaint::{Color32, Shape, Stroke, vec2};
use tankard_rules::geometry::{Angle, Rect};
use tankard_rules::tank::{self, RADAR_RANGE};
use tankard_rules::{Event, TankId, TankState, bullet};

use super::ground::SHADOW;
use super::{Moment, Pose, Scene, Sketch};
use crate::palette::{self, ALARM, GOLD, INK, MUTED, STEEL, TEXT, Tint};

/// A tank fewer pixels wide than this is drawn as a plain square.
const DETAILED: f32 = 12.0;
/// Up to this many tanks have their names shown however small they are.
const FEW: usize = 12;
/// How far a beam is drawn, unless its tank is selected. Whole beams would wash out a melee.
const BEAM: f64 = 230.0;
const TRACK_OFFSET: f64 = 13.5;

const HULL: [(f64, f64); 4] = [(7.0, 18.0), (11.5, 12.0), (11.5, -14.0), (9.0, -17.0)];
const DECK: [(f64, f64); 4] = [(5.5, 15.5), (9.0, 11.0), (9.0, -9.5), (8.0, -10.5)];
const TURRET: [(f64, f64); 4] = [(4.0, 9.5), (8.5, 4.0), (8.5, -5.0), (5.0, -9.5)];

fn is_detailed(sketch: &Sketch) -> bool {
    sketch.pixels(tank::SIZE) >= DETAILED
}

/// The tanks within `reach` of the screen.
fn shown(scene: Scene, sketch: &Sketch, reach: f64) -> Vec<(TankId, TankState)> {
    let tanks = scene.cast.tanks().map(|id| (id, scene.moment.tank(id)));
    tanks.filter(|(_, tank)| sketch.shows(tank.position, reach)).collect()
}

/// Tread marks and wrecks.
pub(super) fn traces(scene: Scene, sketch: &mut Sketch) {
    if !is_detailed(sketch) {
        return;
    }
    for (id, tank) in shown(scene, sketch, f64::from(Moment::MEMORY) * tank::MAX_SPEED) {
        let colour = scene.cast.colour(id);
        let past = scene.moment.past().map(|(age, frame)| (age, frame.tanks[id.index()]));
        let mut poses: Vec<_> = (past.skip_while(|(_, then)| !then.alive && !tank.alive))
            .take_while(|(_, then)| then.alive)
            .collect();
        poses.dedup_by(|older, newer| older.1.position.distance_squared(newer.1.position) < 4.0);
        let poses: Vec<_> =
            poses.iter().map(|(age, then)| (age, Pose::new(then.position, then.heading))).collect();
        for right in [-TRACK_OFFSET, TRACK_OFFSET] {
            let mark = |&(age, pose): &(&f64, Pose)| {
                let strength = 1.0 - age / f64::from(Moment::MEMORY);
                (pose.at(right, 0.0), 7.0, colour.fade(0.26 * strength))
            };
            sketch.ribbon(&poses.iter().map(mark).collect::<Vec<_>>());
        }
        if !tank.alive {
            wreck(&tank, colour, sketch);
        }
    }
}

fn wreck(tank: &TankState, colour: Color32, sketch: &mut Sketch) {
    sketch.glow(tank.position, 52.0, INK);
    let charred = INK.mix(STEEL, 0.22).mix(colour, 0.1);
    let edge = sketch.stroke(1.0, charred.mix(colour, 0.15));
    sketch.polygon(Pose::new(tank.position, tank.heading).mirrored(&HULL), charred, edge);
    sketch.disc(tank.position, 6.5, INK);
    let gun = Pose::new(tank.position, tank.gun);
    sketch.line(gun.at(5.0, 8.0), gun.at(12.0, 24.0), sketch.stroke(3.0, edge.color));
}

pub(super) fn radar_beams(scene: Scene, sketch: &mut Sketch) {
    for (id, tank) in shown(scene, sketch, RADAR_RANGE) {
        let selected = scene.focus.tank == Some(id);
        if !tank.alive
            || scene.cast.info.tanks[id.index()].droid
            || !(selected || is_detailed(sketch))
        {
            continue;
        }
        let colour = scene.cast.colour(id).fade(1.0 - (scene.moment.lag() - 1.0) / 10.0);
        let (reach, rim) = if selected { (RADAR_RANGE, 0.12) } else { (BEAM, 0.0) };
        // A wide sweep is dimmer, or a spinning radar would strobe.
        let sweep = scene.moment.sweep(id);
        let strength = 0.2 - 0.1 * (sweep.abs() / tank::RADAR_TURN_RATE).min(1.0);
        let shades = [colour.light(strength), Color32::TRANSPARENT];
        sketch.fan(tank.position, reach, tank.radar, -sweep, shades);
        let tip = tank.position + tank.radar.direction() * reach;
        sketch.ribbon(&[(tank.position, 1.0, colour.light(0.5)), (tip, 1.0, colour.light(rim))]);
    }
}

pub(super) fn bodies(scene: Scene, sketch: &mut Sketch) {
    let mut tanks = shown(scene, sketch, tank::SIZE);
    tanks.retain(|(_, tank)| tank.alive);
    if !is_detailed(sketch) {
        let reach = (tank::HALF_SIZE * 0.8).max(1.5 / sketch.lens.scale);
        for (id, tank) in tanks {
            sketch.block(Rect::around(tank.position, reach), 0.0, scene.cast.colour(id));
            let muzzle = tank.position + tank.gun.direction() * reach * 2.0;
            sketch.line(tank.position, muzzle, Stroke::new(1.0, TEXT));
        }
        return;
    }
    let flashes = flashes(scene);
    for &(id, tank) in &tanks {
        let disabled = if tank.energy > 0.0 { 0.0 } else { 0.65 };
        let colour = scene.cast.colour(id).mix(STEEL, disabled).mix(TEXT, flashes[id.index()]);
        hull(&tank, colour, palette::stripes(scene.cast.side(id)), sketch);
    }
    // Barrels reach over the next tank's hull.
    for &(id, tank) in &tanks {
        let colour = scene.cast.colour(id);
        turret(&tank, colour, recoil(scene, id), sketch);
        if !scene.cast.info.tanks[id.index()].droid {
            dish(&tank, sketch);
        }
    }
}

/// How white each tank is from a recent hit.
fn flashes(scene: Scene) -> Vec<f64> {
    const TICKS: f64 = 5.0;
    let mut flashes = vec![0.0_f64; scene.cast.info.tanks.len()];
    for (age, frame) in scene.moment.past().take_while(|(age, _)| *age < TICKS) {
        for (told, event) in &frame.events {
            if matches!(event, Event::HitByBullet { .. } | Event::HitByMissile(_)) {
                flashes[told.index()] = flashes[told.index()].max(0.8 * (1.0 - age / TICKS));
            }
        }
    }
    flashes
}

/// How far the barrel has been kicked back. Only a shot heats a gun.
fn recoil(scene: Scene, id: TankId) -> f64 {
    const TICKS: f64 = 7.0;
    let mut recent = scene.moment.changes().take_while(|(age, ..)| *age < TICKS);
    let shot = recent.find_map(|(age, before, after)| {
        let [before, after] = [before, after].map(|frame| frame.tanks[id.index()]);
        (before.alive && after.gun_heat > before.gun_heat).then_some((age, after.gun_heat))
    });
    shot.map_or(0.0, |(age, heat)| {
        6.0 * heat / bullet::heat(bullet::MAX_POWER) * (1.0 - age / TICKS)
    })
}

fn hull(tank: &TankState, colour: Color32, stripes: usize, sketch: &mut Sketch) {
    let body = Pose::new(tank.position, tank.heading);
    let footprint = [(16.0, 17.5), (17.5, 15.0), (17.5, -15.0), (16.0, -17.5)];
    let shadow = Pose::new(tank.position + SHADOW * 4.0, tank.heading);
    sketch.polygon(shadow.mirrored(&footprint), INK.fade(0.5), Stroke::NONE);
    sketch.polygon(
        body.mirrored(&footprint),
        STEEL.mix(MUTED, 0.25).mix(colour, 0.1),
        sketch.stroke(1.0, INK),
    );
    let link = sketch.stroke(1.5, INK.mix(STEEL, 0.3));
    for ahead in (-3..=3).map(|step| f64::from(step) * 4.7) {
        sketch.line(body.at(-17.0, ahead), body.at(17.0, ahead), link);
    }
    sketch.polygon(body.mirrored(&HULL), colour.mix(INK, 0.38), sketch.stroke(1.0, INK));
    sketch.polygon(body.mirrored(&DECK), colour, Stroke::NONE);
    for right in [-5.5, 5.5] {
        sketch.line(
            body.at(right - 3.0, -13.8),
            body.at(right + 3.0, -13.8),
            sketch.stroke(2.0, INK.fade(0.6)),
        );
        sketch.disc(body.at(right, 16.2), 1.3, TEXT);
    }
    for right in [-7.0, 7.0].into_iter().take(stripes) {
        sketch.line(body.at(right, -15.0), body.at(right, 13.0), sketch.stroke(4.0, TEXT));
    }
}

fn turret(tank: &TankState, colour: Color32, recoil: f64, sketch: &mut Sketch) {
    let gun = Pose::new(tank.position, tank.gun);
    let muzzle = 29.0 - recoil;
    let shadow = Pose::new(tank.position + SHADOW * 2.5, tank.gun);
    sketch.line(shadow.at(0.0, 9.0), shadow.at(0.0, muzzle), sketch.stroke(4.0, INK.fade(0.4)));
    sketch.polygon(shadow.mirrored(&TURRET), INK.fade(0.4), Stroke::NONE);

    let (metal, outline) = (MUTED.mix(TEXT, 0.6), sketch.stroke(1.0, INK));
    sketch.polygon(gun.mirrored(&[(2.3, muzzle), (2.6, 6.0)]), metal, outline);
    sketch.polygon(
        gun.mirrored(&[(3.4, muzzle), (3.4, muzzle - 5.0)]),
        colour.mix(TEXT, 0.2),
        outline,
    );
    for right in [-10.5, 10.5].into_iter().take(tank.missiles.into()) {
        let rack = Pose::new(gun.at(right, 0.0), tank.gun);
        sketch.polygon(rack.mirrored(&[(0.0, 11.0), (2.4, 6.0), (2.4, -7.0)]), GOLD, outline);
    }
    sketch.polygon(gun.mirrored(&TURRET), colour.mix(TEXT, 0.2), outline);
}

fn dish(tank: &TankState, sketch: &mut Sketch) {
    let radar = Pose::new(tank.position, tank.radar);
    sketch.disc(tank.position, 3.2, INK);
    let (focus, opening) = (radar.at(0.0, 5.0), Angle::degrees(115.0));
    let start = tank.radar.opposite() - opening / 2.0;
    sketch.arc(focus, 6.5, start, opening, sketch.stroke(3.2, INK));
    sketch.arc(focus, 6.5, start, opening, sketch.stroke(1.7, TEXT));
    sketch.line(radar.at(0.0, -1.0), radar.at(0.0, 3.0), sketch.stroke(1.3, TEXT));
}

/// Names and energy bars, which keep their size on the screen.
pub(super) fn labels(scene: Scene, sketch: &mut Sketch) {
    let mut tanks = shown(scene, sketch, tank::SIZE);
    tanks.retain(|(_, tank)| tank.alive);
    let named = tanks.len() <= FEW || sketch.pixels(tank::SIZE) >= 2.0 * DETAILED;
    for (id, tank) in tanks {
        // Docked tanks stand too close together for their names to be read.
        let named = (named && tank.docking.outpost().is_none()) || scene.focus.tank == Some(id);
        if !named && !is_detailed(sketch) {
            continue;
        }
        let (centre, colour) = (sketch.lens.to_screen(tank.position), scene.cast.colour(id));
        let clearance = sketch.pixels(27.0) + 4.0;
        let size = vec2(sketch.pixels(40.0).clamp(20.0, 70.0), 4.0);
        // Below the tank where there is no room above.
        let above = centre.y - clearance - 20.0 > sketch.lens.screen.top();
        let (away, anchor) =
            if above { (-1.0, Align2::CENTER_BOTTOM) } else { (1.0, Align2::CENTER_TOP) };
        let bar = epaint::Rect::from_center_size(centre + vec2(0.0, away * clearance), size);

        let info = &scene.cast.info.tanks[id.index()];
        let full = tank::starting_energy(info.leader, info.droid);
        // What was lost lately stays in the bar for a while, in white.
        let lately = scene.moment.past().take(12).map(|(_, frame)| frame.tanks[id.index()].energy);
        let part =
            |energy: f64| bar.with_max_x(bar.left() + size.x * (energy / full).min(1.0) as f32);
        sketch.add(Shape::rect_filled(bar.expand(1.0), 2.0, INK));
        sketch.add(Shape::rect_filled(bar, 1.0, STEEL.mix(INK, 0.5)));
        sketch.add(Shape::rect_filled(part(lately.fold(0.0, f64::max)), 1.0, TEXT));
        sketch.add(Shape::rect_filled(part(tank.energy), 1.0, colour));

        if named {
            let star = if info.leader { "★ " } else { "" };
            let (text, colour) = match tank.energy {
                0.0 => (format!("{star}{} (disabled)", scene.cast.name(id)), ALARM),
                _ => (format!("{star}{}", scene.cast.name(id)), colour.mix(TEXT, 0.55)),
            };
            let mut at = bar.center() + vec2(0.0, away * 4.0);
            let room = sketch.lens.screen.shrink(sketch.text_width(&text, 12.0) / 2.0 + 2.0);
            at.x = at.x.max(room.left()).min(room.right());
            sketch.text(at, anchor, &text, 12.0, colour);
        }
    }
}
