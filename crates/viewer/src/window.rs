//! A window with egui in it, for anything that can be drawn as a [`Sketch`]. Only this file knows
//! macroquad.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub use egui_macroquad::egui;
use egui_macroquad::macroquad::conf::{Conf, UpdateTrigger};
use egui_macroquad::macroquad::{self, miniquad};

use crate::palette::{self, BACKDROP, MUTED, PANEL, STEEL, TEXT, Tint};
use crate::scene::{Lens, Sketch};

const SIZE: [i32; 2] = [1240, 780];
/// A display that does not pace frames gets no more than a usual one would.
const SHORTEST_FRAME: Duration = Duration::from_millis(15);
/// On X11, miniquad holds back input that arrives during the last frame before a sleep until more
/// comes. So frames go on this long after anything happens, which outlasts a click or a key press.
const LINGER: Duration = Duration::from_millis(400);

/// What a window shows.
pub trait Screen: 'static {
    /// Lays out one frame, and returns whether to stay open.
    ///
    /// The window then sleeps until the user does something, unless this calls
    /// [`request_repaint`](egui::Context::request_repaint).
    fn show(&mut self, ctx: &egui::Context) -> bool;
}

/// There is no display, or it has no OpenGL.
#[derive(Debug, thiserror::Error)]
#[error("there is no display to open a window on, or it lacks OpenGL")]
pub struct NoDisplay;

/// A window that has been closed.
pub struct Closed<S> {
    /// What it showed.
    pub screen: S,
    /// How many frames it drew.
    pub frames: u32,
    /// How long it took to lay them out and hand them to OpenGL.
    pub busy: Duration,
}

/// Shows `screen` until it is closed. Call it once, from the main thread.
pub fn show<S: Screen>(title: &str, screen: S) -> Result<Closed<S>, NoDisplay> {
    let shared = Rc::new(RefCell::new(Some(Closed { screen, frames: 0, busy: Duration::ZERO })));
    // macroquad tells of a missing display only by panicking, so until the window is up a panic
    // means that, and is kept quiet.
    let opened = Arc::new(AtomicBool::new(false));
    let (usual, is_open) = (panic::take_hook(), Arc::clone(&opened));
    panic::set_hook(Box::new(move |info| {
        if is_open.load(Ordering::Relaxed) {
            usual(info);
        }
    }));
    let frames = run(Rc::clone(&shared), Arc::clone(&opened));
    let result = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf(title), frames)
    }));
    match (result, opened.swap(true, Ordering::Relaxed)) {
        (Ok(()), true) => shared.take().ok_or(NoDisplay),
        (Err(panic), true) => panic::resume_unwind(panic),
        (_, false) => Err(NoDisplay),
    }
}

/// The fill and margins of a bar or a side panel.
pub(crate) fn panel_frame() -> egui::Frame {
    egui::Frame::NONE.fill(PANEL).inner_margin(egui::Margin::symmetric(12, 8))
}

/// Draws a sketch into a panel.
pub(crate) fn paint(ui: &egui::Ui, lens: Lens, draw: impl FnOnce(&mut Sketch)) {
    let fonts = ui.fonts(Clone::clone);
    let mut sketch = Sketch::new(lens, &fonts);
    draw(&mut sketch);
    ui.ctx().graphics_mut(|graphics| {
        let layer = graphics.entry(ui.layer_id());
        for clipped in sketch.finish() {
            layer.add(clipped.clip_rect, clipped.shape);
        }
    });
}

async fn run<S: Screen>(shared: Rc<RefCell<Option<Closed<S>>>>, opened: Arc<AtomicBool>) {
    egui_macroquad::cfg(dress);
    opened.store(true, Ordering::Relaxed);
    let (mut awake_since, mut last_shown) = (None, Instant::now());
    loop {
        let (start, mut open) = (Instant::now(), true);
        if let Some(window) = shared.borrow_mut().as_mut() {
            egui_macroquad::ui(|ctx| open &= window.screen.show(ctx));
            egui_macroquad::draw();
            window.frames += 1;
            window.busy += start.elapsed();
        }
        if !open {
            return;
        }
        egui_macroquad::cfg(|ctx| {
            let touched = ctx.input(|input| !input.events.is_empty() || input.pointer.any_down());
            if touched || ctx.has_requested_repaint() {
                awake_since = Some(start);
            }
        });
        if awake_since.get_or_insert(start).elapsed() < LINGER {
            miniquad::window::schedule_update();
            std::thread::sleep(SHORTEST_FRAME.saturating_sub(last_shown.elapsed()));
        } else {
            awake_since = None;
        }
        last_shown = Instant::now();
        macroquad::window::next_frame().await;
    }
}

fn conf(title: &str) -> Conf {
    let window = miniquad::conf::Conf {
        window_title: title.replace(char::is_control, " "),
        window_width: SIZE[0],
        window_height: SIZE[1],
        high_dpi: true,
        platform: miniquad::conf::Platform { blocking_event_loop: true, ..Default::default() },
        ..Default::default()
    };
    let any_input = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    Conf { miniquad_conf: window, update_on: Some(any_input), ..Conf::default() }
}

fn dress(ctx: &egui::Context) {
    ctx.set_theme(egui::Theme::Dark);
    ctx.style_mut(|style| {
        style.interaction.selectable_labels = false;
        style.spacing.button_padding = egui::vec2(8.0, 3.0);
        style.spacing.item_spacing = egui::vec2(6.0, 5.0);
        for text in [egui::TextStyle::Body, egui::TextStyle::Button] {
            style.text_styles.insert(text, egui::FontId::proportional(13.5));
        }
        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
            (PANEL, PANEL, BACKDROP);
        visuals.window_stroke.color = STEEL;
        visuals.selection.bg_fill = palette::side(Default::default()).mix(PANEL, 0.6);
        visuals.selection.stroke.color = TEXT;
        visuals.slider_trailing_fill = true;
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke.color = PANEL.mix(STEEL, 0.4);
        widgets.noninteractive.fg_stroke.color = TEXT.mix(MUTED, 0.15);
        let states = [
            (&mut widgets.inactive, 0.3),
            (&mut widgets.open, 0.5),
            (&mut widgets.hovered, 0.6),
            (&mut widgets.active, 0.9),
        ];
        for (widget, lift) in states {
            (widget.bg_fill, widget.weak_bg_fill) =
                (PANEL.mix(STEEL, lift), PANEL.mix(STEEL, lift));
            widget.fg_stroke.color = TEXT;
            widget.corner_radius = 4.into();
        }
    });
    // egui-macroquad divides wheel turns by 90, which suits Windows. X11 counts 1 for a notch.
    if cfg!(target_os = "linux") {
        ctx.options_mut(|options| options.line_scroll_speed *= 90.0);
    }
}
