//! The list of a round's events and logs. A click on one goes to its tick.

use super::super::Watcher;
use super::super::chronicle::{Entry, Topic};
use crate::palette::{ALARM, GOLD, MUTED, TEXT, Tint};
use crate::scene::Cast;
use crate::window::egui::text::{LayoutJob, TextFormat, TextWrapping};
use crate::window::egui::{self, Align2, FontId, Ui, vec2};

const ROW: f32 = 19.0;
const TICK_COLUMN: f32 = 42.0;

pub(super) struct Filter {
    topics: [(Topic, &'static str, bool); 3],
    /// The entry that the list was last scrolled to.
    shown: usize,
}

impl Default for Filter {
    fn default() -> Self {
        Self {
            topics: [
                (Topic::Hit, "Hits", true),
                (Topic::Log, "Logs", true),
                (Topic::Other, "Other", true),
            ],
            shown: 0,
        }
    }
}

pub(super) fn show(watcher: &mut Watcher, ui: &mut Ui) {
    let Watcher { panels, chronicle, cast, focus, playback, moment, .. } = watcher;
    let filter = &mut panels.events;
    ui.horizontal(|ui| {
        for (_, name, on) in &mut filter.topics {
            ui.checkbox(on, *name);
        }
        if let Some(tank) = focus.tank {
            ui.add(
                egui::Label::new(
                    egui::RichText::new(format!("of {}", cast.name(tank))).color(MUTED),
                )
                .truncate(),
            );
        }
    });
    if chronicle.is_full() {
        ui.colored_label(
            GOLD,
            "This round has too many events. Later ones are left out, except deaths and faults.",
        );
    }
    let wanted = |entry: &&Entry| {
        !filter.topics.iter().any(|&(topic, _, on)| topic == entry.topic && !on)
            && focus.tank.is_none_or(|tank| entry.tank == tank || entry.other == Some(tank))
    };
    let entries: Vec<_> = chronicle.entries.iter().filter(wanted).collect();
    let tick = moment.frame().tick;
    let happened = entries.partition_point(|entry| entry.tick <= tick);

    ui.spacing_mut().item_spacing.y = 0.0;
    let mut scroll =
        egui::ScrollArea::vertical().id_salt("events").auto_shrink(false).min_scrolled_height(0.0);
    // The list keeps up with the battle, but holds still under the pointer.
    if std::mem::replace(&mut filter.shown, happened) != happened
        && !ui.rect_contains_pointer(ui.available_rect_before_wrap())
    {
        scroll = scroll
            .vertical_scroll_offset((happened as f32 * ROW - ui.available_height() * 0.7).max(0.0));
    }
    scroll.show_rows(ui, ROW, entries.len(), |ui, shown| {
        for index in shown {
            let (entry, presence) = (entries[index], if index < happened { 1.0 } else { 0.45 });
            let response = super::row(ui, ROW, index + 1 == happened);
            let (rect, painter) = (response.rect, ui.painter());
            let at = rect.left_center() + vec2(TICK_COLUMN - 8.0, 0.0);
            painter.text(
                at,
                Align2::RIGHT_CENTER,
                entry.tick,
                FontId::monospace(11.0),
                MUTED.fade(presence),
            );
            let galley =
                painter.layout_job(line(entry, cast, presence, rect.width() - TICK_COLUMN));
            let elided = galley.elided;
            painter.galley(at + vec2(8.0, -galley.size().y / 2.0), galley, TEXT);
            if response.clicked() {
                playback.seek(entry.tick);
                playback.paused = true;
            }
            if elided {
                response.on_hover_text(&entry.text);
            }
        }
    });
}

fn line(entry: &Entry, cast: &Cast, presence: f64, width: f32) -> LayoutJob {
    let font = FontId::proportional(13.0);
    let (text_font, colour) = match entry.topic {
        Topic::Log => (FontId::monospace(11.5), MUTED.mix(TEXT, 0.5)),
        Topic::Other => (font.clone(), MUTED),
        Topic::Hit => (font.clone(), TEXT),
        Topic::Death => (font.clone(), GOLD),
        Topic::Fault => (font.clone(), ALARM),
    };
    let mut job =
        LayoutJob { wrap: TextWrapping::truncate_at_width(width), ..LayoutJob::default() };
    job.append(
        cast.name(entry.tank),
        0.0,
        TextFormat::simple(font, cast.colour(entry.tank).mix(TEXT, 0.25).fade(presence)),
    );
    job.append(&entry.text, 5.0, TextFormat::simple(text_font, colour.fade(presence)));
    job
}
