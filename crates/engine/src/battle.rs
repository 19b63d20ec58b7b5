use std::sync::Arc;

use tankard_bot::host::{Budget, Invocation};
use tankard_physics::Start;
use tankard_rules::{Arena, Outcome};

use crate::{Detail, Entrant, Run};

/// An arena, and how the command line finds it.
#[derive(Clone, Debug)]
pub struct Venue {
    /// The arena.
    pub arena: Arc<Arena>,
    /// A built-in name or a file.
    pub source: String,
}

impl From<Arena> for Venue {
    fn from(arena: Arena) -> Self {
        Self { source: arena.name.clone(), arena: Arc::new(arena) }
    }
}

/// A team, or one bot by itself.
#[derive(Clone, Debug)]
pub struct Side {
    /// What results call it.
    pub name: String,
    /// Its bots. The first of two or more is the leader.
    pub members: Vec<Entrant>,
}

impl Side {
    /// A side named after its members.
    pub fn team(members: impl IntoIterator<Item = Entrant>) -> Self {
        let members: Vec<_> = members.into_iter().collect();
        Self { name: members.iter().map(Entrant::label).collect::<Vec<_>>().join("+"), members }
    }

    /// What its packed bots may use, if it has any.
    pub fn budget(&self) -> Option<Budget> {
        self.members.iter().find_map(|member| member.factory().budget())
    }

    /// This side with its members repeated, in order, until it has `size` of them.
    pub fn filled_to(self, size: usize) -> Self {
        let size = size.max(self.members.len());
        Self { members: self.members.into_iter().cycle().take(size).collect(), ..self }
    }
}

impl From<Entrant> for Side {
    fn from(entrant: Entrant) -> Self {
        Self::team([entrant])
    }
}

/// Why a battle cannot be held.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages describe the variants")]
pub enum BattleError {
    #[error("a battle needs at least two sides; `a b` is a duel, and `a+b` is one team")]
    TooFewSides,
    #[error("side `{0}` has no bots")]
    EmptySide(String),
    #[error("a battle holds at most {most} tanks, and this one has {0}", most = Arena::MAX_TANKS)]
    TooManyTanks(usize),
    #[error(
        "`{0}` is a team, and in a defence arena each bot guards its own bases; give the bots one by one"
    )]
    TeamInDefence(String),
}

pub(crate) type Arrangement = Arc<dyn Fn(&mut [Start]) + Send + Sync>;

/// Who plays whom, where, for how long and with which seed. The same battle always plays the same.
#[derive(Clone)]
pub struct Battle {
    pub(crate) venue: Venue,
    pub(crate) sides: Vec<Side>,
    pub(crate) rounds: u32,
    pub(crate) seed: u64,
    pub(crate) arrangement: Option<Arrangement>,
}

impl Battle {
    /// The length of a battle unless another is asked for.
    pub const DEFAULT_ROUNDS: u32 = 35;
    /// The longest battle that an option or a file may ask for.
    pub const MAX_ROUNDS: u32 = 10_000_000;

    /// A battle of the default length with seed 0. In a defence arena one side is enough.
    pub fn new(
        venue: impl Into<Venue>,
        sides: impl IntoIterator<Item = impl Into<Side>>,
    ) -> Result<Self, BattleError> {
        let sides: Vec<Side> = sides.into_iter().map(Into::into).collect();
        let venue: Venue = venue.into();
        let defence = venue.arena.defence().is_some();
        let tanks = sides.iter().map(|side| side.members.len()).sum();
        if let Some(side) = sides.iter().find(|side| side.members.is_empty()) {
            Err(BattleError::EmptySide(side.name.clone()))
        } else if let Some(team) = sides.iter().find(|side| defence && side.members.len() > 1) {
            Err(BattleError::TeamInDefence(team.name.clone()))
        } else if sides.len() < if defence { 1 } else { 2 } {
            Err(BattleError::TooFewSides)
        } else if tanks > Arena::MAX_TANKS {
            Err(BattleError::TooManyTanks(tanks))
        } else {
            Ok(Self { venue, sides, rounds: Self::DEFAULT_ROUNDS, seed: 0, arrangement: None })
        }
    }

    /// This battle with another length.
    pub fn rounds(self, rounds: u32) -> Self {
        Self { rounds, ..self }
    }

    /// This battle with another seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// This battle with each round's starts, one a tank, passed through `arrange`.
    pub fn arranged(self, arrange: impl Fn(&mut [Start]) + Send + Sync + 'static) -> Self {
        Self { arrangement: Some(Arc::new(arrange)), ..self }
    }

    /// Where it is played.
    pub fn venue(&self) -> &Venue {
        &self.venue
    }

    /// Who plays.
    pub fn sides(&self) -> &[Side] {
        &self.sides
    }

    /// The bot in each seat, in the order of the tanks' ids. Change one to replay the seed with it.
    pub fn entrants_mut(&mut self) -> impl Iterator<Item = &mut Entrant> {
        self.sides.iter_mut().flat_map(|side| &mut side.members)
    }

    /// The battle in the words of the command line.
    pub fn invocation(&self) -> Invocation {
        Invocation {
            sides: self
                .sides
                .iter()
                .map(|side| side.members.iter().map(Entrant::spec).collect())
                .collect(),
            arena: self.venue.source.clone(),
            rounds: self.rounds,
            seed: self.seed,
            budget: self.sides.iter().find_map(Side::budget),
        }
    }

    /// Plays it to the end.
    pub fn play(&self) -> Outcome {
        self.start(Detail::default()).finish()
    }

    /// Builds the bots, to play it frame by frame.
    pub fn start(&self, detail: Detail) -> Run {
        Run::new(self.clone(), detail)
    }
}
