//! The window of `train --watch`: a generation in flight, and how the training goes.
//!
//! It shows each network on one of the launches that it is scored on. Watching changes nothing.

mod flock;
mod panels;

use std::time::{Duration, Instant};

use flock::Flock;
use tankard_training::{Error, Trainer};

use crate::window::Screen;
use crate::window::egui::{self, Key};

/// The speeds to choose from, in ticks a second.
const SPEEDS: [f64; 7] = [2.0, 5.0, 15.0, 30.0, 60.0, 120.0, 240.0];
const USUAL_SPEED: usize = 4;
/// How long each frame trains for at full speed.
const SLICE: Duration = Duration::from_millis(60);

/// A training in a window.
pub struct Nursery {
    trainer: Trainer,
    flock: Flock,
    /// The network whose whole fan is drawn.
    chosen: usize,
    paused: bool,
    full_speed: bool,
    /// A place in [`SPEEDS`].
    speed: usize,
    /// The part of a tick that is due.
    owed: f64,
    failure: Option<Error>,
}

impl Nursery {
    /// Starts with the trainer's coming generation.
    pub fn new(trainer: Trainer) -> Result<Self, Error> {
        Ok(Self {
            flock: Flock::of(trainer.training())?,
            trainer,
            chosen: 0,
            paused: false,
            full_speed: false,
            speed: USUAL_SPEED,
            owed: 0.0,
            failure: None,
        })
    }

    /// The training as far as it got, or what stopped it.
    pub fn finish(self) -> Result<Trainer, Error> {
        self.failure.map_or(Ok(self.trainer), Err)
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Space => self.paused ^= true,
            Key::F => (self.full_speed, self.paused) = (!self.full_speed, false),
            Key::ArrowUp => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Key::ArrowDown if self.full_speed => self.full_speed = false,
            Key::ArrowDown => self.speed = self.speed.saturating_sub(1),
            Key::ArrowRight => (self.paused, self.owed) = (true, 1.0),
            Key::T => self.chosen = (self.chosen + 1) % self.flock.birds.len(),
            _ => {}
        }
    }

    fn is_running(&self) -> bool {
        !(self.paused || (self.trainer.is_finished() && self.flock.is_over()))
    }

    fn play(&mut self, seconds: f64) -> Result<(), Error> {
        if self.full_speed && self.is_running() && !self.trainer.is_finished() {
            let start = Instant::now();
            while !self.trainer.is_finished() && start.elapsed() < SLICE {
                self.trainer.advance()?;
            }
            self.flock = Flock::of(self.trainer.training())?;
            while !self.trainer.is_finished() && !self.flock.is_over() {
                self.flock.step();
            }
            return Ok(());
        }
        if self.is_running() {
            self.owed += seconds * SPEEDS[self.speed];
        }
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            if !self.flock.is_over() {
                self.flock.step();
            } else if !self.trainer.is_finished() {
                self.trainer.advance()?;
                self.flock = Flock::of(self.trainer.training())?;
            }
        }
        Ok(())
    }
}

impl Screen for Nursery {
    fn show(&mut self, ctx: &egui::Context) -> bool {
        // Otherwise Space would also work whichever button Tab had reached.
        ctx.memory_mut(egui::Memory::stop_text_input);
        let (events, seconds) = ctx.input(|input| (input.events.clone(), input.stable_dt));
        for event in events {
            if let egui::Event::Key { key, pressed: true, modifiers, .. } = event {
                if key == Key::Q && modifiers.command {
                    return false;
                }
                self.press(key);
            }
        }
        self.failure = self.play(f64::from(seconds).min(0.1)).err();
        panels::show(self, ctx);
        if self.is_running() {
            ctx.request_repaint();
        }
        self.failure.is_none()
    }
}
