//! The clock: which moment is wanted, and how fast that moves.

use std::time::Duration;

use super::Bookmark;
use crate::scene::Moment;

pub(super) const SPEEDS: [f64; 10] = [0.0625, 0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0];
const NORMAL: usize = 4;
/// After a longer gap, such as a pause, time goes on from where it was.
const LONGEST_STRIDE: Duration = Duration::from_millis(100);

/// How much of a battle there is to see, from within one round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Extent {
    /// The rounds that can be chosen.
    pub rounds: u32,
    /// The round's last tick so far, if it has begun.
    pub last: Option<u32>,
    /// Whether the round has been played to its end.
    pub whole: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Playback {
    pub round: u32,
    /// Ticks into the round.
    pub time: f64,
    pub paused: bool,
    /// A place in [`SPEEDS`].
    pub speed: usize,
    pub extent: Extent,
}

impl Playback {
    pub(super) fn new(start: Bookmark, extent: Extent) -> Self {
        Self {
            round: start.round,
            time: start.tick.into(),
            paused: start.paused,
            speed: NORMAL,
            extent,
        }
    }

    pub(super) fn last_tick(&self) -> u32 {
        self.extent.last.unwrap_or(0)
    }

    pub(super) fn tick_needed(&self) -> u32 {
        self.time.ceil() as u32
    }

    /// Whether a live battle has yet to reach the moment that is wanted.
    pub(super) fn is_waiting(&self) -> bool {
        !self.extent.whole && self.extent.last.is_none_or(|last| last < self.tick_needed())
    }

    pub(super) fn pass(&mut self, elapsed: Duration) {
        if self.paused || self.is_waiting() {
            return;
        }
        if !self.is_at_end_of_round() {
            let seconds = elapsed.min(LONGEST_STRIDE).as_secs_f64();
            self.time += seconds * Moment::TICKS_PER_SECOND * SPEEDS[self.speed];
        } else if self.round < self.extent.rounds {
            self.go_to_round(self.round + 1);
        } else {
            self.paused = true;
        }
    }

    pub(super) fn fit(&mut self, extent: Extent) {
        self.extent = extent;
        if extent.whole {
            self.time = self.time.min(self.end_of_round());
        }
    }

    /// Pauses on a whole tick, or plays on. At the end of the battle it plays from the start.
    pub(super) fn toggle(&mut self) {
        self.paused = !self.paused;
        if self.paused {
            self.time = self.time.floor();
        } else if self.is_at_end_of_round() && self.round == self.extent.rounds {
            self.go_to_round(1);
        }
    }

    pub(super) fn step(&mut self, ticks: i32) {
        let from = self.time.floor().min(self.last_tick().into());
        // One tick past the end of a round that is still being played makes it play that tick.
        let furthest = self.last_tick() + u32::from(!self.extent.whole);
        self.time = (from + f64::from(ticks)).clamp(0.0, furthest.into());
        self.paused = true;
    }

    pub(super) fn seek(&mut self, tick: u32) {
        self.time = tick.min(self.last_tick()).into();
    }

    pub(super) fn go_to_round(&mut self, round: u32) {
        let round = round.clamp(1, self.extent.rounds);
        if round != self.round {
            self.extent = Extent { last: None, whole: false, ..self.extent };
        }
        (self.round, self.time) = (round, 0.0);
    }

    pub(super) fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    fn end_of_round(&self) -> f64 {
        f64::from(self.last_tick()) + f64::from(Moment::AFTERGLOW)
    }

    fn is_at_end_of_round(&self) -> bool {
        self.extent.whole && self.time >= self.end_of_round()
    }
}
