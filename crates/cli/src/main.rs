//! The `tankard` command: arguments and wording. The logic is in the libraries.

mod author;
mod battle;
mod catalogue;
mod files;
mod lab;
mod output;
mod play;
mod replays;
mod scores;
mod train;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tankard_roster::Roster;

/// Tank battles by Robocode's rules: write a bot, run matches, watch replays, tune a gun.
#[derive(Parser)]
#[command(
    name = "tankard",
    version,
    after_help = "Try: tankard battle circle-strafer square-strafer"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object instead of tables
    #[arg(long, global = true, display_order = 900)]
    json: bool,
    #[command(flatten)]
    hosting: author::Hosting,
}

#[derive(Subcommand)]
enum Command {
    /// Play one battle and print the scores
    Battle(battle::Args),
    #[command(flatten)]
    Catalogue(catalogue::Command),
    #[command(flatten)]
    Author(author::Command),
    #[command(flatten)]
    Replays(replays::Command),
    #[command(flatten)]
    Lab(lab::Command),
    /// Evolve the network that steers interceptors in the defence arena
    Train(train::Args),
}

/// What every command can use.
struct Global {
    json: bool,
    roster: Roster,
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> anyhow::Result<()> {
    if cli.json {
        output::reserve_stdout()?;
    }
    let global = Global { json: cli.json, roster: Roster::new(cli.hosting.options()) };
    match cli.command {
        Command::Battle(args) => args.run(&global),
        Command::Catalogue(command) => command.run(&global),
        Command::Author(command) => command.run(&global),
        Command::Replays(command) => command.run(&global),
        Command::Lab(command) => command.run(&global),
        Command::Train(args) => args.run(&global),
    }
}
