//! Records real battles and reads them back.

mod damage;
mod fidelity;
mod files;
mod samples;
mod shots;

use std::io::Cursor;

use tankard_bot::Bot;
use tankard_engine::{Battle, Detail, Entrant};
use tankard_replay::{Replay, ReplayError, Writer};
use tankard_rules::geometry::{Circle, Rect, Vec2};
use tankard_rules::{Arena, Frame, Obstacle};

fn bot<B: Bot>(name: &str) -> Entrant {
    Entrant::linked::<B>(name).unwrap()
}

fn duel<A: Bot, B: Bot>(arena: Arena, rounds: u32) -> Battle {
    Battle::new(arena, [bot::<A>("a"), bot::<B>("b")]).unwrap().rounds(rounds).seed(7)
}

fn cluttered() -> Arena {
    let pillar = |x, y, radius| Obstacle::Circle(Circle { centre: Vec2::new(x, y), radius });
    let block = Obstacle::Rect(Rect::spanning(Vec2::new(380.0, 240.0), Vec2::new(420.0, 360.0)));
    let obstacles = vec![
        pillar(200.0, 180.0, 35.0),
        pillar(600.0, 420.0, 35.0),
        pillar(600.0, 150.0, 5.0),
        block,
    ];
    Arena { obstacles, ..Arena::default() }
}

/// A battle's replay, and the frames that went into it.
fn record(battle: &Battle, detail: Detail) -> (Vec<u8>, Vec<Frame>) {
    let mut run = battle.start(detail);
    let (mut writer, mut frames) = (Writer::new(Vec::new(), &run.info()).unwrap(), Vec::new());
    while let Some(frame) = run.next_frame() {
        writer.push(frame).unwrap();
        frames.push(frame.clone());
    }
    (writer.finish(&run.outcome()).unwrap(), frames)
}

fn open(bytes: &[u8]) -> Result<Replay, ReplayError> {
    Replay::read(Cursor::new(bytes.to_vec()))
}

fn play(replay: &mut Replay) -> Result<Vec<Frame>, ReplayError> {
    std::iter::from_fn(|| replay.next_frame().map(Option::<&Frame>::cloned).transpose()).collect()
}
