//! Battles whose hashes must be the same on every machine and in every build profile.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::{own_path, scene};

/// Each line is a hash, an arena, a number of rounds and the sides.
const FILE: &str = "data/hashes.txt";

pub(crate) fn check() -> Result<()> {
    for pinned in fs::read_to_string(own_path(FILE))?.lines() {
        let played = replay(pinned)?;
        ensure!(
            played == pinned,
            "play has changed; if that was meant, run `cargo xtask bless`\npinned: {pinned}\nplayed: {played}"
        );
    }
    Ok(())
}

pub(crate) fn bless() -> Result<()> {
    let pinned = fs::read_to_string(own_path(FILE))?;
    let played = pinned.lines().map(|line| Ok(replay(line)? + "\n")).collect::<Result<String>>()?;
    Ok(fs::write(own_path(FILE), played)?)
}

/// The line with the hash that its battle has now.
fn replay(line: &str) -> Result<String> {
    let fields: Vec<_> = line.splitn(4, ' ').collect();
    let [_, arena, rounds, bots] =
        fields.try_into().ok().with_context(|| format!("bad line `{line}`"))?;
    let hash = scene::battle(bots, tankard_roster::arena(arena)?, rounds.parse()?)?.play().hash;
    Ok(format!("{hash} {arena} {rounds} {bots}"))
}

#[test]
fn the_pinned_battles_play_as_they_did() -> Result<()> {
    check()
}
