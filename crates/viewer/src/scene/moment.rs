use std::collections::{BTreeMap, VecDeque};

use tankard_replay::{Replay, ReplayError};
use tankard_rules::geometry::{Angle, Heading, Vec2};
use tankard_rules::{Bullet, Event, Frame, Scan, TankId, TankState, bullet};

/// A point in a round, which may lie between ticks, with the ticks that led up to it.
///
/// Trails and explosions are worked out from those ticks alone, so a moment looks the same whether
/// it was played to or jumped to.
pub struct Moment {
    /// Never empty. The last is the tick that `time` rounds up to, if the round has that.
    frames: VecDeque<Frame>,
    time: f64,
}

impl Moment {
    /// How many ticks back a moment remembers, and so how long an effect can last.
    pub const MEMORY: u32 = 48;
    /// How many ticks the picture goes on after a round's last, for the smoke to clear.
    pub const AFTERGLOW: u32 = 45;
    /// The pace of normal speed.
    pub const TICKS_PER_SECOND: f64 = 30.0;

    /// The moment `time` ticks into a round.
    pub fn at(replay: &mut Replay, round: u32, time: f64) -> Result<Self, ReplayError> {
        let mut moment = Self { frames: VecDeque::new(), time };
        moment.go_to(replay, round, time)?;
        Ok(moment)
    }

    /// Moves to another moment of the same battle, reading only the ticks that are new.
    pub fn go_to(&mut self, replay: &mut Replay, round: u32, time: f64) -> Result<(), ReplayError> {
        let last = (time.ceil() as u32).min(replay.last_tick(round)?);
        let first = (time as u32).min(last).saturating_sub(Self::MEMORY);
        let goes_on = |frame: &&Frame| frame.round == round && (first..=last).contains(&frame.tick);
        let reaches_back = self.frames.front().is_some_and(|frame| frame.tick <= first);
        let known =
            self.frames.back().filter(goes_on).filter(|_| reaches_back).map(|frame| frame.tick);
        let new = (known.map_or(first, |tick| tick + 1)..=last)
            .map(|tick| replay.frame(round, tick).cloned());
        let new: Vec<_> = new.collect::<Result<_, _>>()?;
        self.frames.retain(|frame| known.is_some() && frame.tick >= first);
        self.frames.extend(new);
        self.time = time;
        Ok(())
    }

    /// Ticks since the start of the round.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// The last tick that has happened.
    pub fn frame(&self) -> &Frame {
        self.past().next().map_or(self.coming(), |(_, frame)| frame)
    }

    /// The tick that is under way, or [`Self::frame`] if none is.
    pub(crate) fn coming(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }

    /// How long ago [`Self::frame`] was: below 1, until the round is over.
    pub(crate) fn lag(&self) -> f64 {
        self.time - f64::from(self.frame().tick)
    }

    /// The ticks that have happened, newest first, with their ages.
    pub(crate) fn past(&self) -> impl Iterator<Item = (f64, &Frame)> + Clone {
        let aged = self.frames.iter().rev().map(|frame| (self.time - f64::from(frame.tick), frame));
        aged.skip_while(|(age, _)| *age < 0.0)
    }

    /// Like [`Self::past`], each with the tick before it.
    pub(crate) fn changes(&self) -> impl Iterator<Item = (f64, &Frame, &Frame)> {
        self.past().zip(self.past().skip(1)).map(|((age, after), (_, before))| (age, before, after))
    }

    /// A tank as it stands between two ticks.
    pub fn tank(&self, id: TankId) -> TankState {
        let (from, to) = (self.frame().tanks[id.index()], self.coming().tanks[id.index()]);
        if !from.alive {
            return from;
        }
        let part = self.lag().min(1.0);
        let turned = |from: Heading, to: Heading| from + (to - from) * part;
        TankState {
            position: from.position.lerp(to.position, part),
            heading: turned(from.heading, to.heading),
            gun: turned(from.gun, to.gun),
            radar: turned(from.radar, to.radar),
            ..from
        }
    }

    /// Where a bullet of [`Self::frame`] has got to.
    pub fn bullet_position(&self, bullet: &Bullet) -> Vec2 {
        bullet.position + bullet.heading.direction() * bullet::speed(bullet.power) * self.lag()
    }

    /// How far a tank's radar turned in the latest tick, the one under way included.
    pub(crate) fn sweep(&self, id: TankId) -> Angle {
        let mut radars = self.frames.iter().rev().map(|frame| frame.tanks[id.index()].radar);
        radars.next().zip(radars.next()).map_or(Angle::ZERO, |(now, before)| now - before)
    }

    /// What a tank's radar last told it of each other tank, with how many ticks ago that was.
    pub fn scans(&self, id: TankId) -> Vec<(u32, Scan)> {
        let mut scans = BTreeMap::new();
        for (age, (_, frame)) in (0..).zip(self.past()) {
            for (told, event) in &frame.events {
                if let (true, Event::Scanned(scan)) = (*told == id, event) {
                    scans.entry(scan.tank).or_insert((age, *scan));
                }
            }
        }
        scans.into_values().collect()
    }
}
