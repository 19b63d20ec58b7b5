//! Parameters: declared by a bot, and set at run time.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

/// Values by parameter name.
pub type Params = BTreeMap<String, Value>;

/// A setting that a bot has declared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Param {
    /// Letters, digits, `_` and `-`.
    pub name: String,
    /// What it can be.
    pub kind: ParamKind,
}

/// What a parameter can be. Ranges include both ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the fields' names say it all")]
pub enum ParamKind {
    /// Any number in a range.
    Number { default: f64, min: f64, max: f64 },
    /// A whole number in a range.
    Whole { default: i32, min: i32, max: i32 },
    /// One of a few words.
    Choice { default: String, options: Vec<String> },
    /// The contents of a file, or nothing.
    File,
}

/// A parameter's value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// For a number, whole or not.
    Number(f64),
    /// For a choice.
    Choice(String),
    /// For a file, which the host reads.
    File {
        /// Where it was read from.
        path: String,
        /// What was in it.
        bytes: Vec<u8>,
    },
}

impl Param {
    /// The most parameters that a bot can declare, and the most options of a choice.
    pub const MAX_COUNT: usize = 1000;
    /// The longest name of a parameter or an option.
    const MAX_NAME_BYTES: usize = 64;

    /// Why this cannot be declared, if so.
    pub fn flaw(&self) -> Option<String> {
        let is_word = |word: &String| {
            (1..=Self::MAX_NAME_BYTES).contains(&word.len())
                && word.chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
        };
        let options = match &self.kind {
            ParamKind::Choice { options, .. } => options.as_slice(),
            _ => &[],
        };
        let flaw = if !is_word(&self.name) || !options.iter().all(is_word) {
            format!(
                "names and options take 1 to {} letters, digits, `_` or `-`",
                Self::MAX_NAME_BYTES
            )
        } else if options.len() > Self::MAX_COUNT {
            format!("it has more than {} options", Self::MAX_COUNT)
        } else if matches!(self.kind, ParamKind::Number { min, max, .. } if !(max - min).is_finite())
        {
            "its range must be finite".to_owned()
        } else {
            let default = self.kind.default().filter(|default| !self.kind.allows(default))?;
            format!("its default, {default}, is not {}", self.kind)
        };
        Some(format!(
            "parameter `{:.64}` is badly declared: {flaw}",
            self.name.escape_debug().to_string()
        ))
    }
}

impl ParamKind {
    /// The value that it has unless it is set. A file has none.
    pub fn default(&self) -> Option<Value> {
        match self {
            Self::Number { default, .. } => Some(Value::Number(*default)),
            Self::Whole { default, .. } => Some(Value::Number(f64::from(*default))),
            Self::Choice { default, .. } => Some(Value::Choice(default.clone())),
            Self::File => None,
        }
    }

    /// Whether it can be set to `value`.
    pub fn allows(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Number { min, max, .. }, Value::Number(number)) => (min..=max).contains(&number),
            (Self::Whole { min, max, .. }, Value::Number(number)) => {
                number.fract() == 0.0 && (f64::from(*min)..=f64::from(*max)).contains(number)
            }
            (Self::Choice { options, .. }, Value::Choice(word)) => options.contains(word),
            (Self::File, Value::File { .. }) => true,
            _ => false,
        }
    }
}

impl fmt::Display for ParamKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number { min, max, .. } => write!(f, "a number from {min} to {max}"),
            Self::Whole { min, max, .. } => write!(f, "a whole number from {min} to {max}"),
            Self::Choice { options, .. } => write!(f, "one of {}", options.join(", ")),
            Self::File => f.write_str("a file"),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Choice(text) | Self::File { path: text, .. } => text.fmt(f),
        }
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<&str> for Value {
    fn from(choice: &str) -> Self {
        Self::Choice(choice.to_owned())
    }
}
