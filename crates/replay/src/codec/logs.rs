//! What the bots logged.

use tankard_rules::{Log, TankId};

use super::BUDGET_BYTES;
use super::bytes::{Input, Output};

pub(super) fn encode(logs: &[(TankId, String)], out: &mut Output) {
    out.count(logs.len());
    for (tank, line) in logs {
        out.unsigned(tank.0);
        out.plain(if out.0.len() < BUDGET_BYTES { line.as_str() } else { "(cut off)" });
    }
}

pub(super) fn decode(logs: &mut Vec<(TankId, String)>, input: &mut Input) -> Option<()> {
    // There is room for the notice that ends a log that was cut off, and for the engine's own lines.
    for _ in 0..input.count(4 * Log::MAX_LINES)? {
        logs.push((input.tank()?, input.plain()?));
    }
    Some(())
}
