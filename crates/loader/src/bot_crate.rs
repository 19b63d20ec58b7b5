//! What the loader needs to know of a bot crate. It reads the manifests itself, since Cargo cannot
//! until the kit is in place.

use std::path::{Path, PathBuf};
use std::{fs, io};

use toml::{Table, Value};

use crate::{Error, files, kit};

const API_PACKAGE: &str = "tankard-bot";

pub(crate) struct Manifest {
    pub(crate) folder: PathBuf,
    table: Table,
}

impl Manifest {
    fn read(folder: &Path) -> Result<Self, Error> {
        let path = folder.join("Cargo.toml");
        let table = fs::read_to_string(&path).map_err(files::at(&path))?.parse::<Table>();
        let table =
            table.map_err(|error| Error::BadManifest { path, problem: error.to_string() })?;
        Ok(Self { folder: folder.to_owned(), table })
    }

    /// The nearest workspace at or above `folder`.
    pub(crate) fn workspace_over(folder: &Path) -> Option<Self> {
        let mut manifests = folder.ancestors().filter_map(|above| Self::read(above).ok());
        manifests.find(|manifest| manifest.table.contains_key("workspace"))
    }

    /// Whether this workspace's `members` or `exclude` has a pattern for `folder`.
    pub(crate) fn lists(&self, list: &str, folder: &Path) -> bool {
        let patterns =
            self.get(&["workspace", list]).and_then(Value::as_array).into_iter().flatten();
        let mut patterns = patterns.filter_map(|pattern| {
            glob::Pattern::new(pattern.as_str()?.trim_start_matches("./").trim_end_matches('/'))
                .ok()
        });
        let options =
            glob::MatchOptions { require_literal_separator: true, ..glob::MatchOptions::new() };
        let inside = folder.strip_prefix(&self.folder);
        inside
            .is_ok_and(|inside| patterns.any(|pattern| pattern.matches_path_with(inside, options)))
    }

    /// Whether this workspace has the API from somewhere other than a kit.
    pub(crate) fn provides_api(&self) -> bool {
        self.get(&["workspace", "dependencies", API_PACKAGE])
            .is_some_and(|api| kit_folder_of(api).is_none())
    }

    fn get(&self, keys: &[&str]) -> Option<&Value> {
        keys[1..].iter().try_fold(self.table.get(keys[0])?, |value, key| value.get(key))
    }

    /// A value with every `path` in it made absolute.
    fn anchored(&self, keys: &[&str]) -> Option<Value> {
        fn anchor(value: &mut Value, folder: &Path) {
            for (key, value) in value.as_table_mut().into_iter().flat_map(Table::iter_mut) {
                match value {
                    Value::String(path) if key == "path" => {
                        *path = folder.join(&*path).display().to_string()
                    }
                    _ => anchor(value, folder),
                }
            }
        }
        let mut value = self.get(keys)?.clone();
        anchor(&mut value, &self.folder);
        Some(value)
    }

    fn flaw(&self, problem: &str) -> Error {
        Error::BadManifest { path: self.folder.join("Cargo.toml"), problem: problem.to_owned() }
    }
}

pub(crate) struct BotCrate {
    pub(crate) folder: PathBuf,
    /// The folder of its workspace, or its own.
    pub(crate) root: PathBuf,
    pub(crate) package: String,
    /// The path, within the crate, of the type that implements `Bot`.
    pub(crate) bot_type: String,
    /// Its dependency on `tankard-bot`.
    pub(crate) api: Value,
    /// Its workspace's `[patch]` tables.
    pub(crate) patches: Option<Value>,
}

impl BotCrate {
    pub(crate) fn read(given: &Path) -> Result<Self, Error> {
        let folder = given.canonicalize().map_err(files::at(given))?;
        let own = Manifest::read(&folder).map_err(|error| match error {
            Error::File { cause, .. }
                if matches!(
                    cause.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                Error::NotACrate(given.to_owned())
            }
            other => other,
        })?;
        let workspace = Manifest::workspace_over(&folder)
            .filter(|workspace| !workspace.lists("exclude", &folder));
        let root = workspace.as_ref().unwrap_or(&own);

        let package = own.get(&["package", "name"]).and_then(Value::as_str);
        let package = package
            .ok_or_else(|| own.flaw("this is a workspace; give the folder of one bot in it"))?;
        let api = match own.anchored(&["dependencies", API_PACKAGE]) {
            Some(api) if api.get("workspace").is_some() => {
                root.anchored(&["workspace", "dependencies", API_PACKAGE])
            }
            api => api,
        };
        let missing =
            "a bot needs `tankard-bot = { path = \".tankard/bot\" }` in its [dependencies]";
        let bot_type = match own.get(&["package", "metadata", "tankard", "bot"]) {
            None => type_named_after(package),
            Some(Value::String(path))
                if path.chars().all(|c| c.is_alphanumeric() || "_:".contains(c)) =>
            {
                path.clone()
            }
            Some(_) => {
                return Err(own.flaw("`bot` must name a public type, as in `bot = \"MyBot\"`"));
            }
        };
        Ok(Self {
            root: root.folder.clone(),
            package: package.to_owned(),
            api: api.ok_or_else(|| own.flaw(missing))?,
            patches: root.anchored(&["patch"]),
            bot_type,
            folder,
        })
    }

    /// The kit that it depends on, unless it takes the API from somewhere else.
    pub(crate) fn kit_folder(&self) -> Option<&Path> {
        kit_folder_of(&self.api)
    }

    pub(crate) fn short_name(&self) -> &str {
        without_prefix(&self.package)
    }
}

fn kit_folder_of(api: &Value) -> Option<&Path> {
    Path::new(api.get("path")?.as_str()?).parent().filter(|folder| folder.ends_with(kit::FOLDER))
}

fn without_prefix(package: &str) -> &str {
    package.strip_prefix("tankard-").unwrap_or(package)
}

fn type_named_after(package: &str) -> String {
    heck::AsUpperCamelCase(without_prefix(package)).to_string()
}
