use std::borrow::Cow;

use super::Budget;

/// A battle in the words of the command line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invocation {
    /// The bots of each side, with their parameters.
    pub sides: Vec<Vec<String>>,
    /// A built-in name or a file.
    pub arena: String,
    /// How many rounds.
    pub rounds: u32,
    /// The seed.
    pub seed: u64,
    /// What its packed bots may use, if it has any.
    pub budget: Option<Budget>,
}

impl Invocation {
    /// The command that plays the battle again, quoted for a POSIX shell.
    pub fn command(&self) -> String {
        let sides: Vec<_> =
            self.sides.iter().map(|side| quoted(&side.join("+")).into_owned()).collect();
        let (sides, arena, Self { rounds, seed, .. }) =
            (sides.join(" "), quoted(&self.arena), self);
        let budget = self.budget.unwrap_or_default().flags();
        format!("tankard battle {sides} --arena {arena} --rounds {rounds} --seed {seed}{budget}")
    }
}

fn quoted(word: &str) -> Cow<'_, str> {
    shlex::Quoter::new().allow_nul(true).quote(word).expect("only a NUL byte can be refused")
}
