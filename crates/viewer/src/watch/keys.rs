//! What the keys do, and the overlay that says so.

use tankard_rules::TankId;

use super::Watcher;
use crate::palette::{GOLD, MUTED};
use crate::window::egui::{self, Key};

const WATCHING: &[(&str, &str)] = &[
    ("Space", "pause or play"),
    ("Left, Right", "step one tick; with Shift, 30"),
    ("Up, Down", "faster, slower"),
    ("Home, End", "start and end of the round"),
    ("Page Up, Page Down", "previous and next round"),
    ("Click", "select a tank, or explain a bullet's shot"),
    ("T", "select the next tank"),
    ("F", "follow the selected tank"),
    ("G", "show every bot's drawings"),
    ("Wheel, + and -", "zoom"),
    ("Drag", "pan"),
    ("0", "show the whole field"),
    ("B", "show or hide the side panel"),
    ("Esc", "close this help, or select nothing"),
    ("H or ?", "this help"),
    ("Ctrl+Q", "quit"),
];

const DRIVING: &[(&str, &str)] = &[
    ("W, S or Up, Down", "drive ahead and back"),
    ("A, D or Left, Right", "turn"),
    ("Mouse", "aim; hold the left button to fire"),
    ("1, 2, 3", "bullet power"),
    ("Right button", "launch a missile"),
    ("E", "dock or undock"),
];

const DEFENDING: &[(&str, &str)] = &[
    ("Left button", "fire a shell that bursts at the crosshair"),
    ("0, F", "see every contestant, or only your own sky"),
];

/// The human seat's controls, if the battle has one.
pub(super) fn controls(watcher: &Watcher) -> Option<&'static [(&'static str, &'static str)]> {
    watcher
        .source
        .human()
        .map(|_| if watcher.cast.info.arena.defence().is_some() { DEFENDING } else { DRIVING })
}

/// Acts on this frame's keys, and returns whether to stay open.
pub(super) fn handle(watcher: &mut Watcher, ctx: &egui::Context) -> bool {
    let focused = ctx.memory(|memory| memory.focused());
    if focused.is_some_and(|id| egui::TextEdit::load_state(ctx, id).is_some()) {
        return true;
    }
    // Otherwise Space and the arrows would also work whichever button Tab had reached.
    focused.inspect(|&id| ctx.memory_mut(|memory| memory.surrender_focus(id)));

    for event in ctx.input(|input| input.events.clone()) {
        match event {
            egui::Event::Key { key: Key::Q, pressed: true, modifiers, .. } if modifiers.command => {
                return false;
            }
            egui::Event::Key { key, pressed: true, modifiers, .. } if !drives(watcher, key) => {
                press(watcher, key, modifiers.shift);
            }
            // As text, since keyboards differ in where these are.
            egui::Event::Text(text) => match text.as_str() {
                "?" => watcher.panels.help ^= true,
                "+" | "=" => watcher.viewpoint.zoom_by(1.4),
                "-" => watcher.viewpoint.zoom_by(1.0 / 1.4),
                _ => {}
            },
            _ => {}
        }
    }
    if let Some(human) = watcher.source.human() {
        let held = |keys: [Key; 2]| {
            f64::from(ctx.input(|input| keys.iter().any(|&key| input.key_down(key))))
        };
        let mut controls = human.controls();
        controls.throttle = held([Key::W, Key::ArrowUp]) - held([Key::S, Key::ArrowDown]);
        controls.steering = held([Key::D, Key::ArrowRight]) - held([Key::A, Key::ArrowLeft]);
    }
    true
}

/// Gives a key to the human seat, if it is one of that seat's.
fn drives(watcher: &mut Watcher, key: Key) -> bool {
    let Some(human) = watcher.source.human() else { return false };
    match key {
        Key::W | Key::A | Key::S | Key::D => watcher.playback.paused = false,
        Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight => {
            return !watcher.playback.paused;
        }
        Key::Num1 => human.controls().power = 1.0,
        Key::Num2 => human.controls().power = 2.0,
        Key::Num3 => human.controls().power = 3.0,
        Key::E => human.controls().dock = true,
        _ => return false,
    }
    true
}

fn press(watcher: &mut Watcher, key: Key, shift: bool) {
    let (playback, stride) = (&mut watcher.playback, if shift { 30 } else { 1 });
    match key {
        Key::Space => playback.toggle(),
        Key::ArrowLeft => playback.step(-stride),
        Key::ArrowRight => playback.step(stride),
        Key::ArrowUp => playback.change_speed(1),
        Key::ArrowDown => playback.change_speed(-1),
        Key::Home => playback.seek(0),
        Key::End => playback.seek(u32::MAX),
        Key::PageUp => playback.go_to_round(playback.round - 1),
        Key::PageDown => playback.go_to_round(playback.round + 1),
        Key::T => {
            let next = watcher.focus.tank.map_or(0, |tank| tank.index() + 1);
            watcher
                .select((next < watcher.cast.info.tanks.len()).then(|| TankId::from_index(next)));
        }
        Key::F => super::field::toggle_following(watcher),
        Key::G => watcher.focus.all_drawings ^= true,
        Key::Num0 => watcher.viewpoint = Default::default(),
        Key::B => watcher.panels.side_toggled ^= true,
        Key::H => watcher.panels.help ^= true,
        Key::Escape if watcher.panels.help => watcher.panels.help = false,
        Key::Escape => {
            watcher.focus.shot = None;
            watcher.select(None);
        }
        _ => {}
    }
}

pub(super) fn help(ui: &mut egui::Ui, controls: Option<&[(&str, &str)]>) {
    if let Some(controls) = controls {
        table(ui, "Playing", controls);
        ui.add_space(8.0);
    }
    table(ui, "Watching", WATCHING);
}

pub(super) fn table(ui: &mut egui::Ui, title: &str, rows: &[(&str, &str)]) {
    ui.colored_label(MUTED, title.to_uppercase());
    egui::Grid::new(title).min_col_width(135.0).show(ui, |ui| {
        for &(keys, effect) in rows {
            ui.colored_label(GOLD, keys);
            ui.label(effect);
            ui.end_row();
        }
    });
}
