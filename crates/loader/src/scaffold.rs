//! A new bot crate.

use std::fs;
use std::path::Path;

use heck::ToKebabCase;

use crate::bot_crate::Manifest;
use crate::{Error, Kit, files, kit};

/// Words that cannot name a crate, or that name one which it needs.
const RESERVED: &str = "abstract alloc as async await become box break const continue core crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv proc-macro \
    pub ref return self static std struct super tankard test trait true try type typeof unsafe unsized use \
    virtual where while yield";

/// Makes a crate with a bot and a scenario test in `folder`, which is new or empty.
///
/// If a workspace above lists it as a member, it shares that workspace's kit. Otherwise it stands
/// alone, and no other file is changed.
pub fn create_crate(folder: &Path, kit: &Kit) -> Result<(), Error> {
    fs::create_dir_all(folder).map_err(files::at(folder))?;
    if fs::read_dir(folder).map_err(files::at(folder))?.next().is_some() {
        return Err(Error::NotEmpty(folder.to_owned()));
    }
    let folder = folder.canonicalize().map_err(files::at(folder))?;
    let package = package_name(&folder.file_name().unwrap_or_default().to_string_lossy());

    let workspace = Manifest::workspace_over(&folder);
    let is_member = |workspace: &&Manifest| {
        workspace.lists("members", &folder) && !workspace.lists("exclude", &folder)
    };
    let root = workspace.as_ref().filter(is_member).map_or(&folder, |workspace| &workspace.folder);
    let kit_path =
        "../".repeat(folder.components().count() - root.components().count()) + kit::FOLDER;
    let mut manifest = include_str!("../template/manifest.toml").replace("PACKAGE_NAME", &package);
    // Two packages of one name cannot share a workspace, as in a checkout of Tankard itself.
    let inherits = workspace.as_ref().filter(is_member).is_some_and(Manifest::provides_api);
    if inherits {
        manifest = manifest.lines().filter_map(inherited).collect();
    }
    manifest = manifest.replace("KIT_PATH", &kit_path);
    if workspace.is_some() && *root == folder {
        manifest += "\n# This crate is no part of the workspace above it.\n[workspace]\n";
    }
    let scenario =
        include_str!("../template/scenario.rs").replace("CRATE_NAME", &package.replace('-', "_"));

    files::update(&folder.join("Cargo.toml"), manifest)?;
    files::update(&folder.join("src/lib.rs"), include_str!("../template/lib.rs"))?;
    files::update(&folder.join("tests/scenario.rs"), scenario)?;
    files::update(&folder.join(".gitignore"), format!("/target\n/{}\n", kit::FOLDER))?;
    if inherits { Ok(()) } else { kit.fill(&root.join(kit::FOLDER)) }
}

/// A line of the manifest, with any dependency on the kit taken from the workspace instead. One that
/// says anything else of the kit is left out.
fn inherited(line: &str) -> Option<String> {
    match line.split_once(" = { path = \"KIT_PATH") {
        Some((name, _)) => Some(format!("{name}.workspace = true\n")),
        None => (!line.contains("KIT_PATH")).then(|| format!("{line}\n")),
    }
}

fn package_name(folder: &str) -> String {
    let name = folder.replace(|c: char| !c.is_ascii(), " ").to_kebab_case();
    let usable = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && !name.starts_with("tankard-")
        && !RESERVED.split_whitespace().any(|word| word == name);
    if usable { name } else { format!("bot-{name}").trim_end_matches('-').to_owned() }
}

#[test]
fn any_folder_gives_a_name_that_cargo_takes() {
    let names = ["My Bot", "r2d2", "3po", "loop", "tankard-bot", "戦車"].map(package_name);
    assert_eq!(names, ["my-bot", "r2d2", "bot-3po", "bot-loop", "bot-tankard-bot", "bot"]);
}
