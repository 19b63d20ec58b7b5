//! The bars and the side panel round the field.

mod bars;
mod events;
mod graphs;
mod inspector;
mod scoreboard;
mod sliders;

use super::{Watcher, keys};
use crate::palette::{MUTED, PANEL, Tint};
use crate::window::egui::{self, Align2, RichText, Ui};
use crate::window::panel_frame;

/// In a narrower window the side panel starts hidden.
const WIDE: f32 = 760.0;
/// In a lower window the graph of strength is left out.
const TALL: f32 = 520.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Events,
    Tank,
    Shot,
}

#[derive(Default)]
pub(super) struct Panels {
    pub tab: Tab,
    pub help: bool,
    /// The side panel is the other way round from what the window's width suggests.
    pub side_toggled: bool,
    events: events::Filter,
    saving: sliders::Saving,
}

pub(super) fn show(watcher: &mut Watcher, ctx: &egui::Context) {
    let frame = panel_frame();
    egui::TopBottomPanel::top("top").frame(frame).show(ctx, |ui| bars::top(watcher, ui));
    egui::TopBottomPanel::bottom("bottom").frame(frame).show(ctx, |ui| {
        graphs::timeline(watcher, ui);
        bars::transport(watcher, ui);
    });
    if (ctx.screen_rect().width() >= WIDE) != watcher.panels.side_toggled {
        let panel = egui::SidePanel::right("side")
            .frame(frame)
            .default_width(330.0)
            .width_range(280.0..=640.0);
        panel.show(ctx, |ui| side(watcher, ui));
    }

    let controls = keys::controls(watcher);
    if watcher.panels.help {
        let help = egui::Modal::new("help".into())
            .frame(egui::Frame::popup(&ctx.style()).inner_margin(16));
        let help = help.show(ctx, |ui| {
            let room = ctx.screen_rect().height() - 60.0;
            egui::ScrollArea::vertical()
                .min_scrolled_height(room)
                .max_height(room)
                .show(ui, |ui| keys::help(ui, controls));
        });
        watcher.panels.help = !help.backdrop_response.clicked();
    } else if let Some(controls) = controls
        && watcher.playback.paused
        && watcher.playback.last_tick() == 0
    {
        let card =
            egui::Area::new("welcome".into()).interactable(false).pivot(Align2::CENTER_CENTER);
        card.fixed_pos(ctx.available_rect().center()).show(ctx, |ui| {
            egui::Frame::popup(ui.style()).inner_margin(16).show(ui, |ui| {
                keys::table(ui, "Press Space to start", controls);
            });
        });
    }
}

fn side(watcher: &mut Watcher, ui: &mut Ui) {
    ui.set_width(ui.available_width());
    scoreboard::show(watcher, ui);
    if ui.ctx().screen_rect().height() >= TALL {
        graphs::strengths(watcher, ui);
    }
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        for (tab, name) in [(Tab::Events, "Events"), (Tab::Tank, "Tank"), (Tab::Shot, "Shot")] {
            ui.selectable_value(&mut watcher.panels.tab, tab, name);
        }
    });
    ui.separator();
    let scroll = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    match watcher.panels.tab {
        Tab::Events => events::show(watcher, ui),
        Tab::Tank => drop(scroll.id_salt("tank").show(ui, |ui| inspector::tank(watcher, ui))),
        Tab::Shot => drop(scroll.id_salt("shot").show(ui, |ui| inspector::shot(watcher, ui))),
    }
}

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(text.to_uppercase()).size(11.0).extra_letter_spacing(1.0).color(MUTED));
}

/// A row that can be clicked, lit while the pointer is over it or it is `chosen`.
fn row(ui: &mut Ui, height: f32, chosen: bool) -> egui::Response {
    let response =
        ui.allocate_response(egui::vec2(ui.available_width(), height), egui::Sense::click());
    if chosen || response.hovered() {
        ui.painter().rect_filled(response.rect, 3.0, PANEL.mix(MUTED, 0.17));
    }
    response
}
