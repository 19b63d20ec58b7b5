//! One tank's bot, and its record of breakdowns.

use std::sync::Arc;

use tankard_bot::host::{Briefing, Driver, Invocation};
use tankard_rules::{Canvas, Failure, Fault, SideId, SideOutcome, TankId, Usage, Warning};

use crate::{Battle, Entrant, seeds};

pub(crate) struct Seat {
    pub(crate) id: TankId,
    pub(crate) side: SideId,
    pub(crate) entrant: Entrant,
    /// None after a breakdown, until the next round.
    pub(crate) driver: Option<Box<dyn Driver>>,
    pub(crate) droid: bool,
    draws: bool,
    /// What earlier builds of the bot needed.
    spent: Option<Usage>,
    /// The topics that it has been warned about.
    warned: Vec<&'static str>,
}

/// The tick that a bot is looking at.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub(crate) round: u32,
    pub(crate) tick: u32,
}

/// What went wrong for one side, apart from losing.
#[derive(Clone, Default)]
pub(crate) struct Trouble {
    pub(crate) faults: Vec<Fault>,
    pub(crate) fault_count: u64,
    pub(crate) warnings: Vec<Warning>,
}

impl Trouble {
    pub(crate) fn record(&mut self, fault: &Fault) {
        self.fault_count += 1;
        if self.faults.len() < SideOutcome::MAX_FAULTS {
            self.faults.push(fault.clone());
        }
    }
}

impl Seat {
    pub(crate) fn all(battle: &Battle) -> Vec<Self> {
        let sides = battle.sides.iter().enumerate();
        let entrants =
            sides.flat_map(|(index, side)| side.members.iter().map(move |bot| (index, bot)));
        let seat = |(index, (side, entrant)): (usize, (usize, &Entrant))| Self {
            id: TankId::from_index(index),
            side: SideId::from_index(side),
            entrant: entrant.clone(),
            driver: None,
            droid: false,
            draws: true,
            spent: None,
            warned: Vec::new(),
        };
        entrants.enumerate().map(seat).collect()
    }

    /// Builds the bot for `round`. All of `briefing` that concerns only this tank is filled in here.
    pub(crate) fn build(
        &mut self,
        briefing: &mut Briefing,
        invocation: &Arc<Invocation>,
        round: u32,
    ) -> Result<(), Failure> {
        let first: usize = invocation.sides[..self.side.index()].iter().map(Vec::len).sum();
        let team = first..first + invocation.sides[self.side.index()].len();
        briefing.seed = seeds::for_bot(invocation.seed, self.id, round);
        briefing.id = self.id;
        briefing.side = self.side;
        briefing.team = team.map(TankId::from_index).collect();
        briefing.params.clone_from(self.entrant.settings());
        let built = self.entrant.factory().build(briefing, Some(invocation))?;
        self.driver = Some(built.driver);
        self.droid = built.declaration.droid;
        Ok(())
    }

    /// Drops the bot that broke down.
    pub(crate) fn fail(&mut self, failure: Failure, Moment { round, tick }: Moment) -> Fault {
        self.spent = self.usage();
        self.driver = None;
        Fault { tank: self.id, round, tick, failure }
    }

    pub(crate) fn draw(&mut self, canvas: &mut Canvas, now: Moment, trouble: &mut Trouble) {
        if let Some(driver) = &mut self.driver
            && self.draws
            && let Err(failure) = driver.draw(canvas)
        {
            canvas.clear();
            self.draws = false;
            self.warn("draw", now, trouble, || {
                format!("its drawings are off, since `draw` {failure}")
            });
        }
    }

    pub(crate) fn warn(
        &mut self,
        topic: &'static str,
        Moment { round, tick }: Moment,
        trouble: &mut Trouble,
        message: impl FnOnce() -> String,
    ) {
        if !self.warned.contains(&topic) {
            self.warned.push(topic);
            trouble.warnings.push(Warning { tank: self.id, round, tick, message: message() });
        }
    }

    pub(crate) fn usage(&self) -> Option<Usage> {
        let current = self.driver.as_ref().and_then(|driver| driver.usage());
        current.into_iter().chain(self.spent).reduce(Usage::max)
    }
}
