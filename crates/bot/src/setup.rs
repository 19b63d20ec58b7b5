use std::fmt::Display;
use std::ops::RangeInclusive;

use tankard_rules::{Arena, Random, SideId, TankId};

use crate::host::{Briefing, Declaration};
use crate::{Param, ParamKind, Value};

/// What a bot is told, and what it declares, when it is built.
#[derive(Debug)]
pub struct Setup<'a> {
    briefing: &'a Briefing,
    random: Random,
    declaration: Declaration,
}

impl<'a> Setup<'a> {
    /// For hosts, and for tests that call a bot directly.
    pub fn new(briefing: &'a Briefing) -> Self {
        Self { briefing, random: Random::new(briefing.seed), declaration: Declaration::default() }
    }

    /// Declares a number, and returns its value in this battle. The tuner searches `range`.
    ///
    /// ```
    /// # use tankard_bot::{Setup, host::Briefing};
    /// # let briefing = Briefing::default();
    /// # let mut setup = Setup::new(&briefing);
    /// let power = setup.param("power", 2.0, 0.1..=3.0); // set by `my-bot:power=3`
    /// assert_eq!(power, 2.0);
    /// ```
    pub fn param(&mut self, name: &str, default: f64, range: RangeInclusive<f64>) -> f64 {
        let (min, max) = range.into_inner();
        match self.declare(name, ParamKind::Number { default, min, max }) {
            Some(Value::Number(number)) => *number,
            _ => default,
        }
    }

    /// Declares a whole number, and returns its value in this battle.
    pub fn whole(&mut self, name: &str, default: i32, range: RangeInclusive<i32>) -> i32 {
        let (min, max) = range.into_inner();
        match self.declare(name, ParamKind::Whole { default, min, max }) {
            Some(Value::Number(number)) => *number as i32,
            _ => default,
        }
    }

    /// Declares a choice between words, and returns what the chosen one stands for.
    ///
    /// ```
    /// # use tankard_bot::{Setup, host::Briefing};
    /// # let briefing = Briefing::default();
    /// # let mut setup = Setup::new(&briefing);
    /// let side = setup.choice("circle", "left", &[("left", -1.0), ("right", 1.0)]);
    /// assert_eq!(side, -1.0);
    /// ```
    ///
    /// # Panics
    /// If `default` is not among the options.
    #[track_caller]
    pub fn choice<T: Clone>(&mut self, name: &str, default: &str, options: &[(&str, T)]) -> T {
        let words = options.iter().map(|&(word, _)| word.to_owned()).collect();
        let kind = ParamKind::Choice { default: default.to_owned(), options: words };
        let chosen = match self.declare(name, kind) {
            Some(Value::Choice(word)) => word,
            _ => default,
        };
        let Some((_, meaning)) = options.iter().find(|&&(word, _)| word == chosen) else {
            panic!("the default of `{name}`, `{default}`, is not among its options");
        };
        meaning.clone()
    }

    /// Declares a file, and returns its contents if one was given. The host reads it, so this works
    /// in the sandbox too. If the contents will not do, call [`Self::refuse`].
    pub fn file(&mut self, name: &str) -> Option<&'a [u8]> {
        match self.declare(name, ParamKind::File) {
            Some(Value::File { bytes, .. }) => Some(bytes),
            _ => None,
        }
    }

    /// Turns down the parameters that were given. The user sees `reason`, and no battle starts.
    pub fn refuse(&mut self, reason: impl Display) {
        self.declaration.refusal.get_or_insert_with(|| reason.to_string());
    }

    /// Makes the tank a droid: 20 more energy, and no radar.
    pub fn droid(&mut self) {
        self.declaration.droid = true;
    }

    /// A source of random numbers that follows from the battle's seed. Each call gives another.
    pub fn random(&mut self) -> Random {
        self.random.fork()
    }

    /// The arena, with its map and settings.
    pub fn arena(&self) -> &'a Arena {
        &self.briefing.arena
    }

    /// How many rounds the battle has.
    pub fn rounds(&self) -> u32 {
        self.briefing.rounds
    }

    /// How many tanks the battle has, this one included.
    pub fn tank_count(&self) -> usize {
        self.briefing.tank_count as usize
    }

    /// This tank.
    pub fn id(&self) -> TankId {
        self.briefing.id
    }

    /// This tank's side.
    pub fn side(&self) -> SideId {
        self.briefing.side
    }

    /// The tanks of this side, this one included, with the leader first.
    pub fn team(&self) -> &'a [TankId] {
        &self.briefing.team
    }

    /// What the bot has declared.
    pub(crate) fn into_declaration(self) -> Declaration {
        self.declaration
    }

    fn declare(&mut self, name: &str, kind: ParamKind) -> Option<&'a Value> {
        let value = self.briefing.params.get(name).filter(|value| kind.allows(value));
        let param = Param { name: name.to_owned(), kind };
        if !self.declaration.params.contains(&param) {
            self.declaration.params.push(param);
        }
        value
    }
}
