//! Outposts: who holds them, who is docked, and how near the next respawn is.

use epaint::Stroke;
use tankard_rules::geometry::{Angle, Circle, Heading};
use tankard_rules::{Docking, Frame, Mode, Outpost, OutpostState};

use super::ground::SHADOW;
use super::{Scene, Sketch};
use crate::palette::{self, GROUND, INK, MUTED, STEEL, TEXT, Tint};

/// More docks than this would not be told apart.
const MOST_LAMPS: u32 = 24;

pub(super) fn draw(scene: Scene, sketch: &mut Sketch) {
    let Mode::Outposts(rules) = &scene.cast.info.arena.mode else { return };
    for id in scene.cast.tanks() {
        let tank = scene.moment.tank(id);
        let outpost =
            tank.docking.outpost().and_then(|outpost| rules.outposts.get(outpost.index()));
        let Some(outpost) = outpost.filter(|_| tank.alive) else { continue };
        let (colour, centre) = (scene.cast.colour(id), outpost.body.centre);
        let docked = matches!(tank.docking, Docking::Docked(_));
        sketch.line(
            tank.position,
            centre,
            sketch.stroke(9.0, colour.fade(if docked { 0.45 } else { 0.15 })),
        );
        if docked {
            sketch.line(tank.position, centre, sketch.stroke(2.5, colour.mix(TEXT, 0.5)));
            sketch.ring(tank.position, 27.0, sketch.stroke(1.5, colour.fade(0.7)));
            continue;
        }
        let same_stage =
            |(_, frame): &(f64, &Frame)| frame.tanks[id.index()].docking == tank.docking;
        let ticks = scene.moment.past().take_while(same_stage).count() as f64;
        let done = (ticks / f64::from(rules.docking_ticks)).min(1.0);
        let closed = if matches!(tank.docking, Docking::Docking(_)) { done } else { 1.0 - done };
        let stroke = sketch.stroke(2.5, colour.mix(TEXT, 0.5));
        sketch.arc(tank.position, 27.0, Heading::NORTH, Angle::FULL_TURN * closed, stroke);
    }
    for (outpost, state) in rules.outposts.iter().zip(&scene.moment.frame().outposts) {
        base(outpost, state, f64::from(state.work) / f64::from(rules.respawn_work.max(1)), sketch);
    }
}

fn base(outpost: &Outpost, state: &OutpostState, respawn: f64, sketch: &mut Sketch) {
    let Circle { centre, radius } = outpost.body;
    let colour = state.owner.map_or(MUTED, palette::side);
    let held = state.docked > 0;

    let reach = radius + Outpost::DOCKING_RANGE;
    sketch.disc(centre, reach, colour.fade(if held { 0.11 } else { 0.035 }));
    for dash in 0..24 {
        let start = Heading::degrees(f64::from(dash) * 15.0);
        sketch.arc(centre, reach, start, Angle::degrees(8.0), Stroke::new(1.0, colour.fade(0.45)));
    }
    sketch.disc(centre + SHADOW * 6.0, radius, INK.fade(0.45));
    sketch.disc(centre, radius, colour.mix(GROUND, if held { 0.0 } else { 0.35 }));
    sketch.disc(centre, radius * 0.93, STEEL.mix(INK, 0.6));

    let docks = outpost.docks.min(MOST_LAMPS);
    let share = Angle::FULL_TURN / f64::from(docks.max(1));
    for dock in 0..docks {
        let lamp = match dock {
            _ if dock < state.docked => colour,
            _ if dock < state.occupied => colour.mix(INK, 0.5),
            _ => STEEL.mix(INK, 0.25),
        };
        let start = Heading::NORTH + share * (f64::from(dock) + 0.08);
        sketch.arc(centre, radius * 0.75, start, share * 0.84, sketch.stroke(radius * 0.17, lamp));
    }

    sketch.disc(centre, radius * 0.56, INK);
    let fill = colour.fade(0.55);
    sketch.fan(centre, radius * 0.5, Heading::NORTH, Angle::FULL_TURN * respawn, [fill, fill]);
    sketch.ring(centre, radius * 0.52, sketch.stroke(radius * 0.05, STEEL));
    if held {
        sketch.glow(centre, radius * 0.7, colour.light(0.7));
    }
    sketch.disc(centre, radius * 0.17, if held { colour.mix(TEXT, 0.6) } else { STEEL });
}
