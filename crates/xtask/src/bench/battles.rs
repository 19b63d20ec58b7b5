//! The headline: ticks in a CPU second, beside Robocode's.

use anyhow::Result;

use super::robocode;
use super::stopwatch::{median, time_once};
use crate::scene;

struct Scene {
    name: &'static str,
    bots: &'static str,
    arena: &'static str,
    rounds: u32,
    /// The like battle in Robocode, as arguments of the timing script.
    peer: Option<&'static str>,
}

const SCENES: &[Scene] = &[
    Scene {
        name: "spinner v walls",
        bots: "spinner walls",
        arena: "classic",
        rounds: 10_000,
        peer: Some("sample.SpinBot sample.Walls"),
    },
    Scene {
        name: "melee of ten",
        bots: scene::MELEE,
        arena: "melee",
        rounds: 1500,
        peer: Some(
            "-r 50 -w 30 -f 1000x1000 \
             sample.SpinBot sample.Walls sample.Crazy sample.Tracker sample.RamFire \
             sample.SpinBot sample.Walls sample.Crazy sample.Tracker sample.RamFire",
        ),
    },
    Scene {
        name: "the two strafers",
        bots: "circle-strafer square-strafer",
        arena: "classic",
        rounds: 1000,
        peer: None,
    },
    Scene {
        name: "surfer v surfer",
        bots: "surfer surfer",
        arena: "classic",
        rounds: 35,
        peer: None,
    },
];

pub(super) fn run(with_peer: bool) -> Result<()> {
    let with_peer = with_peer && robocode::is_installed();
    println!("{:<34}{:>14}{:>10}{:>8}  hash", "Battle", "ticks/CPU s", "Robocode", "ratio");
    for Scene { name, bots, arena, rounds, peer } in SCENES {
        let battle = scene::battle(bots, tankard_roster::arena(arena)?, *rounds)?;
        // The two take turns, since a shared machine's speed drifts.
        let (ratio, (speed, peer, outcome)) = median(|| {
            let peer = peer.filter(|_| with_peer).map(robocode::speed).transpose()?;
            let (seconds, outcome) = time_once(|| Ok(battle.play()))?;
            let speed = outcome.ticks as f64 / seconds;
            Ok((speed / peer.unwrap_or(1.0), (speed, peer, outcome)))
        })?;
        let beside = peer.map_or(String::new(), |peer| format!("{peer:>10.0}{ratio:>7.0}x"));
        println!("{name:<34}{speed:>14.0}{beside:<18}  {}", outcome.hash);
    }
    if !robocode::is_installed() {
        println!("To see Robocode beside these, install Debian's `robocode` and a JDK.");
    }
    Ok(())
}
