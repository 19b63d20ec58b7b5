//! The top bar and the playback buttons.

use super::super::playback::SPEEDS;
use super::super::{Source, Watcher, field};
use crate::palette::{GOLD, MUTED, TEXT};
use crate::window::egui::{self, Align, Layout, RichText, Ui};

/// With less room than this the bars leave out what the keys can also do.
const ROOMY: f32 = 600.0;

pub(super) fn top(watcher: &mut Watcher, ui: &mut Ui) {
    let roomy = ui.available_width() >= ROOMY;
    ui.horizontal(|ui| {
        ui.label(RichText::new("TANKARD").size(16.0).extra_letter_spacing(3.0).color(TEXT));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.toggle_value(&mut watcher.panels.help, "Help").on_hover_text("The keys (H)");
            watcher.panels.side_toggled ^= ui
                .selectable_label(false, "Panel")
                .on_hover_text("Show or hide the side panel (B)")
                .clicked();
            if roomy {
                ui.toggle_value(&mut watcher.focus.all_drawings, "Drawings")
                    .on_hover_text("Show every bot's drawings (G)");
                if ui
                    .selectable_label(watcher.viewpoint.following, "Follow")
                    .on_hover_text("Follow the selected tank (F)")
                    .clicked()
                {
                    field::toggle_following(watcher);
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(8.0);
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                if let Some(notice) = notice(watcher) {
                    ui.colored_label(GOLD, notice);
                }
                let info = &watcher.cast.info;
                let live = if watcher.source.live().is_some() { "live  ·  " } else { "" };
                ui.colored_label(
                    MUTED,
                    format!("{live}{}  ·  seed {}", info.arena.name, info.seed),
                );
            });
        });
    });
}

fn notice(watcher: &Watcher) -> Option<String> {
    let round = watcher.playback.round;
    match &watcher.source {
        Source::File(replay) if replay.is_cut_short() => {
            Some(format!("Cut short: {} of {} rounds", replay.rounds(), replay.info().rounds))
        }
        Source::Live(_) if watcher.playback.extent.last.is_none() => {
            Some(format!("Playing up to round {round}…"))
        }
        Source::Live(live) if live.changed.is_some() => Some("Parameters changed".to_owned()),
        _ => None,
    }
}

pub(super) fn transport(watcher: &mut Watcher, ui: &mut Ui) {
    // A human can choose only the rounds reached, but wants to know how many there will be.
    let planned = watcher.source.human().map(|_| watcher.cast.info.rounds);
    let (playback, tick) = (&mut watcher.playback, watcher.moment.frame().tick);
    let roomy = ui.available_width() >= ROOMY;
    let button = |ui: &mut Ui, icon: &str, hint: &str| {
        ui.add(egui::Button::new(icon).min_size(egui::vec2(32.0, 24.0)))
            .on_hover_text(hint)
            .clicked()
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 24.0;
        if roomy && button(ui, "⏮", "Previous round (Page Up)") {
            playback.go_to_round(playback.round - 1);
        }
        if button(ui, "-1", "Step back (Left)") {
            playback.step(-1);
        }
        let play = egui::Button::new(if playback.paused { "▶" } else { "⏸" })
            .min_size(egui::vec2(48.0, 24.0));
        if ui.add(play.selected(true)).on_hover_text("Pause or play (Space)").clicked() {
            playback.toggle();
        }
        if button(ui, "+1", "Step on (Right)") {
            playback.step(1);
        }
        if roomy && button(ui, "⏭", "Next round (Page Down)") {
            playback.go_to_round(playback.round + 1);
        }

        ui.add_space(8.0);
        let speeds = egui::ComboBox::from_id_salt("speed")
            .width(66.0)
            .height(400.0)
            .selected_text(pace(playback.speed));
        speeds.show_ui(ui, |ui| {
            for speed in (0..SPEEDS.len()).rev() {
                ui.selectable_value(&mut playback.speed, speed, pace(speed));
            }
        });

        let (mut round, rounds) = (playback.round, playback.extent.rounds);
        let choice = egui::DragValue::new(&mut round)
            .range(1..=rounds)
            .speed(0.05)
            .update_while_editing(false);
        ui.add(choice.prefix("round ").suffix(format!(" of {}", planned.unwrap_or(rounds))))
            .on_hover_text("Drag, or click and type");
        if round != playback.round {
            playback.go_to_round(round);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let text = if roomy {
                format!("tick {tick} / {}", playback.last_tick())
            } else {
                tick.to_string()
            };
            ui.label(RichText::new(text).monospace().color(MUTED));
        });
    });
}

fn pace(speed: usize) -> String {
    match SPEEDS[speed] {
        slow @ ..1.0 => format!("1/{}×", 1.0 / slow),
        fast => format!("{fast}×"),
    }
}
