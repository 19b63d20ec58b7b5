use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Fault, Score, Warning};

/// A digest of how a battle was played. Names, logs and drawings have no part in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BattleHash(pub u64);

impl BattleHash {
    /// Mixes in a few numbers with one multiplication. The order counts, within a call and between
    /// calls.
    #[inline]
    pub fn absorb<const N: usize>(&mut self, values: [f64; N]) {
        let folded =
            values.iter().fold(0, |bits: u64, value| bits.rotate_left(11) ^ value.to_bits());
        self.0 = (self.0.rotate_left(29) ^ folded).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
}

impl fmt::Display for BattleHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// The most that a sandboxed bot needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    /// Fuel for its construction.
    pub setup_fuel: u64,
    /// Fuel in its hardest tick.
    pub tick_fuel: u64,
    /// Memory, in bytes.
    pub memory: u64,
}

impl Usage {
    /// The greater of each figure.
    pub fn max(self, other: Self) -> Self {
        Self {
            setup_fuel: self.setup_fuel.max(other.setup_fuel),
            tick_fuel: self.tick_fuel.max(other.tick_fuel),
            memory: self.memory.max(other.memory),
        }
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { setup_fuel, tick_fuel, .. }, mib) =
            (self, self.memory as f64 / f64::from(1 << 20));
        write!(f, "at most {tick_fuel} fuel a tick, {setup_fuel} to start, and {mib:.1} MiB")
    }
}

/// How a battle went.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// The seed that decided it.
    pub seed: u64,
    /// The rounds played to their end.
    pub rounds: u32,
    /// The ticks played, over all rounds.
    pub ticks: u64,
    /// Equal for two battles that were played alike.
    pub hash: BattleHash,
    /// The sides, in the order given.
    pub sides: Vec<SideOutcome>,
}

/// How a battle went for one side.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SideOutcome {
    /// The side as it was given, such as `gunner:lead=0.9`.
    pub name: String,
    /// The sum over its tanks.
    pub score: Score,
    /// Its part of all points, from 0 to 1. If nobody scored, the sides share alike.
    pub share: f64,
    /// Its first [`Self::MAX_FAULTS`] faults.
    pub faults: Vec<Fault>,
    /// How many faults it had in all.
    pub fault_count: u64,
    /// Its bots' slips.
    pub warnings: Vec<Warning>,
    /// The most that any of its sandboxed bots needed.
    pub usage: Option<Usage>,
}

impl SideOutcome {
    /// Later faults are only counted, so that memory stays flat in a long battle.
    pub const MAX_FAULTS: usize = 1000;
}
