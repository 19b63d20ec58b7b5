//! The one way to read a TOML file that a user wrote.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::de::DeserializeOwned;

use crate::Error;

/// The text of a TOML file, kept so that errors can point into it.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    path: PathBuf,
    text: String,
}

impl Document {
    /// The largest file that is read.
    const MAX_BYTES: u64 = 4 << 20;

    /// A text that came from somewhere else, under the name that errors give it.
    pub(crate) fn new(path: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into() }
    }

    /// Reads a file.
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let text = String::from_utf8(read_limited(path, Self::MAX_BYTES)?).map_err(|error| {
            let line = line_at(error.as_bytes(), error.utf8_error().valid_up_to());
            Error::NotText { path: path.to_owned(), line }
        })?;
        Ok(Self::new(path, text))
    }

    /// Where it came from.
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Reads it as a `T`. Wrap fields in [`toml::Spanned`] to report their errors later.
    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        toml::from_str(&self.text).map_err(|error| {
            let span = error.span().unwrap_or_default();
            // A space that is pasted from a web page looks like any other in the excerpt.
            let line = self
                .text
                .lines()
                .nth(line_at(self.text.as_bytes(), span.start.min(self.text.len())) - 1);
            let odd_space =
                line.unwrap_or_default().contains(|c: char| c.is_whitespace() && !c.is_ascii());
            let hint = if odd_space {
                "; this line has a no-break space, so type its spaces again"
            } else {
                ""
            };
            self.error(span, format_args!("{}{hint}", error.message()))
        })
    }

    /// An error about these bytes of the text.
    pub(crate) fn error(&self, span: Range<usize>, message: impl Display) -> Error {
        let start = self.text.floor_char_boundary(span.start);
        let line_end =
            self.text[start..].find(['\r', '\n']).map_or(self.text.len(), |at| start + at);
        let span = start..self.text.ceil_char_boundary(span.end).clamp(start, line_end);
        let snippet = Snippet::source(&self.text).annotation(AnnotationKind::Primary.span(span));
        Error::InFile {
            path: self.path.clone(),
            line: line_at(self.text.as_bytes(), start),
            message: message.to_string(),
            excerpt: Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]),
        }
    }
}

/// Stops at the limit, so that a device or a huge file is refused at once.
pub(crate) fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::Unreadable { path: path.to_owned(), cause })?;
    if bytes.len() as u64 > limit {
        return Err(Error::TooLarge { path: path.to_owned(), limit });
    }
    Ok(bytes)
}

fn line_at(text: &[u8], offset: usize) -> usize {
    text[..offset].split(|&byte| byte == b'\n').count()
}
