//! Commands for the authors of bots.

use std::path::{Path, PathBuf};

use clap::CommandFactory;
use serde_json::json;
use tankard_loader::NativeOptions;
use tankard_roster::{KIT, Options};

use crate::{Cli, Global, output};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Make a crate with a bot of your own
    New {
        /// A new or empty folder
        dir: PathBuf,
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

// The flags that say how bots from outside are run.
#[derive(clap::Args)]
pub(crate) struct Hosting {
    /// Build crate folders for a debugger, and let their bots take as long as they like
    #[arg(long, global = true, display_order = 901)]
    debug: bool,
}

impl Hosting {
    pub(crate) fn options(&self) -> Options {
        let debugging = NativeOptions { patience: None, debug: true };
        Options { native: if self.debug { debugging } else { NativeOptions::default() } }
    }
}
