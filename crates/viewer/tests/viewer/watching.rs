//! The window's logic, fed with made-up input.

use tankard_engine::{Battle, Entrant};
use tankard_rules::{Arena, TankId};
use tankard_sparring::Duck;
use tankard_viewer::watch::{Bookmark, Human, Live, Source, Watcher};
use tankard_viewer::window::Screen;
use tankard_viewer::window::egui::{self, Event, Key, Pos2, Shape, pos2, vec2};

use crate::{duel, replay_of};

struct Desk {
    watcher: Watcher,
    ctx: egui::Context,
    /// The texts of the last frame, and where they were.
    texts: Vec<(String, egui::Rect)>,
}

impl Desk {
    fn new(source: Source, tick: u32) -> Self {
        let watcher = Watcher::new(source, Bookmark { round: 1, tick, paused: true }).unwrap();
        let mut desk = Self { watcher, ctx: egui::Context::default(), texts: Vec::new() };
        desk.send([]);
        desk
    }

    fn live(battle: Battle, human: Option<Human>) -> Self {
        Self::new(Source::Live(Live::new(battle, human, Entrant::spec).unwrap().into()), 0)
    }

    /// Runs frames until the window would go to sleep, which a paused one must.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        let mut events: Vec<_> = events.into_iter().collect();
        for _ in 0..5000 {
            let screen_rect = Some(egui::Rect::from_min_max(Pos2::ZERO, pos2(1240.0, 780.0)));
            let input = egui::RawInput {
                screen_rect,
                events: std::mem::take(&mut events),
                ..Default::default()
            };
            let output = self.ctx.run(input, |ctx| assert!(self.watcher.show(ctx)));
            let text = |clipped: egui::epaint::ClippedShape| match clipped.shape {
                Shape::Text(text) => {
                    Some((text.galley.text().to_owned(), text.visual_bounding_rect()))
                }
                _ => None,
            };
            self.texts = output.shapes.into_iter().filter_map(text).collect();
            if !self.ctx.has_requested_repaint() {
                return;
            }
        }
        panic!("the window never comes to rest");
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.send([key_event(key, true), key_event(key, false)]);
        }
    }

    fn click(&mut self, pos: Pos2) {
        self.send([Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            let (button, modifiers) = (egui::PointerButton::Primary, Default::default());
            self.send([Event::PointerButton { pos, button, pressed, modifiers }]);
        }
    }

    #[track_caller]
    fn find(&self, part: &str) -> &(String, egui::Rect) {
        self.texts
            .iter()
            .find(|(text, _)| text.contains(part))
            .unwrap_or_else(|| panic!("no `{part}` in {:?}", self.texts))
    }

    fn place(&self) -> (u32, u32) {
        (self.watcher.bookmark().round, self.watcher.bookmark().tick)
    }
}

fn key_event(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Default::default() }
}

#[test]
fn keys_step_and_choose_rounds_within_the_battle() {
    let last = replay_of(&duel()).last_tick(3).unwrap();
    for mut desk in
        [Desk::new(Source::File(replay_of(&duel()).into()), 0), Desk::live(duel(), None)]
    {
        desk.press(&[
            Key::ArrowLeft,
            Key::ArrowRight,
            Key::ArrowRight,
            Key::ArrowRight,
            Key::ArrowLeft,
        ]);
        assert_eq!(desk.place(), (1, 2));
        desk.press(&[Key::PageDown, Key::PageDown, Key::PageDown, Key::End, Key::ArrowRight]);
        assert_eq!(desk.place(), (3, last));
        desk.press(&[Key::PageUp, Key::PageUp, Key::PageUp, Key::T, Key::T]);
        assert_eq!((desk.place(), desk.watcher.selected()), ((1, 0), Some(TankId(1))));
    }
}

#[test]
fn a_click_on_an_event_goes_to_its_tick() {
    let mut desk = Desk::new(Source::File(replay_of(&duel()).into()), 0);
    desk.click(desk.find("hits walls").1.center());
    let (mut replay, (round, tick)) = (replay_of(&duel()), desk.place());
    assert_eq!(replay.frame(round, tick - 1).unwrap().scores[0].hits, 0);
    assert_eq!(replay.frame(round, tick).unwrap().scores[0].hits, 1);
}

#[test]
fn a_slider_plays_the_same_seed_with_its_value() {
    let mut desk = Desk::live(duel(), None);
    desk.press(&[Key::PageDown, Key::ArrowRight, Key::T]);
    desk.click(desk.find("lead").1.left_center() + vec2(125.0, 0.0));
    assert_eq!(desk.place(), (2, 1));

    let Source::Live(mut live) = desk.watcher.finish().unwrap() else { unreachable!() };
    let params = live.replay().unwrap().info().tanks[0].params.clone();
    let lead: f64 = params.iter().find(|(name, _)| name == "lead").unwrap().1.parse().unwrap();
    assert!(lead < 0.5);
    let mut changed = duel();
    let gunner = changed.entrants_mut().next().unwrap();
    *gunner = gunner.clone().with("lead", lead).unwrap();
    assert_eq!(
        live.replay().unwrap().frame(2, 1).unwrap(),
        replay_of(&changed).frame(2, 1).unwrap()
    );
    let rate = format!("hits {:.1}%", 100.0 * changed.play().sides[0].score.hit_rate().unwrap());
    assert!(desk.texts.iter().any(|(text, _)| text.starts_with(&rate)), "{rate}");
}

#[test]
fn a_human_battle_waits_for_its_player_and_obeys_the_keys() {
    let human = Human::default();
    let bots = [human.entrant().unwrap(), Entrant::linked::<Duck>("duck").unwrap()];
    let mut desk = Desk::live(Battle::new(Arena::default(), bots).unwrap(), Some(human));
    desk.press(&[Key::PageDown, Key::End]);
    assert_eq!(desk.place(), (1, 0));
    desk.send([key_event(Key::W, true), key_event(Key::Space, true)]);
    desk.press(&[Key::ArrowRight; 4]);

    let Source::Live(mut live) = desk.watcher.finish().unwrap() else { unreachable!() };
    let replay = live.replay().unwrap();
    assert_eq!(replay.last_tick(1).unwrap(), 4);
    assert_eq!(replay.frame(1, 4).unwrap().tanks[0].velocity, 3.0);
}
