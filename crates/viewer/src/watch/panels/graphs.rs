//! The timeline and the graph of strength. Both lie along the round, and both seek.

use tankard_rules::SideId;

use super::super::Watcher;
use super::super::chronicle::Topic;
use crate::palette::{self, ALARM, BACKDROP, MUTED, PANEL, STEEL, TEXT, Tint};
use crate::window::egui::{Align2, FontId, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};

/// More curves than this could not be told apart, so the graph shows the leaders'.
const MOST_CURVES: usize = 16;

/// A strip whose width stands for the round.
struct Strip {
    rect: Rect,
    ticks: f32,
}

impl Strip {
    /// Takes room for one, and seeks to where it is clicked or dragged.
    fn new(watcher: &mut Watcher, ui: &mut Ui, height: f32) -> Self {
        let response =
            ui.allocate_response(vec2(ui.available_width(), height), Sense::click_and_drag());
        let strip = Self {
            rect: response.rect.shrink2(vec2(6.0, 0.0)),
            ticks: watcher.playback.last_tick().max(1) as f32,
        };
        let tick_at = |x: f32| {
            (((x - strip.rect.left()) / strip.rect.width()).clamp(0.0, 1.0) * strip.ticks).round()
                as u32
        };
        if let Some(pointer) = response.interact_pointer_pos() {
            watcher.playback.seek(tick_at(pointer.x));
        } else if let Some(pointer) = response.hover_pos() {
            response.on_hover_text_at_pointer(format!("tick {}", tick_at(pointer.x)));
        }
        strip
    }

    fn x(&self, tick: impl Into<f64>) -> f32 {
        self.rect.left() + self.rect.width() * (tick.into() as f32 / self.ticks).min(1.0)
    }
}

pub(super) fn timeline(watcher: &mut Watcher, ui: &mut Ui) {
    let strip = Strip::new(watcher, ui, 30.0);
    let (painter, now) = (ui.painter(), strip.x(watcher.playback.time));
    let track = Rect::from_x_y_ranges(
        strip.rect.x_range(),
        strip.rect.bottom() - 10.0..=strip.rect.bottom() - 5.0,
    );
    painter.rect_filled(track, 3.0, PANEL.mix(STEEL, 0.45));
    painter.rect_filled(track.with_max_x(now), 3.0, MUTED);

    for topic in [Topic::Hit, Topic::Death, Topic::Fault] {
        let mut taken = f32::MIN;
        for entry in watcher.chronicle.entries.iter().filter(|entry| entry.topic == topic) {
            let (x, colour) = (strip.x(entry.tick).round(), watcher.cast.colour(entry.tank));
            if x < taken + 2.0 {
                continue;
            }
            taken = x;
            let at = pos2(x, track.top() - 10.0);
            match topic {
                Topic::Hit => drop(painter.vline(
                    x,
                    at.y..=track.top() - 2.0,
                    Stroke::new(2.0, colour.fade(0.85)),
                )),
                Topic::Death => {
                    painter.circle(at, 7.0, PANEL, Stroke::new(1.0, colour));
                    for arm in [vec2(3.0, 3.0), vec2(3.0, -3.0)] {
                        painter.line_segment([at - arm, at + arm], Stroke::new(2.0, colour));
                    }
                }
                _ => {
                    let corners =
                        vec![at + vec2(0.0, -9.0), at + vec2(9.0, 7.0), at + vec2(-9.0, 7.0)];
                    painter.add(Shape::convex_polygon(corners, ALARM, Stroke::NONE));
                    painter.text(
                        at + vec2(0.0, 1.0),
                        Align2::CENTER_CENTER,
                        "!",
                        FontId::monospace(11.0),
                        BACKDROP,
                    );
                }
            }
        }
    }
    painter.circle(pos2(now, track.center().y), 6.5, TEXT, Stroke::new(2.0, PANEL));
}

pub(super) fn strengths(watcher: &mut Watcher, ui: &mut Ui) {
    super::heading(ui, watcher.cast.strength_name());
    let strip = Strip::new(watcher, ui, 84.0);
    let (painter, samples) = (ui.painter(), &watcher.chronicle.strengths);
    painter.rect_filled(strip.rect.expand2(vec2(6.0, 0.0)), 4.0, BACKDROP);
    let most = samples
        .iter()
        .flat_map(|(_, sides)| sides)
        .fold(1.0_f32, |most, &strength| most.max(strength));
    let y =
        |strength: f32| strip.rect.bottom() - 5.0 - (strip.rect.height() - 10.0) * strength / most;
    for level in [0.0, most / 2.0, most] {
        painter.hline(strip.rect.x_range(), y(level), Stroke::new(1.0, BACKDROP.mix(STEEL, 0.25)));
    }

    let standings = watcher.cast.standings(watcher.moment.frame());
    let mut sides: Vec<SideId> =
        standings.iter().take(MOST_CURVES).map(|(side, _)| *side).collect();
    sides.sort();
    let chosen = watcher.focus.tank.map(|tank| watcher.cast.side(tank));
    sides.extend(chosen);
    // Points nearer than this make a jagged line spiky.
    let stride = (2.0 * samples.len() as f32 / strip.rect.width()) as usize + 1;
    for side in sides {
        let points = samples
            .iter()
            .rev()
            .step_by(stride)
            .map(|(tick, sides)| pos2(strip.x(*tick), y(sides[side.index()])));
        let opacity = if chosen.is_none_or(|chosen| chosen == side) { 1.0 } else { 0.5 };
        painter.add(Shape::line(
            points.collect(),
            Stroke::new(1.5, palette::side(side).fade(opacity)),
        ));
    }
    painter.vline(
        strip.x(watcher.playback.time),
        strip.rect.y_range(),
        Stroke::new(1.0, TEXT.fade(0.8)),
    );
    painter.text(
        strip.rect.right_top() - vec2(0.0, 5.0),
        Align2::RIGHT_BOTTOM,
        format!("0 to {most:.0}"),
        FontId::proportional(11.0),
        MUTED,
    );
}
