//! Tests of a bot: place tanks, play one round, and assert on what happened.
//!
//! ```
//! use tankard_bot::prelude::*;
//! use tankard_engine::scenario::Scenario;
//! use tankard_sparring::Tracker;
//!
//! let played = Scenario::new()
//!     .bot::<Tracker>((400.0, 300.0), Heading::NORTH)
//!     .script((400.0, 450.0), Heading::EAST, |_, _| {})
//!     .energy(30.0)
//!     .run(200);
//! assert_eq!(played.score(0).hits, 2); // of 16 energy each
//! assert_eq!(played.winner(), Some(0));
//! ```

mod played;
mod script;

use std::fmt::Display;
use std::sync::Arc;

pub use played::Played;
use script::Script;
use tankard_bot::geometry::{Heading, Vec2};
use tankard_bot::{Bot, Value};
pub use tankard_rules::{Arena, Frame, Score};
use tankard_rules::{Commands, Observation, tank};

use crate::{Battle, Detail, Entrant, Side, Start};

/// One round, with tanks placed by hand. They are numbered from 0 in the order placed.
///
/// [`param`](Self::param), [`energy`](Self::energy) and the like apply to the tank placed last.
/// This is made for tests, so every mistake is a panic that says what is wrong.
#[derive(Clone, Debug, Default)]
#[must_use = "a scenario does nothing until it is run"]
pub struct Scenario {
    arena: Arena,
    seed: u64,
    tanks: Vec<Placed>,
}

#[derive(Clone, Debug)]
struct Placed {
    entrant: Entrant,
    joins_the_last: bool,
    position: Vec2,
    heading: Heading,
    gun: Heading,
    velocity: f64,
    energy: Option<f64>,
    gun_heat: f64,
}

impl Scenario {
    /// The empty classic field, 800 by 600, with seed 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// Plays in another arena, such as `Arena::open(1000.0, 1000.0)`. Its spawns go unused.
    pub fn arena(self, arena: Arena) -> Self {
        Self { arena, ..self }
    }

    /// Sets the seed, which decides the bots' random numbers and the order of their turns.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Places a bot, at rest, with its gun and radar along its body.
    #[track_caller]
    pub fn bot<B: Bot>(self, position: impl Into<Vec2>, heading: Heading) -> Self {
        self.entrant(or_fail(Entrant::linked::<B>(std::any::type_name::<B>())), position, heading)
    }

    /// Places a tank whose [`Bot::tick`] is `script`.
    ///
    /// ```
    /// # use tankard_bot::prelude::*;
    /// # use tankard_engine::scenario::Scenario;
    /// let played = Scenario::new()
    ///     .script((100.0, 100.0), Heading::NORTH, |obs, cmd| {
    ///         if obs.is_start() {
    ///             cmd.ahead(50.0);
    ///         }
    ///     })
    ///     .bot::<tankard_sparring::Duck>((400.0, 300.0), Heading::NORTH)
    ///     .run(20);
    /// assert_eq!(played.tank(0).position, Vec2::new(100.0, 150.0));
    /// ```
    #[track_caller]
    pub fn script(
        self,
        position: impl Into<Vec2>,
        heading: Heading,
        script: impl FnMut(&Observation, &mut Commands) + Clone + Send + Sync + 'static,
    ) -> Self {
        let entrant = Entrant::new("script", "script", "", Arc::new(Script(script)));
        self.entrant(or_fail(entrant), position, heading)
    }

    /// Places a bot that is already an [`Entrant`].
    pub fn entrant(
        mut self,
        entrant: Entrant,
        position: impl Into<Vec2>,
        heading: Heading,
    ) -> Self {
        self.tanks.push(Placed {
            entrant,
            joins_the_last: false,
            position: position.into(),
            heading,
            gun: heading,
            velocity: 0.0,
            energy: None,
            gun_heat: tank::START_GUN_HEAT,
        });
        self
    }

    /// Sets one of the bot's parameters.
    #[track_caller]
    pub fn param(mut self, name: &str, value: impl Into<Value>) -> Self {
        let last = self.last();
        last.entrant = or_fail(last.entrant.clone().with(name, value));
        self
    }

    /// Sets the tank's energy. At 0 it is disabled.
    #[track_caller]
    pub fn energy(mut self, energy: f64) -> Self {
        assert!((0.0..f64::INFINITY).contains(&energy), "energy must be 0 or more, not {energy}");
        self.last().energy = Some(energy);
        self
    }

    /// Sets the tank's speed along its heading, from -8 to 8. It brakes unless told to drive on.
    #[track_caller]
    pub fn velocity(mut self, velocity: f64) -> Self {
        assert!(velocity.abs() <= tank::MAX_SPEED, "velocity must be -8 to 8, not {velocity}");
        self.last().velocity = velocity;
        self
    }

    /// Points the tank's gun and radar.
    #[track_caller]
    pub fn gun(mut self, heading: Heading) -> Self {
        self.last().gun = heading;
        self
    }

    /// Lets the tank fire at once. Otherwise its gun cools for 30 ticks, as in any round.
    #[track_caller]
    pub fn cool_gun(mut self) -> Self {
        self.last().gun_heat = 0.0;
        self
    }

    /// Puts the tank on the side of the one placed before it. A team's first tank is its leader.
    #[track_caller]
    pub fn teammate(mut self) -> Self {
        assert!(self.tanks.len() > 1, "`teammate` joins two tanks; place both before calling it");
        self.last().joins_the_last = true;
        self
    }

    /// Plays until the round is decided, or for `ticks` ticks.
    ///
    /// # Panics
    /// If a bot panics, even in `draw`, or gives a NaN order. If there are not two sides, or a tank
    /// is placed in a wall, an obstacle or another tank.
    #[track_caller]
    pub fn run(&self, ticks: u32) -> Played {
        let mut run = self.battle().start(Detail::ALL);
        let mut frames = Vec::new();
        while let Some(frame) = run.next_frame() {
            frames.push(frame.clone());
            if frame.tick == ticks || !frame.faults.is_empty() {
                break;
            }
        }
        let sides = run.outcome().sides;
        let faults = sides.iter().flat_map(|side| &side.faults);
        let warnings = sides.iter().flat_map(|side| &side.warnings);
        let first_trouble = faults
            .map(|fault| (fault.tick, fault.tank, fault.failure.to_string()))
            .chain(warnings.map(|warning| (warning.tick, warning.tank, warning.message.clone())))
            .min();
        if let Some((tick, tank, trouble)) = first_trouble {
            let name = self.tanks[tank.index()].entrant.name();
            panic!("tank {tank} ({name}) in tick {tick} with seed {}: {trouble}", self.seed);
        }
        Played { frames, info: run.info() }
    }

    #[track_caller]
    fn battle(&self) -> Battle {
        assert!(self.arena.defence().is_none(), "a defence arena has no tanks; use a `Battle`");
        for (number, placed) in self.tanks.iter().enumerate() {
            or_fail(placed.entrant.check());
            if let Some(flaw) = self.misplacement(number) {
                let Vec2 { x, y } = placed.position;
                panic!("tank {number} at ({x}, {y}) {flaw}; a tank is {} wide", tank::SIZE);
            }
        }
        let teams = self.tanks.chunk_by(|_, next| next.joins_the_last);
        let sides: Vec<_> =
            teams.map(|team| Side::team(team.iter().map(|tank| tank.entrant.clone()))).collect();
        assert!(sides.len() > 1, "a scenario needs two sides; `Duck` is an enemy that keeps still");
        let tanks = self.tanks.clone();
        or_fail(Battle::new(self.arena.clone(), sides)).rounds(1).seed(self.seed).arranged(
            move |starts| tanks.iter().zip(starts).for_each(|(tank, start)| tank.arrange(start)),
        )
    }

    fn misplacement(&self, number: usize) -> Option<String> {
        let (Placed { position, heading, gun, .. }, field) =
            (&self.tanks[number], self.arena.field);
        let overlaps =
            |other: &Placed| tank::hit_box(other.position).overlaps(tank::hit_box(*position));
        if !(heading.direction() + gun.direction()).is_finite() {
            Some("has a heading that is not a number".to_owned())
        } else if !field.room().contains(*position) {
            Some(format!("is not wholly inside the {} x {} field", field.width, field.height))
        } else if self.arena.solids().any(|solid| solid.blocks_tank_at(*position)) {
            Some("overlaps an obstacle".to_owned())
        } else {
            let other = self.tanks[..number].iter().position(overlaps)?;
            Some(format!("overlaps tank {other}"))
        }
    }

    #[track_caller]
    fn last(&mut self) -> &mut Placed {
        self.tanks.last_mut().expect("this applies to the tank placed last, so place one first")
    }
}

impl Placed {
    fn arrange(&self, Start { state, .. }: &mut Start) {
        (state.position, state.heading) = (self.position, self.heading);
        (state.gun, state.radar, state.gun_heat) = (self.gun, self.gun, self.gun_heat);
        state.velocity = self.velocity;
        state.energy = self.energy.unwrap_or(state.energy);
    }
}

/// Like `unwrap`, with the error in words.
#[track_caller]
fn or_fail<T>(result: Result<T, impl Display>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
