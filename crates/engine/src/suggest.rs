use std::fmt;

/// Names less alike than this are not taken for misspellings.
const LIKENESS: f64 = 0.75;
/// Comparing takes time by the square of the length, and no name is longer.
const LONGEST: usize = 100;

/// The name in `known` that `typed` is most likely a misspelling of.
fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = (typed.len() <= LONGEST).then(|| typed.to_lowercase())?;
    let scored = known.into_iter().map(|name| (strsim::jaro(&typed, &name.to_lowercase()), name));
    let (likeness, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness >= LIKENESS).then_some(name)
}

/// What to tell someone who typed an unknown name: the likely one, or else all of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suggestion {
    /// The name that was probably meant.
    Closest(String),
    /// Every name there is.
    All(Vec<String>),
}

impl Suggestion {
    /// The suggestion for `typed`, which is not in `known`.
    pub fn new<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<_> = known.into_iter().collect();
        match closest(typed, known.iter().copied()) {
            Some(name) => Self::Closest(name.to_owned()),
            None => Self::All(known.into_iter().map(str::to_owned).collect()),
        }
    }
}

impl fmt::Display for Suggestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Closest(name) => write!(f, "did you mean `{name}`?"),
            Self::All(names) if names.is_empty() => f.write_str("there are none"),
            Self::All(names) => write!(f, "choose from {}", names.join(", ")),
        }
    }
}
