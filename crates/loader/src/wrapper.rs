//! The small crate that exports a bot crate's bot, and its build.

use std::env;
use std::fs::{self, File};
use std::path::PathBuf;

use sha2::{Digest, Sha256};
use toml::toml;

use crate::bot_crate::BotCrate;
use crate::{Error, Kit, cargo, files};

/// One way to wrap a bot.
pub(crate) struct Flavour {
    /// Keeps the builds of different flavours apart.
    pub(crate) name: &'static str,
    /// The wrapper's source, in which the bot is called `Exported`.
    pub(crate) source: &'static str,
    /// The triple to build for, if not this machine's.
    pub(crate) target: Option<&'static str>,
    /// Whether the bot's own crate is left unoptimised, with full debugging information.
    pub(crate) debug: bool,
    /// Variables for Cargo's environment.
    pub(crate) env: Vec<(&'static str, String)>,
}

/// A finished build. No other process touches it until this is dropped.
pub(crate) struct Build {
    pub(crate) artifact: PathBuf,
    /// The wrapper's folder.
    pub(crate) folder: PathBuf,
    _lock: File,
}

/// Brings the kit and the wrapper up to date, and builds what has changed.
pub(crate) fn build(bot: &BotCrate, kit: &Kit, flavour: &Flavour) -> Result<Build, Error> {
    if let Some(folder) = bot.kit_folder() {
        kit.fill(folder)?;
    }
    let target = target_folder(bot)?;
    // Two versions of one crate may share a target folder.
    let place = short_hex(Sha256::digest(bot.folder.as_os_str().as_encoded_bytes()));
    let name = format!("{}-{place}", flavour.name);
    let folder = target.join(&name);
    let lock = files::lock(&folder)?;

    let hint = "to name another type, set `bot` under [package.metadata.tankard] in Cargo.toml";
    let source = format!("{}\nuse bot::{} as Exported; // {hint}\n", flavour.source, bot.bot_type);
    files::update(&folder.join("src/lib.rs"), source)?;
    files::update(&folder.join("Cargo.toml"), manifest(&name, bot, flavour))?;
    // The wrapper builds with the versions that the author's own builds use.
    if let Ok(versions) = fs::read(bot.root.join("Cargo.lock"))
        && files::update(&folder.join("Cargo.lock.seed"), &versions)?
    {
        files::update(&folder.join("Cargo.lock"), &versions)?;
    }
    let artifact = cargo::build(&bot.folder, &folder.join("Cargo.toml"), &target, flavour)?;
    Ok(Build { artifact, folder, _lock: lock })
}

/// Where a bot's wrappers are built.
pub(crate) fn target_folder(bot: &BotCrate) -> Result<PathBuf, Error> {
    let target =
        env::var_os("CARGO_TARGET_DIR").map_or_else(|| bot.root.join("target"), PathBuf::from);
    std::path::absolute(target.join("tankard")).map_err(files::at(&target))
}

fn manifest(name: &str, bot: &BotCrate, flavour: &Flavour) -> String {
    let (package, path, api) =
        (bot.package.as_str(), bot.folder.display().to_string(), bot.api.clone());
    let mut manifest = toml! {
        [workspace]

        [package]
        name = name
        edition = "2024"

        [lib]
        crate-type = ["cdylib"]

        [dependencies]
        bot = { package = package, path = path }
        tankard-bot = api

        [profile.release]
    };
    if let Some(patches) = bot.patches.clone() {
        manifest.insert("patch".to_owned(), patches);
    }
    if flavour.debug {
        // A bot's small functions are compiled into the wrapper, so both are slowed down.
        let slow = toml! { opt-level = 0 debug = true };
        let packages = toml::Table::from_iter(
            [package, name].map(|name| (name.to_owned(), slow.clone().into())),
        );
        manifest["profile"]["release"] = toml! { package = packages }.into();
    }
    manifest.to_string()
}

impl Build {
    /// A digest of all that went into the build: the local sources, and the versions of the rest.
    pub(crate) fn source_digest(&self, bot: &BotCrate) -> Result<String, Error> {
        let own_source = self.folder.join("src");
        let mut sources = cargo::sources_of(&self.artifact)?;
        sources.retain(|source| source.is_file() && !source.starts_with(&own_source));
        sources.push(bot.folder.join("Cargo.toml"));
        let digest = |source: &PathBuf| files::read(source).map(Sha256::digest);
        let mut digests = sources.iter().map(digest).collect::<Result<Vec<_>, _>>()?;
        let versions = files::read(&self.folder.join("Cargo.lock"))?;
        let pins = versions.split(|&byte| byte == b'\n');
        digests.extend(
            pins.filter(|line| {
                line.starts_with(b"checksum") || line.starts_with(b"source = \"git")
            })
            .map(Sha256::digest),
        );
        digests.sort_unstable();
        Ok(short_hex(Sha256::digest(digests.concat())))
    }

    /// A copy of the artifact that is named after its contents. The system's loader knows a library
    /// by its path, and would take a new build at an old path for the one that it has.
    pub(crate) fn keepsake(&self) -> Result<PathBuf, Error> {
        let (contents, shelf) = (files::read(&self.artifact)?, self.folder.join("loaded"));
        let path = shelf
            .join(short_hex(Sha256::digest(&contents)))
            .with_extension(env::consts::DLL_EXTENSION);
        if !files::holds(&path, &contents) {
            // A process that is using an older copy keeps it, so this may fail.
            let _ = fs::remove_dir_all(&shelf);
            files::update(&path, contents)?;
        }
        Ok(path)
    }
}

pub(crate) fn short_hex(digest: impl std::fmt::LowerHex) -> String {
    format!("{digest:.16x}")
}
