//! Parameters from the command line and from files.

use std::collections::BTreeMap;
use std::path::Path;

use tankard_bot::{ParamKind, Value};
use tankard_engine::Entrant;
use toml::Spanned;

use crate::document::read_limited;
use crate::{Document, Error};

/// The largest file that can be the value of a parameter.
const MAX_FILE_BYTES: u64 = 16 << 20;

/// The TOML that `bot@file.toml` reads back as this bot's parameters. A file parameter is written
/// with its absolute path, so that the text can be saved anywhere.
pub fn parameter_file(entrant: &Entrant) -> String {
    let line = |(name, value): (&str, Value)| {
        let whole =
            entrant.param(name).is_ok_and(|param| matches!(param.kind, ParamKind::Whole { .. }));
        let value = match value {
            Value::Number(number) if whole => toml::Value::Integer(number as i64),
            Value::Number(number) => toml::Value::Float(number),
            Value::Choice(word) => toml::Value::String(word),
            Value::File { path, .. } => toml::Value::String(
                std::path::absolute(&path).map_or(path, |path| path.display().to_string()),
            ),
        };
        toml::Table::from_iter([(name.to_owned(), value)]).to_string()
    };
    entrant.values().map(line).collect()
}

/// Sets one parameter from its text. A file is looked for from `folder`.
pub(crate) fn set(
    entrant: Entrant,
    name: &str,
    text: &str,
    folder: &Path,
) -> Result<Entrant, Error> {
    let value = match (&entrant.param(name)?.kind, text.parse()) {
        (ParamKind::File, _) => {
            let path = folder.join(text);
            Value::File {
                bytes: read_limited(&path, MAX_FILE_BYTES)?,
                path: path.display().to_string(),
            }
        }
        (ParamKind::Number { .. } | ParamKind::Whole { .. }, Ok(number)) => Value::Number(number),
        _ => Value::Choice(text.to_owned()),
    };
    Ok(entrant.with(name, value)?)
}

/// Sets every parameter in a file of `name = value` lines.
pub(crate) fn set_from_file(mut entrant: Entrant, path: &Path) -> Result<Entrant, Error> {
    let document = Document::read(path)?;
    let mut settings = Vec::from_iter(document.parse::<BTreeMap<Spanned<String>, toml::Value>>()?);
    if settings.is_empty() && entrant.values().next().is_some() {
        return Err(
            document.error(0..0, "the file sets nothing; it takes lines such as `power = 2`")
        );
    }
    settings.sort_by_key(|(name, _)| name.span().start);
    for (name, value) in settings {
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        entrant = set(entrant, name.get_ref(), &text, path.parent().unwrap_or(path))
            .map_err(|error| document.error(name.span(), error))?;
    }
    Ok(entrant)
}
