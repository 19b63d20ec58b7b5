//! Bots that run as native code in this process.

#![expect(unsafe_code, reason = "this is where bots are loaded")]

mod library;
#[cfg(unix)]
mod unix;
mod watch;

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use self::library::NativeFactory;
use crate::bot_crate::BotCrate;
use crate::wrapper::{self, Flavour};
use crate::{Error, Kit, Loaded};

/// How a crate's bot is built and watched.
#[derive(Clone, Copy, Debug)]
pub struct NativeOptions {
    /// Native code cannot be interrupted. A bot that spends this long in one call ends the whole
    /// process, with a report on stderr.
    pub patience: Option<Duration>,
    /// Builds the bot's own code unoptimised and with debugging information.
    pub debug: bool,
}

impl Default for NativeOptions {
    fn default() -> Self {
        Self { patience: Some(Duration::from_secs(9)), debug: false }
    }
}

/// Builds the crate in `folder` if it has changed, and loads its bot. Cargo reports on stderr.
///
/// On Unix, a bot that overflows its stack, aborts or exits is named on stderr as the process ends.
pub fn load_crate(folder: &Path, kit: &Kit, options: NativeOptions) -> Result<Loaded, Error> {
    let bot = BotCrate::read(folder)?;
    let name = if options.debug { "debug" } else { "native" };
    let flavour = Flavour {
        name,
        source: include_str!("../../template/native.rs"),
        target: None,
        debug: options.debug,
        env: Vec::new(),
    };
    let build = wrapper::build(&bot, kit, &flavour)?;
    let factory = NativeFactory::load(&build.keepsake()?, folder, options.patience)?;
    #[cfg(unix)]
    unix::report_crashes();
    Ok(Loaded {
        name: bot.short_name().to_owned(),
        digest: build.source_digest(&bot)?,
        factory: Arc::new(factory),
    })
}

/// Sends all that is printed on stdout from now on to stderr, and returns the real stdout. A bot's
/// `println!` then cannot get into a result. Only Unix can do this; elsewhere it returns `None`.
pub fn divert_stdout() -> io::Result<Option<File>> {
    cfg_select! {
        unix => unix::divert_stdout().map(Some),
        _ => Ok(None),
    }
}
