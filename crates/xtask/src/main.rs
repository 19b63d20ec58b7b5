//! The project's chores. Run them as `cargo xtask COMMAND`.

#[cfg(test)]
mod allocations;
mod bench;
mod conformance;
mod pinned;
mod scene;

use std::path::{Path, PathBuf};

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check the physics against recorded Robocode battles, and the solvers against vectors
    Conformance {
        /// Files ending in .jsonl or .jsonl.zst, or folders of them
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
    /// Time whole scenes, beside Debian's Robocode where it is installed
    Bench(bench::Args),
    /// Refresh the pinned hashes, after a change that is meant to alter play
    Bless {
        /// Change nothing, and fail if a hash differs
        #[arg(long)]
        check: bool,
    },
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Conformance { paths } => conformance::run(&paths),
        Task::Bench(args) => args.run(),
        Task::Bless { check: true } => pinned::check(),
        Task::Bless { check: false } => pinned::bless(),
    }
}

/// A file or folder of this crate.
fn own_path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}
