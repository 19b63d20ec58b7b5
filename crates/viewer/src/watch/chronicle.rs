//! What the panels need of a whole round, read a little at a time so that the window never stalls.

use std::collections::BTreeSet;
use std::time::Instant;

use tankard_replay::{Replay, ReplayError};
use tankard_rules::{Docking, Event, Frame, MissileEnd, TankId, bullet};

use crate::scene::Cast;

/// Past this many entries only deaths and faults are listed.
const MOST_ENTRIES: usize = 100_000;
/// A graph has no more pixels than this, so longer rounds are sampled more thinly.
const MOST_SAMPLES: usize = 600;

/// What an entry is about, least important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Log,
    Other,
    Hit,
    Death,
    Fault,
}

pub(super) struct Entry {
    pub tick: u32,
    pub tank: TankId,
    /// A second tank that had a part in it.
    pub other: Option<TankId>,
    pub topic: Topic,
    /// What follows the tank's name.
    pub text: String,
}

pub(super) struct Chronicle {
    pub round: u32,
    pub entries: Vec<Entry>,
    /// Each side's strength (its energy, or its bases), every so many ticks.
    pub strengths: Vec<(u32, Vec<f32>)>,
    stride: u32,
    /// The tick last read.
    last: Option<Frame>,
    /// The tanks that drove into something in that tick.
    pushers: BTreeSet<TankId>,
}

impl Chronicle {
    pub(super) fn new(round: u32) -> Self {
        Self {
            round,
            entries: Vec::new(),
            strengths: Vec::new(),
            stride: 1,
            last: None,
            pushers: BTreeSet::new(),
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.entries.len() >= MOST_ENTRIES
    }

    /// Reads on until the deadline, and says whether there is more.
    pub(super) fn read_on(
        &mut self,
        replay: &mut Replay,
        cast: &Cast,
        deadline: Instant,
    ) -> Result<bool, ReplayError> {
        for tick in
            self.last.as_ref().map_or(0, |last| last.tick + 1)..=replay.last_tick(self.round)?
        {
            let frame = replay.frame(self.round, tick)?;
            self.note(frame, cast);
            self.sample(frame, cast);
            let last = self.last.get_or_insert_default();
            last.tick = tick;
            last.tanks.clone_from(&frame.tanks);
            last.skies.clone_from(&frame.skies);
            if Instant::now() >= deadline {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn note(&mut self, frame: &Frame, cast: &Cast) {
        let full = self.is_full();
        let mut add = |tank, other, topic, text: String| {
            if topic >= Topic::Death || !full {
                self.entries.push(Entry { tick: frame.tick, tank, other, topic, text });
            }
        };
        // A tank that keeps pushing is listed once.
        let pushing = |event: &Event| {
            matches!(event, Event::HitWall { .. } | Event::HitTank { at_fault: true, .. })
        };
        let pushers =
            frame.events.iter().filter(|(_, event)| pushing(event)).map(|(tank, _)| *tank);
        let pushed = std::mem::replace(&mut self.pushers, pushers.collect());
        for (tank, event) in
            frame.events.iter().filter(|(tank, event)| !(pushing(event) && pushed.contains(tank)))
        {
            if let Some((other, topic, text)) = worded(event, cast) {
                add(*tank, other, topic, text);
            }
        }
        let before = self.last.iter().flat_map(|last| &last.tanks);
        for (tank, (was, now)) in cast.tanks().zip(before.zip(&frame.tanks)) {
            if was.alive && !now.alive {
                add(tank, None, Topic::Death, "is destroyed".to_owned());
            } else if let (true, Docking::Docked(outpost)) =
                (was.docking != now.docking, now.docking)
            {
                add(tank, None, Topic::Other, format!("docks at outpost {outpost}"));
            }
        }
        let before = self.last.iter().flat_map(|last| &last.skies);
        for (tank, (was, now)) in cast.tanks().zip(before.zip(&frame.skies)) {
            for (base, _) in
                was.bases.iter().zip(&now.bases).enumerate().filter(|(_, (was, now))| was > now)
            {
                add(tank, None, Topic::Hit, format!("loses base {base}"));
            }
            if now.wave > was.wave {
                add(tank, None, Topic::Other, format!("meets wave {}", now.wave));
            }
        }
        for (tank, line) in &frame.logs {
            add(*tank, None, Topic::Log, line.clone());
        }
        for fault in &frame.faults {
            add(fault.tank, None, Topic::Fault, fault.failure.to_string());
        }
        for (tank, _) in frame.events.iter().filter(|(_, event)| *event == Event::Win) {
            add(*tank, None, Topic::Other, "wins the round".to_owned());
        }
    }

    fn sample(&mut self, frame: &Frame, cast: &Cast) {
        if self.strengths.len() >= MOST_SAMPLES {
            self.stride *= 2;
            self.strengths.retain(|(tick, _)| tick.is_multiple_of(self.stride));
        }
        if frame.tick.is_multiple_of(self.stride) || frame.decided {
            self.strengths.push((frame.tick, cast.strengths(frame)));
        }
    }
}

fn worded(event: &Event, cast: &Cast) -> Option<(Option<TankId>, Topic, String)> {
    let alone = |text: &str| (None, Topic::Other, text.to_owned());
    Some(match *event {
        Event::BulletHit { tank, bullet, .. } => (
            Some(tank),
            Topic::Hit,
            format!("hits {} for {:.1}", cast.name(tank), bullet::damage(bullet.power)),
        ),
        Event::MissileEnded { end: MissileEnd::Hit(tank), .. } => {
            (Some(tank), Topic::Hit, format!("hits {} with a missile", cast.name(tank)))
        }
        Event::HitTank { tank, at_fault: true, .. } => {
            (Some(tank), Topic::Other, format!("rams {}", cast.name(tank)))
        }
        Event::HitWall { .. } => alone("hits a wall"),
        Event::BulletHitMissile { .. } => alone("shoots down a missile"),
        Event::PickedUp { .. } => alone("collects a missile"),
        Event::Respawned { outpost } => alone(&format!("returns at outpost {outpost}")),
        _ => return None,
    })
}
