//! Files of every format version must go on opening, and say what they said.

use std::fs;
use std::path::{Path, PathBuf};

use tankard_engine::Detail;
use tankard_replay::{FORMAT_VERSION, Replay};
use tankard_rules::Frame;

use crate::fidelity::{defence, everything};
use crate::{play, record};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples")
}

/// Totals that move if any part of a replay is read differently, and stay if a type gains a field.
fn totals(replay: &mut Replay) -> String {
    let frames = play(replay).unwrap();
    let total = |name: &str, of: fn(&Frame) -> f64| {
        format!("{name} {:.3}\n", frames.iter().map(of).sum::<f64>() + 0.0)
    };
    [
        format!(
            "seed {}, sides {:?}, hash {}\n",
            replay.info().seed,
            replay.info().sides,
            replay.outcome().unwrap().hash
        ),
        total("ticks", |_| 1.0),
        total("tanks", |f| {
            f.tanks.iter().map(|t| t.position.x + t.gun.to_degrees() + t.energy).sum()
        }),
        total("bullets", |f| f.bullets.iter().map(|bullet| bullet.position.y + bullet.power).sum()),
        total("events", |f| f.events.iter().map(|(_, event)| f64::from(event.priority())).sum()),
        total("scores", |f| f.scores.iter().map(|score| score.total()).sum()),
        total("strokes", |f| f.drawings.iter().map(|canvas| canvas.strokes().len() as f64).sum()),
        total("logs", |f| f.logs.iter().map(|(_, line)| line.len() as f64).sum()),
        total("faults", |f| f.faults.iter().map(|fault| f64::from(fault.tick)).sum()),
        total("outposts", |f| {
            f.outposts.iter().map(|post| f64::from(post.work + post.docked)).sum()
        }),
        total("pickups", |f| f.pickups.iter().map(|pickup| pickup.x).sum()),
        total("missiles", |f| f.missiles.iter().map(|missile| missile.position.x).sum()),
        total("threats", |f| {
            f.skies.iter().flat_map(|sky| &sky.threats).map(|t| t.position.y).sum()
        }),
        total("interceptors", |f| {
            f.skies.iter().flat_map(|sky| &sky.interceptors).map(|i| i.position.x).sum()
        }),
    ]
    .concat()
}

#[test]
fn the_samples_of_every_version_read_as_they_did() {
    for version in 1..=FORMAT_VERSION {
        for name in ["tanks", "defence"] {
            let path = folder().join(format!("{name}-{version}.replay"));
            let expected = fs::read_to_string(path.with_extension("txt")).unwrap();
            let totals = totals(&mut Replay::open(&path).unwrap());
            assert_eq!(totals, expected.replace('\r', ""), "{}", path.display());
        }
    }
}

#[test]
#[ignore = "run it once for a new format version, to add that version's samples"]
fn add_missing_samples() {
    for (name, battle) in [("tanks", everything().rounds(2)), ("defence", defence())] {
        let path = folder().join(format!("{name}-{FORMAT_VERSION}.replay"));
        if !path.exists() {
            fs::write(&path, record(&battle, Detail::ALL).0).unwrap();
            fs::write(path.with_extension("txt"), totals(&mut Replay::open(&path).unwrap()))
                .unwrap();
        }
    }
}
