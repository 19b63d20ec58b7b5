//! The other commands, each on a small and a large input.

use anyhow::Result;
use tankard_replay::Replay;

use super::command::{Measured, Tankard};
use super::stopwatch::time;

pub(super) fn replays(tankard: &Tankard) -> Result<()> {
    heading("Replays");
    for (bots, rounds) in
        [("spinner walls", 1000), ("circle-strafer square-strafer", 1000), ("tracker wanderer", 35)]
    {
        let battle = format!("battle {bots} --rounds {rounds} --seed 1");
        let plain = tankard.time(&battle)?.seconds;
        let recorded = tankard.time(&format!("{battle} --record a.replay"))?;
        row(
            &format!("record {bots}, {rounds} rounds"),
            &recorded,
            &format!("{:.1}x unrecorded", recorded.seconds / plain),
        );
        let (seconds, ()) = time(|| {
            let mut replay = Replay::open(tankard.path("a.replay"))?;
            Ok(replay.frame(rounds, replay.last_tick(rounds)?).map(drop)?)
        })?;
        println!("{:<56}{:>10.1}", "  open, and seek to the last tick", 1e3 * seconds);
        for command in
            ["shots a.replay", "render a.replay --out a.png", "render a.replay --out a.gif"]
        {
            row(&format!("  {command}"), &tankard.time(command)?, "");
        }
    }
    Ok(())
}

pub(super) fn lab(tankard: &Tankard) -> Result<()> {
    heading("Lab");
    for battles in [1000, 1_000_000] {
        // The shortest battles there are, so that the cost is the tournament's own.
        let tournament = format!(
            "tournament tracker duck --rounds 1 --battles {battles} --seed 1 --out {battles}.jsonl"
        );
        row(&format!("tournament of {battles} one-round battles"), &tankard.run(&tournament)?, "");
        row("  report", &tankard.time(&format!("report {battles}.jsonl"))?, "");
    }
    for command in [
        "tune gunner:lead=0.3 --param lead --against walls",
        "tune square-strafer --against sparring --budget 3000",
    ] {
        let tuned = tankard.run(&format!("{command} --seed 1 --json"))?;
        row(command, &tuned, &format!("{} battles", tuned.json()?["battles"]));
    }
    for command in ["train --generations 5 --launches 1000", "train"] {
        row(command, &tankard.run(&format!("{command} --seed 1"))?, "");
    }
    Ok(())
}

fn heading(title: &str) {
    println!("{title:<56}{:>10}{:>10}", "CPU ms", "peak MiB");
}

fn row(name: &str, measured: &Measured, note: &str) {
    let mib = measured.peak_bytes as f64 / f64::from(1 << 20);
    println!("{name:<56}{:>10.1}{mib:>10.1}  {note}", 1e3 * measured.seconds);
}
