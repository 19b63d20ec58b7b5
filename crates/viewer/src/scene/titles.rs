//! Words over the field.

use epaint::emath::Align2;
use epaint::{Rect, Shape, pos2, vec2};
use tankard_rules::Score;

use super::{Scene, Sketch};
use crate::palette::{self, GOLD, INK, MUTED, PANEL, TEXT, Tint};

/// The height of [`score_bar`], in pixels.
pub(crate) const SCORE_BAR_HEIGHT: f32 = 30.0;

pub(super) fn draw(scene: Scene, sketch: &mut Sketch) {
    let (frame, screen) = (scene.moment.frame(), sketch.lens.screen);

    let mut drawings = scene.cast.tanks().zip(&frame.drawings);
    if let Some((id, _)) =
        drawings.find(|(id, canvas)| scene.focus.shows_drawings_of(*id) && canvas.is_cut_off())
    {
        let notice =
            format!("{} drew too much in this tick, and the rest is cut off", scene.cast.name(id));
        sketch.text(
            screen.left_bottom() + vec2(20.0, -18.0),
            Align2::LEFT_BOTTOM,
            &notice,
            14.0,
            GOLD,
        );
    }

    if frame.decided && scene.moment.lag() > 0.0 {
        let (text, colour) = match scene.cast.winner(frame) {
            Some(side) => (
                format!("{} wins round {}", scene.cast.side_name(side), frame.round),
                palette::side(side),
            ),
            None => (format!("Round {} is over", frame.round), MUTED),
        };
        let opacity = (scene.moment.lag() - 4.0) / 8.0;
        let size = if screen.width() < 560.0 { 16.0 } else { 24.0 };
        let centre = pos2(screen.center().x, screen.top() + screen.height() * 0.16);
        let plate = Rect::from_center_size(
            centre,
            vec2(sketch.text_width(&text, size) + 2.0 * size, 2.0 * size),
        );
        sketch.add(Shape::rect_filled(plate, 4.0, INK.fade(0.85).fade(opacity)));
        sketch.add(Shape::rect_filled(
            plate.with_min_y(plate.bottom() - 3.0),
            1.0,
            colour.fade(opacity),
        ));
        sketch.text(centre, Align2::CENTER_CENTER, &text, size, TEXT.fade(opacity));
    }
}

/// The leaders and the time, for a picture, which has no panels. It fills the sketch's screen.
pub(crate) fn score_bar(scene: Scene, sketch: &mut Sketch) {
    let (frame, bar) = (scene.moment.frame(), sketch.lens.screen);
    sketch.add(Shape::rect_filled(bar, 0.0, PANEL));
    let time = format!("round {}   tick {}", frame.round, frame.tick);
    // Room for the longest count, so that nothing moves as it grows.
    let time_left =
        bar.right() - 12.0 - sketch.text_width(&format!("round {}   tick 0000", frame.round), 13.0);
    sketch.text(pos2(time_left, bar.center().y), Align2::LEFT_CENTER, &time, 13.0, MUTED);

    let mut at = bar.left_center() + vec2(12.0, 0.0);
    for (side, score) in scene.cast.standings(frame) {
        let (name, points) = (scene.cast.side_name(side), Score::shown(score.total()).to_string());
        if at.x + sketch.text_width(&format!("{name}{points}"), 13.0) + 36.0 > time_left {
            break;
        }
        let swatch = Rect::from_center_size(at + vec2(5.0, 0.0), vec2(10.0, 10.0));
        sketch.add(Shape::rect_filled(swatch, 2.0, palette::side(side)));
        at.x =
            sketch.text(at + vec2(16.0, 0.0), Align2::LEFT_CENTER, name, 13.0, TEXT).right() + 6.0;
        at.x = sketch
            .text(at, Align2::LEFT_CENTER, &points, 13.0, palette::side(side).mix(TEXT, 0.3))
            .right()
            + 18.0;
    }
}
