//! Sentences and figures that several batch commands print.

use tankard_lab::{Conditions, Ending, Health};

use crate::output;

/// A difference and its interval.
pub(super) fn signed(value: f64, [low, high]: [f64; 2]) -> String {
    // A test that has just become sure has an end that would round to 0. Adding 0 makes −0 plain 0.
    let [value, low, high] = [value, low, high].map(|number| match number + 0.0 {
        small if small != 0.0 && small.abs() < 0.005 => format!("{small:+.4}"),
        number => format!("{number:+.2}"),
    });
    format!("{value} [{low}, {high}]")
}

pub(super) fn played(battles: u64, rounds: u32, arena: &str, seed: u64) -> String {
    let (battles, rounds) =
        (output::counted(battles, "battle"), output::counted(rounds.into(), "round"));
    format!("{battles} of {rounds} in {arena}, seed {seed}. Brackets are 95% intervals.")
}

/// The last lines of a comparison or a tuning.
pub(super) fn tested(battles: u64, conditions: &Conditions, ending: Ending) -> String {
    let played = played(battles, conditions.rounds, &conditions.venue.source, conditions.seed);
    let why = "The verdict's also allows for stopping early and for rare disasters.";
    if matches!(ending, Ending::Sure | Ending::RanOut) {
        format!("{played}\n{why}")
    } else {
        played
    }
}

/// Warns of faults on stderr, and gives a line for each sandboxed side.
pub(super) fn health(health: &Health) -> Vec<String> {
    for (name, trouble) in &health.0 {
        if let Some(first) = &trouble.first_fault {
            let (count, message, command) = (trouble.faults, &first.message, &first.command);
            output::note(format_args!(
                "warning: faults of {name}: {count}. The first, {message}\n  {command}"
            ));
        }
    }
    let usage = health.0.iter().filter_map(|(name, trouble)| {
        Some(format!("In the sandbox, {name} used {}.", trouble.usage?))
    });
    usage.collect()
}

/// Prints the parts that are not empty, with a blank line between each two.
pub(super) fn print_parts(parts: impl IntoIterator<Item = String>) -> anyhow::Result<()> {
    output::print(
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n"),
    )
}
