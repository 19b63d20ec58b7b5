//! Times Debian's Robocode.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::own_path;

pub(super) fn is_installed() -> bool {
    Path::new("/usr/share/java/robocode.jar").exists()
}

/// Its turns in a CPU second, for these arguments of the timing script.
pub(super) fn speed(arguments: &str) -> Result<f64> {
    let script = own_path("robocode/timing/bench.sh");
    let output = Command::new("bash").arg(script).args(arguments.split_whitespace()).output()?;
    ensure!(
        output.status.success(),
        "Robocode failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    let report: Value = serde_json::from_slice(&output.stdout)?;
    ensure!(report["errors"] == 0, "Robocode reported errors: {report}");
    report["turns_per_cpu_second"].as_f64().context("Robocode reported no speed")
}
