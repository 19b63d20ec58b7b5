//! Builds a bot crate into one portable file.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{MAX_FILE_MIB, MIB, TARGET, is_packed};
use crate::bot_crate::BotCrate;
use crate::wrapper::{self, Flavour};
use crate::{Error, Kit, files};

/// Builds the crate in `folder` as WebAssembly, writes it to `out`, and returns its size in bytes.
/// Cargo reports on stderr.
pub fn pack(folder: &Path, kit: &Kit, out: &Path) -> Result<usize, Error> {
    if !is_packed(out) {
        return Err(Error::NotWasmName(out.to_owned()));
    }
    let bot = BotCrate::read(folder)?;
    let flavour = Flavour {
        name: "wasm",
        source: include_str!("../../template/wasm.rs"),
        target: Some(TARGET),
        debug: false,
        env: vec![
            // These replace the author's own flags, which are meant for this machine.
            ("CARGO_ENCODED_RUSTFLAGS", path_disguises(&bot)?.join("\x1f")),
            ("CARGO_PROFILE_RELEASE_STRIP", "true".to_owned()),
            ("CARGO_PROFILE_RELEASE_LTO", "true".to_owned()),
            ("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "1".to_owned()),
        ],
    };
    let build = wrapper::build(&bot, kit, &flavour)?;
    let module = files::read(&build.artifact)?;
    if module.len() > MAX_FILE_MIB * MIB {
        return Err(Error::TooLarge(folder.to_owned()));
    }
    files::update(out, &module)?;
    Ok(module.len())
}

/// Compiler flags that keep this machine's folders out of the places that panics name. The bot's
/// own files are named from its workspace, as in `src/lib.rs`.
fn path_disguises(bot: &BotCrate) -> Result<Vec<String>, Error> {
    let above = bot.root.ancestors().filter(|folder| folder.parent().is_some());
    let mut disguises: Vec<_> =
        above.enumerate().map(|(steps, folder)| (folder.to_owned(), "../".repeat(steps))).collect();
    let elsewhere = [
        (
            env::home_dir().filter(|home| home.parent().is_some() && !bot.root.starts_with(home)),
            "~",
        ),
        (env::var_os("CARGO_HOME").map(PathBuf::from), ".cargo"),
        (Some(toolchain_with_target(&bot.folder)?), "rust"),
        (Some(wrapper::target_folder(bot)?), "target"),
    ];
    disguises.extend(elsewhere.into_iter().filter_map(|(path, name)| Some((path?, name.into()))));
    // The last flag that fits a path is the one that counts.
    disguises.sort_by_key(|(folder, _)| folder.components().count());
    let flag = |(folder, name): &(PathBuf, String)| {
        format!("--remap-path-prefix={}={name}", folder.display())
    };
    Ok(disguises.iter().map(flag).collect())
}

/// The folder of the toolchain that Cargo uses in `folder`.
fn toolchain_with_target(folder: &Path) -> Result<PathBuf, Error> {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let output = Command::new(rustc).current_dir(folder).args(["--print", "sysroot"]).output();
    let output = output.map_err(Error::NoCargo)?;
    let toolchain = PathBuf::from(String::from_utf8_lossy(&output.stdout).trim_end());
    let has_target = toolchain.join("lib/rustlib").join(TARGET).is_dir();
    has_target.then_some(toolchain).ok_or(Error::NoWasmTarget)
}
