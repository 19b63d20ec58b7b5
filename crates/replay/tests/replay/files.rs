//! Recordings on the disk.

use std::fs;
use std::path::Path;

use tankard_engine::Detail;
use tankard_replay::{Recorder, Replay, ReplayError};
use tankard_rules::Arena;
use tankard_sparring::{Spinner, Walls};

use crate::duel;

fn record_to(path: &Path, finish: bool) {
    let mut run = duel::<Spinner, Walls>(Arena::default(), 2).start(Detail::ALL);
    let mut recorder = Recorder::create(path, &run.info()).unwrap();
    while let Some(frame) = run.next_frame() {
        recorder.push(frame).unwrap();
    }
    if finish {
        recorder.finish(&run.outcome()).unwrap();
    }
}

#[test]
fn only_a_finished_recording_replaces_an_earlier_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("duel.replay");
    fs::write(&path, "earlier").unwrap();
    record_to(&path, false);
    assert_eq!(fs::read_to_string(&path).unwrap(), "earlier");
    record_to(&path, true);
    assert_eq!(Replay::open(&path).unwrap().rounds(), 2);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn recording_through_a_link_keeps_the_link() {
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    fs::write(&file, "earlier").unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    record_to(&link, true);
    assert!(link.is_symlink() && Replay::open(&file).is_ok());
}

#[test]
fn a_frame_out_of_turn_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let mut run = duel::<Spinner, Walls>(Arena::default(), 1).start(Detail::ALL);
    let mut recorder = Recorder::create(folder.path().join("duel.replay"), &run.info()).unwrap();
    run.next_frame();
    assert!(matches!(
        recorder.push(run.next_frame().unwrap()),
        Err(ReplayError::Misfit { round: 1, tick: 1 })
    ));
}
