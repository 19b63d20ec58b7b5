//! The grammar of a `BOT` argument: `SOURCE[@FILE][:NAME=VALUE,...]`, with `+` between teammates.
//!
//! Paths may hold the very signs that separate the parts, so a sign separates only where the text
//! before it is complete.

use std::path::Path;

use crate::Error;

/// One bot, as typed.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Spec<'a> {
    pub(crate) source: &'a str,
    pub(crate) file: Option<&'a str>,
    pub(crate) settings: Vec<(&'a str, &'a str)>,
}

impl<'a> Spec<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, Error> {
        let bad = |problem: String| Error::BadSpec { spec: text.to_owned(), problem };
        let (source, mut rest) = text.split_at(end_of_path(text, &[':', '@']));
        if source.is_empty() {
            return Err(bad(
                "a bot's name is missing; `tankard bots` lists the built-in ones".to_owned()
            ));
        }
        let mut spec = Self { source, ..Self::default() };
        if let Some(after) = rest.strip_prefix('@') {
            let file;
            (file, rest) = after.split_at(end_of_path(after, &[':']));
            if file.is_empty() {
                return Err(bad(format!(
                    "a parameter file must follow `@`, as in `{source}@best.toml`"
                )));
            }
            spec.file = Some(file);
        }
        for setting in rest.strip_prefix(':').into_iter().flat_map(|list| list.split(',')) {
            let Some((name, value)) = setting.split_once('=') else {
                let example =
                    "parameters look like `gunner:lead=0.9,power=2`, with a decimal point";
                return Err(bad(format!("`{setting}` is not NAME=VALUE; {example}")));
            };
            if spec.settings.iter().any(|&(earlier, _)| earlier == name.trim()) {
                return Err(bad(format!("`{}` is set twice; keep one", name.trim())));
            }
            spec.settings.push((name.trim(), value.trim()));
        }
        Ok(spec)
    }
}

/// The members of `a+b+c`.
pub(crate) fn members(mut text: &str) -> Vec<&str> {
    let mut members = Vec::new();
    while let Some(at) = text.match_indices('+').map(|(at, _)| at).find(|&at| separates(text, at)) {
        members.push(text[..at].trim());
        text = &text[at + 1..];
    }
    members.push(text.trim());
    members
}

/// Whether the `+` at `at` is neither in a number, such as `1e+2`, nor in a path that exists.
fn separates(text: &str, at: usize) -> bool {
    let starts = text[..at].match_indices(['@', '=']).map(|(sign, _)| sign + 1);
    !std::iter::once(0).chain(starts).any(|start| {
        let end = text[at + 1..].find([',', '+']).map_or(text.len(), |length| at + 1 + length);
        let in_number = start > 0 && text[start..end].parse::<f64>().is_ok();
        in_number || start + end_of_path(&text[start..], &[':', '@', ',', '+']) > at
    })
}

/// The longest start of `text` that exists as a path and ends at a sign, or else the shortest.
fn end_of_path(text: &str, signs: &[char]) -> usize {
    /// No system takes a longer path.
    const LONGEST: usize = 4096;
    let ends = || text.match_indices(signs).map(|(at, _)| at).chain([text.len()]);
    let existing =
        ends().take_while(|&end| end <= LONGEST).filter(|&end| Path::new(&text[..end]).exists());
    existing.last().or_else(|| ends().next()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spec_has_a_source_a_file_and_settings() {
        let spec = Spec::parse("gunner@best.toml:lead=0.9, aim=head-on").unwrap();
        let settings = vec![("lead", "0.9"), ("aim", "head-on")];
        assert_eq!(spec, Spec { source: "gunner", file: Some("best.toml"), settings });
    }

    #[test]
    fn a_plus_in_a_number_joins_no_team() {
        assert_eq!(members("a:x=1e+2,y=+3+b+c:z=1+d"), ["a:x=1e+2,y=+3", "b", "c:z=1", "d"]);
    }

    #[test]
    fn signs_in_a_path_that_exists_are_part_of_it() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().join("c++ fan@home");
        std::fs::create_dir(&folder).unwrap();
        let (folder, bot) = (folder.display().to_string(), format!("{}:lead=1", folder.display()));
        assert_eq!(members(&format!("duck+{bot}+{folder}")), ["duck", &bot, &folder]);
        assert_eq!(Spec::parse(&bot).unwrap().source, folder);
    }
}
