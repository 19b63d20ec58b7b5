//! The flags that say how bots from outside are run.

use clap::value_parser;
use tankard_loader::{Budget, NativeOptions};
use tankard_roster::Options;

const BUDGET: &str = "Budget of each .wasm bot";

#[derive(clap::Args)]
pub(crate) struct Hosting {
    /// Build crate folders for a debugger, and let their bots take as long as they like
    #[arg(long, global = true, display_order = 901)]
    debug: bool,
    /// Fuel for one tick; a unit is about one instruction
    #[arg(long, global = true, help_heading = BUDGET, hide_short_help = true, value_name = "FUEL")]
    #[arg(value_parser = fuel, default_value_t = Budget::default().tick_fuel)]
    tick_fuel: u64,
    /// Fuel for all the ticks of a round
    #[arg(long, global = true, help_heading = BUDGET, hide_short_help = true, value_name = "FUEL")]
    #[arg(value_parser = fuel, default_value_t = Budget::default().round_fuel)]
    round_fuel: u64,
    /// Fuel for its construction
    #[arg(long, global = true, help_heading = BUDGET, hide_short_help = true, value_name = "FUEL")]
    #[arg(value_parser = fuel, default_value_t = Budget::default().setup_fuel)]
    setup_fuel: u64,
    /// Memory, in MiB
    #[arg(long, global = true, help_heading = BUDGET, hide_short_help = true, value_name = "MIB")]
    #[arg(value_parser = value_parser!(u32).range(1..=4096))]
    #[arg(default_value_t = Budget::default().memory_mib)]
    memory: u32,
}

impl Hosting {
    pub(crate) fn options(&self) -> Options {
        let Self { debug, tick_fuel, round_fuel, setup_fuel, memory: memory_mib } = *self;
        let debugging = NativeOptions { patience: None, debug: true };
        Options {
            native: if debug { debugging } else { NativeOptions::default() },
            budget: Budget { setup_fuel, tick_fuel, round_fuel, memory_mib },
        }
    }
}

fn fuel(text: &str) -> Result<u64, &'static str> {
    let amount = text.parse::<f64>().ok();
    let amount = amount.filter(|amount| (1.0..=1e15).contains(amount) && amount.fract() == 0.0);
    amount
        .map(|amount| amount as u64)
        .ok_or("give a whole number from 1 to 1e15, such as 5000000 or 5e6")
}
