//! The sources that a bot crate depends on. They are on no registry, so the command carries them.

use std::fs;
use std::path::{Path, PathBuf};

use toml::{Table, Value, toml};

use crate::{Error, files};

/// The folder, in a crate or its workspace, that holds the kit.
pub(crate) const FOLDER: &str = ".tankard";

/// The API, the engine for scenario tests, and the built-in bots, as source.
#[derive(Clone, Copy, Debug)]
pub struct Kit {
    /// The crates.
    pub crates: &'static [KitCrate],
    /// The manifest of the workspace that they inherit from. Empty if they were packaged.
    pub workspace: &'static str,
    /// A digest of their files.
    pub digest: &'static str,
}

/// One crate of the [`Kit`].
#[derive(Clone, Copy, Debug)]
pub struct KitCrate {
    /// The package's name without `tankard-`.
    pub name: &'static str,
    /// Its `Cargo.toml`.
    pub manifest: &'static str,
    /// The path and contents of each file that it is built from.
    pub files: &'static [(&'static str, &'static [u8])],
}

impl Kit {
    /// Makes `folder` hold this kit. What is current already is left untouched.
    pub(crate) fn fill(&self, folder: &Path) -> Result<(), Error> {
        let _lock = files::lock(folder)?;
        files::update(
            &folder.join(".gitignore"),
            "# The `tankard` command fills this folder. Edits are lost.\n*\n",
        )?;
        files::update(&folder.join("rustfmt.toml"), "disable_all_formatting = true\n")?;
        let workspace: Table = self.workspace.parse().expect("Cargo has read this manifest");
        for member in self.crates {
            let (root, manifest) =
                (folder.join(member.name), member.standalone_manifest(&workspace));
            let sources = member.files.iter().copied().chain([("Cargo.toml", manifest.as_bytes())]);
            let sources: Vec<(PathBuf, _)> =
                sources.map(|(path, contents)| (root.join(path), contents)).collect();
            if sources.iter().all(|(path, contents)| files::holds(path, contents)) {
                continue;
            }
            // A module of another release could clash with this one's.
            if root.exists() {
                fs::remove_dir_all(&root).map_err(files::at(&root))?;
            }
            sources
                .iter()
                .try_for_each(|(path, contents)| files::update(path, contents).map(drop))?;
        }
        Ok(())
    }
}

impl KitCrate {
    /// A manifest that needs no workspace, and finds the other crates beside it.
    fn standalone_manifest(&self, workspace: &Table) -> String {
        let original: Table = self.manifest.parse().expect("Cargo has read this manifest");
        let inherit = |section: &str, key: &str, value: &Value| match value.get("workspace") {
            Some(_) => workspace["workspace"][section][key].clone(),
            None => value.clone(),
        };
        let dependency = |(name, spec): (&String, &Value)| {
            let spec = match name.strip_prefix("tankard-").map(|sibling| format!("../{sibling}")) {
                Some(path) => toml! { path = path }.into(),
                None => inherit("dependencies", name, spec),
            };
            (name.clone(), spec)
        };
        let dependencies =
            original.get("dependencies").and_then(Value::as_table).into_iter().flatten();
        let dependencies: Table = dependencies.map(dependency).collect();
        let [name, version, edition, license] = ["name", "version", "edition", "license"]
            .map(|key| inherit("package", key, &original["package"][key]));
        let manifest = toml! {
            dependencies = dependencies

            [package]
            name = name
            version = version
            edition = edition
            license = license
            publish = false

            // In a workspace these crates become members, and their tests are not its business.
            [lib]
            test = false
            doctest = false
            bench = false
        };
        manifest.to_string()
    }
}
