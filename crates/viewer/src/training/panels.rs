//! The bars, the row of each network, and the graph of accuracy.

use tankard_rules::defence::DefenceRules;
use tankard_training::{FlightEnd, Generation};

use super::flock::{self, Bird};
use super::{Nursery, SPEEDS};
use crate::palette::{BACKDROP, GOLD, GOOD, MUTED, PANEL, STEEL, TEXT, Tint};
use crate::scene::Lens;
use crate::window::egui::{
    self, Align2, FontId, Key, Painter, Rect, RichText, Sense, Shape, Stroke, Ui, pos2, vec2,
};
use crate::window::{paint, panel_frame};

const ROW_HEIGHT: f32 = 22.0;
/// Where each column of a row starts, and where the last one ends.
const COLUMNS: [f32; 6] = [4.0, 30.0, 160.0, 205.0, 290.0, 400.0];

pub(super) fn show(nursery: &mut Nursery, ctx: &egui::Context) {
    let frame = panel_frame();
    egui::TopBottomPanel::top("top").frame(frame).show(ctx, |ui| bar(nursery, ui));
    if ctx.screen_rect().width() >= 2.0 * COLUMNS[5] {
        let side = egui::SidePanel::right("networks").frame(frame).resizable(false);
        side.exact_width(COLUMNS[5] + 24.0).show(ctx, |ui| rows(nursery, ui));
    }
    egui::TopBottomPanel::bottom("accuracy").frame(frame).show(ctx, |ui| accuracy(nursery, ui));
    egui::CentralPanel::default().frame(egui::Frame::NONE.fill(BACKDROP)).show(ctx, |ui| {
        let field = nursery.flock.theatre.field.bounds();
        paint(ui, Lens::fitting(field, ui.max_rect()), |sketch| {
            sketch.within(field, |sketch| nursery.flock.draw(nursery.chosen, sketch));
        });
    });
}

fn bar(nursery: &mut Nursery, ui: &mut Ui) {
    let (trainer, settings) = (&nursery.trainer, *nursery.trainer.training().settings());
    let title = match trainer.training().history().len() {
        done if trainer.is_finished() => format!("Finished {done} generations; close for the exam"),
        done => format!("Generation {} of {}", done + 1, trainer.generations()),
    };
    let pace = match nursery.full_speed {
        true => "full speed".to_owned(),
        false => format!("{} ticks a second", SPEEDS[nursery.speed]),
    };
    let buttons = [
        (Key::Space, if nursery.paused { "Play (Space)" } else { "Pause (Space)" }, nursery.paused),
        (Key::ArrowRight, "Step (Right)", false),
        (Key::ArrowDown, "Slower (Down)", false),
        (Key::ArrowUp, "Faster (Up)", false),
        (Key::F, "Full speed (F)", nursery.full_speed),
    ];
    ui.horizontal_wrapped(|ui| {
        for (key, label, on) in buttons {
            if ui.add(egui::Button::new(label).selected(on)).clicked() {
                nursery.press(key);
            }
        }
        ui.add_space(10.0);
        ui.label(RichText::new(title).color(TEXT).size(15.0));
        let (recipe, seed) = (settings.recipe.name(), settings.seed);
        ui.colored_label(MUTED, format!("{pace}, recipe {recipe}, seed {seed}"));
    });
}

fn rows(nursery: &mut Nursery, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (_, head) = ui.allocate_space(vec2(COLUMNS[5], ROW_HEIGHT));
    for (column, title) in ["#", "LIT SECTOR", "HEAT", "STEERING", "RESULT"].iter().enumerate() {
        write(ui.painter(), cell(head, column), title, MUTED);
    }
    egui::ScrollArea::vertical().show(ui, |ui| {
        for (place, bird) in nursery.flock.birds.iter().enumerate() {
            let response = ui.allocate_response(vec2(COLUMNS[5], ROW_HEIGHT), Sense::click());
            if response.clicked() {
                nursery.chosen = place;
            }
            if place == nursery.chosen || response.hovered() {
                ui.painter().rect_filled(response.rect, 3.0, PANEL.mix(STEEL, 0.4));
            }
            write(ui.painter(), cell(response.rect, 0), &(place + 1).to_string(), MUTED);
            row(bird, &nursery.flock.theatre.rules, response.rect, ui.painter());
        }
    });
}

fn row(bird: &Bird, rules: &DefenceRules, rect: Rect, painter: &Painter) {
    let (sortie, flight) = (&bird.sortie, &bird.sortie.flight);
    let strength = if sortie.end.is_none() { 1.0 } else { 0.45 };
    let span = |rect: Rect, from: f32, to: f32| {
        let corners = [vec2(from, 0.0), vec2(to, 1.0)].map(|part| rect.lerp_inside(part));
        Rect::from_two_pos(corners[0], corners[1])
    };

    let (fan, sectors) = (cell(rect, 1), f32::from(rules.seeker.sectors));
    for sector in 0..rules.seeker.sectors {
        let lit = flight.heat.is_some_and(|heat| heat.sector == sector);
        let from = f32::from(sector) / sectors;
        let colour = if lit { GOLD.fade(strength) } else { BACKDROP };
        painter.rect_filled(span(fan, from, from + 0.85 / sectors), 0.0, colour);
    }
    let heat = flight.heat.map_or("dark".to_owned(), |heat| format!("{:.2}", heat.strength));
    write(painter, cell(rect, 2), &heat, TEXT.fade(strength));

    let (wheel, turn) = (cell(rect, 3), sortie.steering / rules.interceptor.turn_rate);
    painter.rect_filled(wheel, 0.0, BACKDROP);
    if turn.is_finite() {
        let reach = span(wheel, 0.5, 0.5 + turn as f32 / 2.0);
        painter.rect_filled(reach, 0.0, flock::flying().fade(strength));
    }
    painter.vline(wheel.center().x, wheel.y_range(), Stroke::new(1.0, STEEL));

    let result = match sortie.end {
        None => "flying",
        Some(FlightEnd::Hit) => &format!("hit in {} ticks", flight.age),
        Some(FlightEnd::Lost) => &format!("lost; {:.0} off", flight.nearest),
        Some(FlightEnd::TooLate) => "too late",
        Some(FlightEnd::Crashed) => "crashed",
        Some(FlightEnd::BurntOut) => "out of fuel",
    };
    write(painter, cell(rect, 4), result, bird.colour());
}

fn cell(row: Rect, column: usize) -> Rect {
    let across = row.left() + COLUMNS[column]..=row.left() + COLUMNS[column + 1] - 10.0;
    Rect::from_x_y_ranges(across, row.y_range().shrink(5.0))
}

fn write(painter: &Painter, cell: Rect, text: &str, colour: egui::Color32) {
    painter.text(cell.left_center(), Align2::LEFT_CENTER, text, FontId::proportional(12.5), colour);
}

fn accuracy(nursery: &Nursery, ui: &mut Ui) {
    let history = nursery.trainer.training().history();
    type Measure = fn(&Generation) -> f64;
    let curves: [(_, Measure, _); 2] = [
        ("population", |generation| generation.population, flock::flying()),
        ("champion", |generation| generation.champion, GOOD),
    ];
    ui.horizontal(|ui| {
        ui.colored_label(MUTED, "ACCURACY BY GENERATION");
        for (name, rate, colour) in curves {
            let last = history.last().map(|last| format!(" {:.1}%", 100.0 * rate(last)));
            ui.colored_label(colour, format!("{name}{}", last.unwrap_or_default()));
        }
    });
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 110.0));
    let (painter, plot) = (ui.painter(), rect.shrink(8.0).with_min_x(rect.left() + 40.0));
    painter.rect_filled(rect, 4.0, BACKDROP);
    let y = |rate: f64| plot.bottom() - plot.height() * rate as f32;
    let small = FontId::proportional(11.0);
    for level in [0.0, 0.5, 1.0] {
        painter.hline(plot.x_range(), y(level), Stroke::new(1.0, BACKDROP.mix(STEEL, 0.3)));
        let (at, label) = (pos2(plot.left() - 6.0, y(level)), format!("{}%", 100.0 * level));
        painter.text(at, Align2::RIGHT_CENTER, label, small.clone(), MUTED);
    }
    let shown = history.len().max(10);
    painter.text(plot.right_bottom(), Align2::RIGHT_BOTTOM, shown, small, MUTED);
    // No more points than pixels.
    let stride = shown / plot.width().max(1.0) as usize + 1;
    for (_, rate, colour) in curves {
        let points = history.iter().enumerate().step_by(stride).map(|(place, generation)| {
            pos2(
                plot.left() + plot.width() * place as f32 / (shown - 1) as f32,
                y(rate(generation)),
            )
        });
        painter.add(Shape::line(points.collect(), Stroke::new(1.5, colour)));
    }
}
