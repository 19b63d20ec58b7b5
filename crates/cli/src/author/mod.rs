//! Commands for the authors of bots.

mod hosting;

use std::path::{Path, PathBuf};

use clap::CommandFactory;
use serde_json::json;
use tankard_roster::KIT;

pub(crate) use self::hosting::Hosting;
use crate::{Cli, Global, output};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Make a crate with a bot of your own
    New {
        /// A new or empty folder
        dir: PathBuf,
    },
    /// Pack a bot crate into one portable file, which plays in a sandbox
    Pack {
        /// The crate's folder
        dir: PathBuf,
        /// The file to write
        #[arg(long, value_name = "FILE.wasm")]
        out: PathBuf,
    },
    /// Print the script that teaches a shell to complete this command
    Completions {
        /// For example: tankard completions bash > ~/.local/share/bash-completion/completions/tankard
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub(crate) fn run(self, global: &Global) -> anyhow::Result<()> {
        match self {
            Self::New { dir } => new(&dir, global),
            Self::Pack { dir, out } => pack(&dir, &out, global),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "tankard", &mut script);
                output::print(String::from_utf8(script)?.trim_end())
            }
        }
    }
}

fn new(dir: &Path, global: &Global) -> anyhow::Result<()> {
    tankard_loader::create_crate(dir, &KIT)?;
    // A bare name could be taken for a built-in bot.
    let path = if dir.starts_with(".") { dir.to_owned() } else { Path::new(".").join(dir) };
    let path = path.display().to_string();
    if global.json {
        return output::print_json(&json!({ "path": path }));
    }
    let quoted = shlex::try_quote(&path)?;
    output::print(format_args!(
        "Made a bot in {path}; its code is src/lib.rs. Next:\n\n    \
         tankard battle {quoted} walls\n    cd {quoted} && cargo test"
    ))
}

fn pack(dir: &Path, out: &Path, global: &Global) -> anyhow::Result<()> {
    let bytes = tankard_loader::pack(dir, &KIT, out)?;
    let path = out.display().to_string();
    if global.json {
        return output::print_json(&json!({ "path": path, "bytes": bytes }));
    }
    let (quoted, kib) = (shlex::try_quote(&path)?, bytes.div_ceil(1024));
    output::print(format_args!(
        "Packed the bot into {path} ({kib} KiB). Next:\n\n    tankard battle {quoted} walls"
    ))
}
