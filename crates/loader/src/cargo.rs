//! Runs Cargo.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::wrapper::Flavour;
use crate::{Error, files};

/// Builds a manifest's `cdylib` in release, and returns its path. Cargo runs in `home`, so that the
/// configuration and toolchain there apply, and its messages go to stderr as they are.
pub(crate) fn build(
    home: &Path,
    manifest: &Path,
    target_folder: &Path,
    flavour: &Flavour,
) -> Result<PathBuf, Error> {
    let output = Command::new("cargo")
        .current_dir(home)
        .args(["build", "--release", "--message-format=json-render-diagnostics"])
        .args(flavour.target.map(|triple| format!("--target={triple}")))
        .arg("--manifest-path")
        .arg(manifest)
        .arg("--target-dir")
        .arg(target_folder)
        // A panic must unwind for its bot alone to pay for it.
        .env("CARGO_PROFILE_RELEASE_PANIC", "unwind")
        .envs(flavour.env.iter().cloned())
        .stderr(Stdio::inherit())
        .output()
        .map_err(Error::NoCargo)?;
    let messages = output.stdout.split(|&byte| byte == b'\n');
    // The wrapper depends on all the rest, so it is built last.
    let mut artifacts = messages.rev().filter_map(|line| {
        let message: Value = serde_json::from_slice(line).ok()?;
        let is_wrapper = Path::new(message["manifest_path"].as_str()?) == manifest;
        message["filenames"][0].as_str().filter(|_| is_wrapper).map(PathBuf::from)
    });
    artifacts
        .next()
        .filter(|_| output.status.success())
        .ok_or_else(|| Error::BuildFailed(home.to_owned()))
}

/// The local files that an artifact was built from, by the makefile rule that Cargo leaves beside it.
pub(crate) fn sources_of(artifact: &Path) -> Result<Vec<PathBuf>, Error> {
    let path = artifact.with_extension("d");
    let rule = fs::read_to_string(&path).map_err(files::at(&path))?.replace("\\ ", "\0");
    Ok(rule.trim_end().split(' ').skip(1).map(|source| source.replace('\0', " ").into()).collect())
}
