//! A packed bot in a battle: its fuel, and the understudy that does its drawing.
//!
//! The copy that plays cannot tell whether anyone watches. It always writes its log, and is never
//! asked to draw.

use std::sync::Arc;

use tankard_bot::host::wire::{reply, request};
use tankard_bot::host::{Briefing, Built, Declaration, Driver, Factory, Invocation};
use tankard_rules::{Canvas, Commands, Failure, FailureKind, Observation, Usage};
use wasmtime::Module;

use super::Budget;
use super::instance::{Instance, Ration, Unfit, failure, printable};

/// A host that wants drawings asks for one in every tick, so past this many it is taken to want none.
const MAX_UNDRAWN_TICKS: usize = 64;

#[derive(Clone)]
pub(super) struct PackedFactory {
    pub(super) module: Module,
    pub(super) budget: Budget,
}

impl PackedFactory {
    /// A new copy of the bot, and what it said of itself.
    fn start(&self, briefing: &[u8]) -> Result<(Player, Declaration), Box<Failure>> {
        let opened = Instance::open(&self.module, self.budget.memory_mib);
        let mut instance = opened.map_err(|unfit| match unfit {
            Unfit::Failed(failure) => failure,
            Unfit::Lacks(_) | Unfit::OtherApi(_) => {
                unreachable!("it was checked when it was loaded")
            }
        })?;
        let ration =
            Ration { fuel: self.budget.setup_fuel, shortage: "it needs more than `--setup-fuel`" };
        let mut declaration = reply::declaration(instance.ask(briefing, ration)?)?;
        declaration.refusal = declaration.refusal.as_deref().map(printable);
        Ok((Player { instance, ticks: Allowance::new(self.budget) }, declaration))
    }
}

impl Factory for PackedFactory {
    fn build(&self, briefing: &Briefing, _: Option<&Arc<Invocation>>) -> Result<Built, Failure> {
        let mut request = Vec::new();
        request::build(briefing, &mut request);
        let (player, declaration) = self.start(&request).map_err(|failure| *tidy(failure))?;
        let understudy = Understudy {
            factory: self.clone(),
            briefing: request.clone(),
            missed: Vec::new(),
            round: 0,
            player: None,
            drawings: Allowance::new(self.budget),
        };
        let usage = Usage { setup_fuel: player.instance.burnt, ..Usage::default() };
        let bot = PackedBot { player, understudy: Some(understudy), request, usage };
        Ok(Built { driver: Box::new(bot), declaration })
    }

    fn budget(&self) -> Option<Budget> {
        Some(self.budget)
    }
}

struct PackedBot {
    player: Player,
    understudy: Option<Understudy>,
    request: Vec<u8>,
    usage: Usage,
}

impl Driver for PackedBot {
    fn tick(
        &mut self,
        observation: &Observation,
        commands: &mut Commands,
    ) -> Result<(), Box<Failure>> {
        request::tick(observation, true, &mut self.request);
        self.understudy.take_if(|understudy| understudy.missed.len() == MAX_UNDRAWN_TICKS);
        if let Some(understudy) = &mut self.understudy {
            understudy.missed.push((observation.round, self.request.clone()));
        }
        let Player { instance, ticks } = &mut self.player;
        let done = ticks.spend(instance, observation.round, &self.request, |bytes| {
            reply::commands(bytes, commands)
        });
        self.usage.tick_fuel = self.usage.tick_fuel.max(instance.burnt);
        done.map_err(tidy)
    }

    fn draw(&mut self, canvas: &mut Canvas) -> Result<(), Box<Failure>> {
        let late = || failure(FailureKind::BadReply, "it was not asked in the ticks before");
        request::draw(&mut self.request);
        self.understudy.as_mut().ok_or_else(late)?.draw(&self.request, canvas).map_err(|failure| {
            self.understudy = None;
            tidy(failure)
        })
    }

    fn usage(&self) -> Option<Usage> {
        Some(Usage { memory: self.player.instance.memory_bytes(), ..self.usage })
    }
}

struct Player {
    instance: Instance,
    ticks: Allowance,
}

/// A second copy of the bot, which is told all that the first was, and whose orders count for
/// nothing. It starts when the first drawing is wanted.
struct Understudy {
    factory: PackedFactory,
    briefing: Vec<u8>,
    /// The round and request of each tick that it has yet to see.
    missed: Vec<(u32, Vec<u8>)>,
    round: u32,
    player: Option<Player>,
    drawings: Allowance,
}

impl Understudy {
    fn draw(&mut self, request: &[u8], canvas: &mut Canvas) -> Result<(), Box<Failure>> {
        let Player { instance, ticks } = match &mut self.player {
            Some(player) => player,
            none => none.insert(self.factory.start(&self.briefing)?.0),
        };
        for (round, tick) in self.missed.drain(..) {
            self.round = round;
            ticks.spend(instance, round, &tick, |_| Ok(()))?;
        }
        self.drawings.spend(instance, self.round, request, |bytes| reply::drawing(bytes, canvas))
    }
}

/// The fuel that is left in a round.
struct Allowance {
    budget: Budget,
    round: u32,
    left: u64,
}

impl Allowance {
    fn new(budget: Budget) -> Self {
        Self { budget, round: 0, left: budget.round_fuel }
    }

    #[inline]
    fn spend(
        &mut self,
        instance: &mut Instance,
        round: u32,
        request: &[u8],
        read: impl FnOnce(&[u8]) -> Result<(), Box<Failure>>,
    ) -> Result<(), Box<Failure>> {
        if round != self.round {
            (self.round, self.left) = (round, self.budget.round_fuel);
        }
        let ration = if self.left < self.budget.tick_fuel {
            Ration { fuel: self.left, shortage: "this round needs more than `--round-fuel`" }
        } else {
            Ration {
                fuel: self.budget.tick_fuel,
                shortage: "this tick needs more than `--tick-fuel`",
            }
        };
        let done = instance.ask(request, ration).and_then(read);
        self.left -= instance.burnt;
        done
    }
}

#[cold]
fn tidy(mut failure: Box<Failure>) -> Box<Failure> {
    failure.message = printable(&failure.message);
    failure.location = failure.location.as_deref().map(printable);
    failure
}
