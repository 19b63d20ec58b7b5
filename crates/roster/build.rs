//! Embeds the sources that bot crates depend on, since they are on no registry.
//!
//! Each crate of the kit has a `links` key and reports its folder, which holds however Cargo came by
//! it: from the workspace, a git checkout or a package.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use sha2::{Digest, Sha256};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let roots = env::vars_os().filter_map(|(key, root)| {
        let name = key.to_str()?.strip_prefix("DEP_TANKARD_")?.strip_suffix("_ROOT")?;
        Some((name.to_lowercase(), PathBuf::from(root)))
    });
    let (mut crates, mut digest) = (String::new(), Sha256::new());
    for (name, root) in BTreeMap::from_iter(roots) {
        println!("cargo::rerun-if-changed={}", root.join("src").display());
        let mut files = String::new();
        for path in files_below(&root, "src")?.into_iter().chain(data_files(&root)?) {
            println!("cargo::rerun-if-changed={}", root.join(&path).display());
            digest.update(fs::read(root.join(&path))?);
            write!(files, "({path:?}, include_bytes!({:?})),", root.join(&path))?;
        }
        let manifest = root.join("Cargo.toml");
        write!(
            crates,
            "KitCrate {{ name: {name:?}, manifest: include_str!({manifest:?}), files: &[{files}] }},"
        )?;
    }
    // Packaging writes out what a manifest inherits, and keeps the original under this name.
    let own = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let workspace = if own.join("Cargo.toml.orig").exists() {
        "\"\"".to_owned()
    } else {
        format!("include_str!({:?})", own.join("../../Cargo.toml"))
    };
    let kit = format!(
        "Kit {{ crates: &[{crates}], workspace: {workspace}, digest: \"{:.16x}\" }}",
        digest.finalize()
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("kit.rs"), kit)?)
}

/// Sorted, with forward slashes, and without what editors leave behind.
fn files_below(root: &Path, folder: &str) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(root.join(folder))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let path = format!("{folder}/{name}");
        if root.join(&path).is_dir() {
            files.extend(files_below(root, &path)?);
        } else if !name.starts_with('.') && !name.ends_with('~') {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

/// What a crate includes from beside its manifest, such as a model.
fn data_files(root: &Path) -> io::Result<Vec<String>> {
    let names =
        fs::read_dir(root)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| name.ends_with(".txt"));
    names.sort();
    Ok(names)
}
