//! The sides, best first.

use tankard_rules::Score;

use super::super::Watcher;
use crate::palette::{self, MUTED, TEXT, Tint};
use crate::window::egui::{self, Align2, FontId, Rect, Ui, pos2, vec2};

const ROW: f32 = 22.0;
/// Each column's title, and how far from the right it ends.
const COLUMNS: [(&str, f32); 3] = [("WINS", 108.0), ("HITS", 62.0), ("SCORE", 6.0)];

pub(super) fn show(watcher: &mut Watcher, ui: &mut Ui) {
    let (_, header) = ui.allocate_space(vec2(ui.available_width(), 16.0));
    let small = FontId::proportional(11.0);
    ui.painter().text(header.left_center(), Align2::LEFT_CENTER, "SIDE", small.clone(), MUTED);
    for (title, inset) in COLUMNS {
        ui.painter().text(
            header.right_center() - vec2(inset, 0.0),
            Align2::RIGHT_CENTER,
            title,
            small.clone(),
            MUTED,
        );
    }

    let (cast, frame) = (&watcher.cast, watcher.moment.frame());
    let (standings, strengths) = (cast.standings(frame), cast.strengths(frame));
    let best = standings.first().map_or(1.0, |(_, score)| score.total().max(1.0));
    let (chosen, mut clicked) = (watcher.focus.tank, None);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let scroll =
            egui::ScrollArea::vertical().id_salt("scores").max_height(ui.available_height() * 0.37);
        scroll.show_rows(ui, ROW, standings.len(), |ui, shown| {
            for &(side, score) in &standings[shown] {
                let response =
                    super::row(ui, ROW, chosen.is_some_and(|tank| cast.side(tank) == side));
                let (rect, painter) = (response.rect, ui.painter());
                let presence = if strengths[side.index()] > 0.0 { 1.0 } else { 0.45 };
                let colour = palette::side(side).fade(presence);
                let bar =
                    rect.with_max_x(rect.left() + rect.width() * (score.total() / best) as f32);
                painter.rect_filled(bar, 3.0, colour.fade(0.14));
                painter.rect_filled(
                    Rect::from_center_size(rect.left_center() + vec2(11.0, 0.0), vec2(10.0, 10.0)),
                    2.0,
                    colour,
                );

                let (font, ink) = (FontId::proportional(13.5), TEXT.fade(presence));
                let room =
                    painter.with_clip_rect(rect.with_max_x(rect.right() - COLUMNS[0].1 - 26.0));
                room.text(
                    rect.left_center() + vec2(24.0, 0.0),
                    Align2::LEFT_CENTER,
                    cast.side_name(side),
                    font.clone(),
                    ink,
                );
                let hits =
                    score.hit_rate().map_or("-".to_owned(), |rate| format!("{:.0}%", 100.0 * rate));
                let cells =
                    [score.firsts.to_string(), hits, Score::shown(score.total()).to_string()];
                for (cell, (_, inset)) in cells.into_iter().zip(COLUMNS) {
                    painter.text(
                        pos2(rect.right() - inset, rect.center().y),
                        Align2::RIGHT_CENTER,
                        cell,
                        font.clone(),
                        ink,
                    );
                }
                if response.clicked() {
                    // Each click goes on to the side's next tank.
                    let mut own = cast.tanks().filter(|&tank| cast.side(tank) == side);
                    clicked = own.clone().find(|&tank| Some(tank) > chosen).or(own.next());
                }
            }
        });
    });
    if clicked.is_some() {
        watcher.select(clicked);
    }
}
