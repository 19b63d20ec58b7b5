//! Faults and sandbox usage, which a mean score would hide.

use std::collections::BTreeMap;

use serde::Serialize;
use tankard_engine::Battle;
use tankard_rules::{Fault, Outcome, Usage};

/// The troubles of each side that had any, by its name.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Health(pub BTreeMap<String, Trouble>);

/// One side's faults and needs over many battles.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Trouble {
    /// How often its bots broke down.
    pub faults: u64,
    /// The first time.
    pub first_fault: Option<Incident>,
    /// The most that it needed, if it is sandboxed.
    pub usage: Option<Usage>,
}

/// A fault, and how to see it again.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Incident {
    /// What went wrong, and when.
    pub message: String,
    /// The command that plays the battle.
    pub command: String,
}

impl Health {
    pub(crate) fn note(&mut self, battle: &Battle, outcome: &Outcome) {
        for side in outcome.sides.iter().filter(|side| side.fault_count > 0 || side.usage.is_some())
        {
            let trouble = self.0.entry(side.name.clone()).or_default();
            trouble.add(side.fault_count, side.usage);
            if let (None, Some(fault)) = (&trouble.first_fault, side.faults.first()) {
                let command = battle.invocation().command();
                trouble.first_fault = Some(Incident { message: describe(fault), command });
            }
        }
    }
}

impl Trouble {
    pub(crate) fn add(&mut self, faults: u64, usage: Option<Usage>) {
        self.faults = self.faults.saturating_add(faults);
        self.usage = self.usage.into_iter().chain(usage).reduce(Usage::max);
    }
}

pub(crate) fn describe(Fault { round, tick, failure, .. }: &Fault) -> String {
    format!("round {round}, tick {tick}: {failure}")
}
