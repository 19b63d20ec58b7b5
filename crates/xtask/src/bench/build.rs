//! A clean release build, by the clock.

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

pub(super) fn run() -> Result<()> {
    let (target, start) = (tempfile::tempdir()?, Instant::now());
    let mut cargo = Command::new(env!("CARGO"));
    // A compiler cache would make the build a warm one.
    cargo.args(["build", "--quiet", "--release"]).env("RUSTC_WRAPPER", "");
    ensure!(cargo.env("CARGO_TARGET_DIR", target.path()).status()?.success(), "the build failed");
    println!("A clean `cargo build --release` took {:.0} s", start.elapsed().as_secs_f64());
    Ok(())
}
