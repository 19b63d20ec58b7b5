//! The field in the middle of the window, and what the pointer does there.

use tankard_replay::ReplayError;
use tankard_rules::geometry::{Angle, Heading, Vec2, math};
use tankard_rules::{BulletId, TankId, bullet, tank};

use super::panels::Tab;
use super::{Human, Watcher};
use crate::palette::{BACKDROP, GOLD, TEXT, Tint};
use crate::scene::{Lens, Scene, ShotView, Sketch};
use crate::window::egui::{self, PointerButton, Sense, Stroke};

/// How near a click must be, in pixels.
const REACH: f64 = 14.0;
/// The most pixels for one arena unit.
const CLOSEST: f64 = 12.0;

/// Where the watcher is looking.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Viewpoint {
    /// 1 shows the whole field.
    zoom: f64,
    centre: Option<Vec2>,
    pub following: bool,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self { zoom: 1.0, centre: None, following: false }
    }
}

impl Viewpoint {
    pub(super) fn zoom_by(&mut self, factor: f64) {
        self.zoom = (self.zoom * factor).max(1.0);
    }
}

/// Starts or stops following. Starting picks a tank and closes in, or nothing would seem to happen.
pub(super) fn toggle_following(watcher: &mut Watcher) {
    watcher.viewpoint.following ^= true;
    if watcher.viewpoint.following {
        watcher.viewpoint.zoom = watcher.viewpoint.zoom.max(2.0);
        watcher.select(watcher.focus.tank.or(human_tank(watcher)).or(Some(TankId(0))));
    }
}

#[derive(Clone, Copy)]
enum Thing {
    Tank(TankId),
    Bullet(BulletId, Vec2),
}

pub(super) fn show(watcher: &mut Watcher, ctx: &egui::Context) -> Result<(), ReplayError> {
    let panel = egui::CentralPanel::default().frame(egui::Frame::NONE.fill(BACKDROP));
    let clicked = panel.show(ctx, |ui| {
        let response = ui.allocate_rect(ui.max_rect(), Sense::click_and_drag());
        let driving = watcher.source.human().filter(|_| !watcher.playback.paused).cloned();
        let lens = look(watcher, &response, driving.is_none());
        let pointer =
            response.hover_pos().or(response.interact_pointer_pos()).map(|at| lens.to_arena(at));
        let thing = pointer
            .filter(|_| driving.is_none())
            .and_then(|at| thing_at(watcher, at, REACH / lens.scale));

        crate::window::paint(ui, lens, |sketch| {
            Scene { cast: &watcher.cast, moment: &watcher.moment, focus: &watcher.focus }
                .draw(sketch);
            if let Some(Thing::Bullet(_, position)) = thing {
                sketch.ring(position, 9.0 / lens.scale, Stroke::new(1.5, TEXT));
            }
            if let (Some(human), Some(pointer)) = (&driving, pointer) {
                crosshair(watcher, human, pointer, sketch);
            }
        });
        if let Some(human) = driving {
            let pane = human_tank(watcher).map_or(Vec2::ZERO, |tank| watcher.cast.pane(tank).min);
            aim(&human, pointer.map(|at| at - pane), &response);
            return None;
        }
        if thing.is_some() {
            ctx.set_cursor_icon(egui::CursorIcon::PointingHand);
        }
        response.clicked().then_some(thing)
    });
    clicked.inner.map_or(Ok(()), |thing| {
        ctx.request_repaint();
        pick(watcher, thing)
    })
}

/// Zooms and pans as the pointer asks.
fn look(watcher: &mut Watcher, response: &egui::Response, can_drag: bool) -> Lens {
    let bounds = watcher.cast.stage();
    let whole = Lens::fitting(bounds, response.rect);
    let view = &mut watcher.viewpoint;
    let mut centre = view.centre.unwrap_or(bounds.centre());

    let before = whole.zoomed(view.zoom, centre, bounds);
    if response.hovered() {
        view.zoom_by(math::exp(
            f64::from(response.ctx.input(|input| input.smooth_scroll_delta.y)) / 200.0,
        ));
    }
    view.zoom = view.zoom.min((CLOSEST / whole.scale).max(1.0));
    if let Some(pointer) = response.hover_pos().map(|at| before.to_arena(at)) {
        centre = pointer + (before.centre - pointer) * before.scale / (whole.scale * view.zoom);
    }
    if response.dragged_by(PointerButton::Middle) || (can_drag && response.dragged()) {
        centre = before.to_arena(response.rect.center() - response.drag_delta());
        view.following = false;
    }
    if let Some(tank) = watcher.focus.tank.filter(|_| view.following) {
        centre = watcher.cast.whereabouts(tank, &watcher.moment);
    }
    let lens = whole.zoomed(view.zoom, centre, bounds);
    view.centre = Some(lens.centre);
    lens
}

/// The nearest bullet or tank within reach. A bullet beside a tank can still be picked.
fn thing_at(Watcher { cast, moment, .. }: &Watcher, point: Vec2, reach: f64) -> Option<Thing> {
    if cast.info.arena.defence().is_some() {
        return cast.tanks().find(|&tank| cast.pane(tank).contains(point)).map(Thing::Tank);
    }
    let bullets = moment.frame().bullets.iter().map(|bullet| {
        let position = moment.bullet_position(bullet);
        (position.distance(point) / reach, Thing::Bullet(bullet.id, position))
    });
    let tanks = cast.tanks().map(|id| {
        let tank = moment.tank(id);
        let wreck = if tank.alive { 0.0 } else { 0.5 };
        (wreck + tank.position.distance(point) / (tank::HALF_SIZE + reach), Thing::Tank(id))
    });
    let near = bullets.chain(tanks).filter(|(distance, _)| *distance <= 1.0);
    near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, thing)| thing)
}

fn pick(watcher: &mut Watcher, thing: Option<Thing>) -> Result<(), ReplayError> {
    watcher.focus.shot = None;
    match thing {
        None => watcher.select(None),
        Some(Thing::Tank(tank)) => watcher.select(Some(tank)),
        // A battle that is being played again has not reached this bullet.
        Some(Thing::Bullet(..)) if watcher.stale => {}
        Some(Thing::Bullet(bullet, _)) => {
            let frame = watcher.moment.frame();
            watcher.focus.shot =
                ShotView::find(watcher.source.replay()?, frame.round, frame.tick, bullet)?;
            watcher.playback.step(0);
            watcher.panels.tab = Tab::Shot;
        }
    }
    Ok(())
}

fn human_tank(watcher: &Watcher) -> Option<TankId> {
    watcher.cast.tanks().find(|tank| watcher.cast.info.tanks[tank.index()].name == Human::NAME)
}

fn aim(human: &Human, pointer: Option<Vec2>, field: &egui::Response) {
    let mut controls = human.controls();
    controls.pointer = pointer.or(controls.pointer);
    let pressed = |button| {
        field.contains_pointer() && field.ctx.input(|input| input.pointer.button_pressed(button))
    };
    controls.fire |= pressed(PointerButton::Primary);
    controls.launch |= pressed(PointerButton::Secondary);
    controls.trigger_held =
        field.is_pointer_button_down_on() && field.ctx.input(|input| input.pointer.primary_down());
}

/// A sight whose ring closes as the gun cools, with a pip for each unit of power.
fn crosshair(watcher: &Watcher, human: &Human, at: Vec2, sketch: &mut Sketch) {
    let (pixel, power) = (1.0 / sketch.lens.scale, human.controls().power);
    let heat = human_tank(watcher).map_or(0.0, |tank| watcher.moment.tank(tank).gun_heat);
    let colour = if heat > 0.0 { TEXT.fade(0.6) } else { GOLD };
    let (pen, cooled) = (Stroke::new(1.6, colour), 1.0 - (heat / bullet::heat(power)).min(1.0));
    sketch.arc(at, 13.0 * pixel, Heading::NORTH, Angle::FULL_TURN * cooled, pen);
    for way in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
        sketch.line(at + way * 8.0 * pixel, at + way * 19.0 * pixel, pen);
    }
    let pips = if watcher.cast.info.arena.defence().is_some() { 0 } else { power as u32 };
    for pip in 0..pips {
        sketch.disc(at + Vec2::new(18.0 + 6.0 * f64::from(pip), 14.0) * pixel, 2.0 * pixel, colour);
    }
}
