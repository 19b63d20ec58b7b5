use epaint::{Color32, pos2};
use tankard_rules::geometry::{Angle, Heading, Rect, Vec2};
use tankard_rules::{BattleInfo, TankId};
use tankard_viewer::palette::{BACKDROP, Tint};
use tankard_viewer::picture::{Camera, Easel, Framing, Image};
use tankard_viewer::scene::{Focus, Lens, Moment, Sketch};

use crate::{duel, replay_of};

fn framing(focus: Focus) -> Framing {
    Framing { focus, ..Framing::whole(&BattleInfo::default(), 424) }
}

fn still(time: f64, focus: Focus) -> Image {
    Camera::new(&mut replay_of(&duel()), 1, framing(focus)).unwrap().still(time).unwrap()
}

#[test]
fn a_moment_looks_the_same_played_to_and_jumped_to() {
    let mut replay = replay_of(&duel());
    let end = f64::from(replay.last_tick(1).unwrap());
    let mut camera = Camera::new(&mut replay, 1, framing(Focus::default())).unwrap();
    for time in
        [0.0, 0.4, 1.0, 60.0, 60.5, 61.0, 90.25, 89.0, 89.5, 20.0, end - 1.0, end + 9.0, end]
    {
        assert!(camera.still(time).unwrap() == still(time, Focus::default()), "at {time}");
    }
}

#[test]
fn a_tank_moves_smoothly_between_ticks() {
    let mut replay = replay_of(&duel());
    let mut at = |time| Moment::at(&mut replay, 1, time).unwrap().tank(TankId(1)).position;
    assert_ne!(at(120.0), at(121.0));
    assert!(at(120.25).abs_diff_eq(at(120.0).lerp(at(121.0), 0.25), 1e-9));
}

#[test]
fn each_tank_shows_in_its_own_colour_where_it_is() {
    let (image, mut replay) = (still(0.0, Focus::default()), replay_of(&duel()));
    let colour_at = |tank: &tankard_rules::TankState| {
        // Half a pixel a unit, inside a margin of 12, below a bar of 30.
        let (x, y) = (12.0 + tank.position.x / 2.0, 342.0 - tank.position.y / 2.0);
        let around = (-6..=6).flat_map(|dy| (-6..=6).map(move |dx| (x as i32 + dx, y as i32 + dy)));
        around
            .map(|(x, y)| image.pixels[y as usize * image.width + x as usize])
            .map(|[red, _, blue]| i32::from(blue) - i32::from(red))
            .sum::<i32>()
            / 169
    };
    let blueness: Vec<_> = replay.frame(1, 0).unwrap().tanks.iter().map(colour_at).collect();
    assert!(blueness[0] > 50 && blueness[1] < -50, "{blueness:?}");
}

#[test]
fn drawings_show_only_when_asked_for() {
    let plain = still(120.0, Focus::default());
    assert!(still(120.0, Focus { all_drawings: true, ..Focus::default() }) != plain);
    assert!(still(120.0, Focus { tank: Some(TankId(0)), ..Focus::default() }) != plain);
}

#[test]
fn triangles_that_share_edges_cover_each_pixel_once() {
    let screen = epaint::Rect::from_min_max(pos2(0.0, 0.0), pos2(64.0, 64.0));
    let image = Easel::default().paint([64, 64], |fonts| {
        let mut sketch = Sketch::new(Lens::fitting(Rect::around(Vec2::ZERO, 20.0), screen), fonts);
        let veil = Color32::from_gray(100).light(1.0);
        sketch.fan(
            Vec2::new(0.3, 0.2),
            500.0,
            Heading::degrees(7.0),
            Angle::FULL_TURN,
            [veil, veil],
        );
        sketch.finish()
    });
    assert!(image.pixels.iter().all(|pixel| pixel[0] == BACKDROP.r() + 100));
}

#[test]
fn a_film_ends_on_the_picture_of_its_last_moment() {
    let (mut replay, mut bytes) = (replay_of(&duel()), Vec::new());
    let mut camera = Camera::new(&mut replay, 1, framing(Focus::default())).unwrap();
    assert_eq!(camera.film(100..=124, 1.0, &mut bytes).unwrap(), 21);

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes.as_slice()).unwrap();
    let Image { pixels: wanted, width, .. } = still(124.0, Focus::default());
    let mut screen = vec![[0; 3]; wanted.len()];
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let rows = screen.chunks_mut(width).skip(frame.top.into());
        let covered = rows.flat_map(|row| &mut row[frame.left.into()..][..frame.width.into()]);
        for (shown, &[red, green, blue, opacity]) in covered.zip(frame.buffer.as_chunks().0) {
            *shown = if opacity == 0 { *shown } else { [red, green, blue] };
        }
    }
    let errors =
        screen.as_flattened().iter().zip(wanted.as_flattened()).map(|(a, b)| a.abs_diff(*b));
    assert!(errors.filter(|&error| error > 12).count() < wanted.len() / 100);
}
