//! Runs the `tankard` command in a scratch folder, and measures the whole process.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::Value;
use tempfile::TempDir;
use wait4::Wait4;

pub(super) struct Tankard {
    program: PathBuf,
    scratch: TempDir,
}

pub(super) struct Measured {
    /// User and system time, on all cores.
    pub(super) seconds: f64,
    pub(super) peak_bytes: u64,
    stdout: Vec<u8>,
}

impl Measured {
    pub(super) fn json(&self) -> Result<Value> {
        Ok(serde_json::from_slice(&self.stdout)?)
    }
}

impl Tankard {
    /// The given program, or else a release build of this checkout's.
    pub(super) fn new(program: Option<&Path>) -> Result<Self> {
        let program = match program {
            Some(program) => program.canonicalize()?,
            None => {
                let build =
                    Command::new(env!("CARGO")).args(["build", "--quiet", "--release"]).status()?;
                ensure!(build.success(), "the command did not build");
                std::env::current_exe()?.with_file_name("tankard")
            }
        };
        Ok(Self { program, scratch: tempfile::tempdir()? })
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub(super) fn run(&self, arguments: &str) -> Result<Measured> {
        let (out, err) = (self.path("stdout"), self.path("stderr"));
        let mut command = Command::new(&self.program);
        command.args(arguments.split_whitespace()).current_dir(self.scratch.path());
        let ended =
            command.stdout(File::create(&out)?).stderr(File::create(&err)?).spawn()?.wait4()?;
        ensure!(ended.status.success(), "{}", fs::read_to_string(err)?.trim_end());
        let seconds = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
        Ok(Measured { seconds, peak_bytes: ended.rusage.maxrss, stdout: fs::read(out)? })
    }

    /// The quickest of three runs, or the only one if that is long.
    pub(super) fn time(&self, arguments: &str) -> Result<Measured> {
        let mut best = self.run(arguments)?;
        for _ in 0..if best.seconds < 2.0 { 2 } else { 0 } {
            best = std::cmp::min_by(best, self.run(arguments)?, |a, b| {
                a.seconds.total_cmp(&b.seconds)
            });
        }
        Ok(best)
    }
}
