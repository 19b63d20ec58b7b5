//! A bot's parameters. In a live battle each has a slider that plays the same seed again.

use std::fs::File;
use std::io::{ErrorKind, Write};

use tankard_bot::{Param, ParamKind, Value};
use tankard_engine::Battle;
use tankard_rules::{SideId, TankId};

use super::super::Watcher;
use super::super::live::Trial;
use super::heading;
use super::inspector::figures;
use crate::palette::{GOLD, MUTED};
use crate::window::egui::{self, Ui};

#[derive(Default)]
pub(super) struct Saving {
    /// Whose parameters the rest is about.
    tank: Option<TankId>,
    path: String,
    /// The file exists, and the user has been told.
    warned: bool,
    message: String,
}

/// Shows the sliders of a tank's bot, if it has parameters and its battle can be played again.
pub(super) fn show(watcher: &mut Watcher, id: TankId, ui: &mut Ui) -> Option<()> {
    // A human would not play the same seed the same way again.
    let live = watcher.source.live().filter(|live| live.human().is_none())?;
    let entrant = live.entrant(id).filter(|entrant| !entrant.params().is_empty())?.clone();
    let side = watcher.cast.side(id);
    heading(ui, "Parameters");
    let saving = &mut watcher.panels.saving;
    if saving.tank != Some(id) {
        *saving = Saving {
            tank: Some(id),
            path: format!("{}.toml", entrant.name()),
            ..Saving::default()
        };
    }

    // The battle to start over with: a changed one, or else the one that was given.
    let mut restart: Option<Option<Battle>> = None;
    ui.spacing_mut().slider_width = (ui.available_width() - 170.0).max(60.0);
    egui::Grid::new("sliders").num_columns(2).min_col_width(96.0).show(ui, |ui| {
        for (name, value) in entrant.values() {
            let Ok(param) = entrant.param(name) else { continue };
            ui.add(egui::Label::new(egui::RichText::new(name).color(MUTED)).truncate());
            if let Some(value) = edited(param, &value, ui) {
                match live.with(id, name, value) {
                    Ok(battle) => (restart, saving.message) = (Some(Some(battle)), String::new()),
                    Err(refusal) => saving.message = refusal.to_string(),
                }
            }
            ui.end_row();
        }
    });

    ui.add_space(4.0);
    let trials =
        live.changed.iter_mut().map(|trial| ("Now", trial)).chain([("As given", &mut live.given)]);
    figures(
        ui,
        "trials",
        trials
            .map(|(name, trial)| [name.to_owned(), result(trial, side, ui.ctx())])
            .collect::<Vec<_>>(),
    );
    ui.horizontal(|ui| {
        if ui.add_enabled(live.changed.is_some(), egui::Button::new("Reset")).clicked() {
            restart = Some(None);
        }
        if ui.button(if saving.warned { "Replace" } else { "Save as" }).clicked() {
            saving.save(&(live.parameter_file)(&entrant), entrant.source());
        }
        saving.warned &= !ui
            .add(
                egui::TextEdit::singleline(&mut saving.path)
                    .desired_width(ui.available_width() - 10.0),
            )
            .changed();
    });
    if !saving.message.is_empty() {
        ui.colored_label(GOLD, &saving.message);
    }

    if let Some(battle) = restart {
        watcher.failure = live.restart(battle).err();
        watcher.stale = true;
    }
    Some(())
}

/// Shows a parameter's control, and returns its new value if it has one.
fn edited(param: &Param, old: &Value, ui: &mut Ui) -> Option<Value> {
    let mut value = old.clone();
    let edits_only = egui::SliderClamping::Edits;
    match (&param.kind, &mut value) {
        (&ParamKind::Number { min, max, .. }, Value::Number(number)) => {
            ui.add(egui::Slider::new(number, min..=max).clamping(edits_only));
        }
        (&ParamKind::Whole { min, max, .. }, Value::Number(number)) => {
            ui.add(
                egui::Slider::new(number, min.into()..=max.into()).integer().clamping(edits_only),
            );
        }
        (ParamKind::Choice { options, .. }, Value::Choice(choice)) => {
            egui::ComboBox::from_id_salt(&param.name).selected_text(choice.as_str()).show_ui(
                ui,
                |ui| {
                    for option in options {
                        ui.selectable_value(choice, option.clone(), option);
                    }
                },
            );
        }
        _ => drop(ui.add(egui::Label::new(old.to_string()).truncate())),
    }
    (value != *old).then_some(value)
}

/// How a side does over the whole battle. Looking is what sets the trial going.
fn result(trial: &mut Trial, side: SideId, ctx: &egui::Context) -> String {
    trial.wanted = true;
    let Some(outcome) = &trial.outcome else {
        ctx.request_repaint();
        return "playing…".to_owned();
    };
    let (share, score) =
        (100.0 * outcome.sides[side.index()].share, outcome.sides[side.index()].score);
    match score.hit_rate() {
        Some(rate) => format!("hits {:.1}% of {}, share {share:.1}%", 100.0 * rate, score.shots),
        None => format!("no shots, share {share:.1}%"),
    }
}

impl Saving {
    fn save(&mut self, text: &str, bot: &str) {
        let path = &self.path;
        let file = if self.warned { File::create(path) } else { File::create_new(path) };
        let result = file.and_then(|mut file| file.write_all(text.as_bytes()));
        self.warned = result.as_ref().is_err_and(|error| error.kind() == ErrorKind::AlreadyExists);
        self.message = match result {
            Ok(()) => format!("Saved. Use it as {bot}@{path}"),
            Err(_) if self.warned => format!("{path} exists. Replace it, or choose another name."),
            Err(error) => format!("Cannot write {path}: {error}"),
        };
    }
}
