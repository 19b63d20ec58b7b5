use serde::{Deserialize, Serialize};

/// What each packed bot may use. A unit of fuel is about one WebAssembly instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget {
    /// Fuel for its construction.
    pub setup_fuel: u64,
    /// Fuel for one tick.
    pub tick_fuel: u64,
    /// Fuel for all the ticks of one round.
    pub round_fuel: u64,
    /// Memory, in MiB.
    pub memory_mib: u32,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            setup_fuel: 1_000_000_000,
            tick_fuel: 200_000_000,
            round_fuel: 30_000_000_000,
            memory_mib: 128,
        }
    }
}

impl Budget {
    /// The flags that set it, each after a space. Those at their defaults are left out.
    pub(super) fn flags(self) -> String {
        let values = |budget: Self| {
            [budget.setup_fuel, budget.tick_fuel, budget.round_fuel, budget.memory_mib.into()]
        };
        let flags = ["setup-fuel", "tick-fuel", "round-fuel", "memory"].into_iter();
        let changed = flags
            .zip(values(self))
            .zip(values(Self::default()))
            .filter(|&((_, value), usual)| value != usual);
        changed.map(|((flag, value), _)| format!(" --{flag} {value}")).collect()
    }
}
