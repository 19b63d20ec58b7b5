//! The same battles through the library, the command, loaded crates and the sandbox.

use std::fs;

use anyhow::{Result, ensure};

use super::command::Tankard;
use super::stopwatch::time;
use crate::scene;

/// A built-in bot's name, crate and type.
type Bot = (&'static str, &'static str, &'static str);

const DUELS: [([Bot; 2], [u32; 2]); 2] = [
    ([("spinner", "sparring", "Spinner"), ("walls", "sparring", "Walls")], [35, 10_000]),
    ([("surfer", "surfer", "Surfer"), ("guesser", "guesser", "Guesser")], [1, 100]),
];

pub(super) fn run(tankard: &Tankard) -> Result<()> {
    fs::write(
        tankard.path("Cargo.toml"),
        "[workspace]\nmembers = [\"bots/*\"]\nresolver = \"3\"\n",
    )?;
    println!("{:<48}{:>10}{:>14}{:>10}", "Interface", "CPU ms", "ticks/CPU s", "of linked");
    for (bots, lengths) in DUELS {
        bots.iter().try_for_each(|&bot| make_crate(tankard, bot))?;
        let sides = |pattern: &str| bots.map(|(name, ..)| pattern.replace('*', name)).join(" ");
        let mut routes = vec![("command", sides("*")), ("crates", sides("./bots/*"))];
        let pack = |&(name, ..): &Bot| {
            tankard.run(&format!("pack ./bots/{name} --out {name}.wasm")).map(drop)
        };
        match bots
            .iter()
            .try_for_each(pack)
            .and_then(|()| tankard.run(&format!("bots {}.wasm", bots[0].0)))
        {
            Ok(_) => routes.push(("sandbox", sides("*.wasm"))),
            Err(error) => println!("No sandbox: {error}"),
        }
        for rounds in lengths {
            let battle = scene::battle(&sides("*"), tankard_roster::arena("classic")?, rounds)?;
            let (linked, outcome) = time(|| Ok(battle.play()))?;
            let row = |route: &str, seconds: f64| {
                let name = format!("{}, {rounds} rounds, {route}", sides("*"));
                let speed = outcome.ticks as f64 / seconds;
                println!(
                    "{name:<48}{:>10.1}{speed:>14.0}{:>9.0}%",
                    1e3 * seconds,
                    100.0 * linked / seconds
                );
            };
            row("library", linked);
            for (route, sides) in &routes {
                let arguments = format!("battle {sides} --rounds {rounds} --seed 1 --json");
                // The first run builds or compiles the bots.
                let hash = &tankard.run(&arguments)?.json()?["hash"];
                ensure!(*hash == outcome.hash.to_string(), "`{arguments}` played another battle");
                row(route, tankard.time(&arguments)?.seconds);
            }
        }
    }
    Ok(())
}

/// A crate that holds nothing but a built-in bot.
fn make_crate(tankard: &Tankard, (name, package, bot_type): Bot) -> Result<()> {
    tankard.run(&format!("new bots/{name}"))?;
    let folder = tankard.path("bots").join(name);
    let dependency =
        format!("[dependencies]\ntankard-{package} = {{ path = \"../../.tankard/{package}\" }}");
    let manifest =
        fs::read_to_string(folder.join("Cargo.toml"))?.replace("[dependencies]", &dependency);
    fs::write(folder.join("Cargo.toml"), manifest)?;
    Ok(fs::write(
        folder.join("src/lib.rs"),
        format!("pub use tankard_{package}::{bot_type} as MyBot;\n"),
    )?)
}
