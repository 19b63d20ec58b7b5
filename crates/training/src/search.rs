//! The ways to get the next generation from this one.

use serde::{Deserialize, Serialize};
use tankard_lab::optimiser::{Optimiser, normal};
use tankard_rules::{Random, derive_seed};
use tankard_targeting::guidance::Network;

/// The networks in a generation.
pub(crate) const POPULATION: usize = 30;
/// How far the first weights lie from 0.
const FIRST_SPREAD: f64 = 0.5;
/// How far a mutation moves each weight.
const MUTATION: f64 = 0.1;
/// How much of a running fitness each generation keeps.
const MEMORY: f64 = 0.7;

/// How networks are scored and bred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Recipe {
    /// Each network flies one launch of its own. The better half stays, and mutated copies refill.
    Plain,
    /// The same breeding, but all fly one balanced set, fitness runs on from generation to
    /// generation, and short flights earn more.
    Balanced,
    /// The balanced scoring, with CMA-ES to draw each generation.
    #[default]
    Cma,
}

impl Recipe {
    /// Every recipe.
    pub const ALL: [Self; 3] = [Self::Plain, Self::Balanced, Self::Cma];

    /// What the command line calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Balanced => "balanced",
            Self::Cma => "cma",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Search {
    /// Best first, with the new copies last.
    Herd {
        members: Vec<Member>,
        memory: f64,
        seed: u64,
    },
    Cma(Optimiser),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Member {
    weights: Vec<f64>,
    fitness: f64,
}

impl Search {
    pub(crate) fn new(recipe: Recipe, seed: u64) -> Self {
        let blank = Member { weights: vec![0.0; Network::WEIGHTS], fitness: 0.0 };
        let memory = match recipe {
            Recipe::Plain => 0.0,
            Recipe::Balanced => MEMORY,
            Recipe::Cma => {
                let optimiser = Optimiser::new(blank.weights, FIRST_SPREAD, seed);
                return Self::Cma(optimiser.with_population(POPULATION));
            }
        };
        let mut random = Random::new(seed);
        let members = (0..POPULATION).map(|_| blank.mutated(FIRST_SPREAD, &mut random)).collect();
        Self::Herd { members, memory, seed }
    }

    pub(crate) fn candidates(&self) -> Vec<Network> {
        match self {
            Self::Herd { members, .. } => members.iter().map(|one| network(&one.weights)).collect(),
            Self::Cma(optimiser) => optimiser.ask().iter().map(|one| network(one)).collect(),
        }
    }

    /// Moves on, given a score for each candidate.
    pub(crate) fn tell(&mut self, scores: &[f64]) {
        match self {
            Self::Cma(optimiser) => optimiser.tell(scores),
            Self::Herd { members, memory, seed } => {
                // Against the mean, so that an easy set of launches does not flatter its generation.
                let mean = scores.iter().sum::<f64>() / scores.len() as f64;
                for (member, score) in members.iter_mut().zip(scores) {
                    member.fitness = *memory * member.fitness + (1.0 - *memory) * (score - mean);
                }
                members.sort_by(|a, b| b.fitness.total_cmp(&a.fitness));
                *seed = derive_seed(*seed, 0);
                let mut random = Random::new(*seed);
                let (better, worse) = members.split_at_mut(POPULATION / 2);
                for (parent, child) in better.iter().zip(worse) {
                    *child = parent.mutated(MUTATION, &mut random);
                }
            }
        }
    }

    /// The network to keep if the search stopped now.
    pub(crate) fn champion(&self) -> Network {
        network(match self {
            Self::Herd { members, .. } => &members[0].weights,
            Self::Cma(optimiser) => optimiser.centre(),
        })
    }

    /// Whether a search that was read from a file holds together.
    pub(crate) fn is_sound(&self) -> bool {
        let fits = |weights: &[f64]| Network::new(weights).is_some();
        match self {
            Self::Herd { members, .. } => {
                members.len() == POPULATION && members.iter().all(|member| fits(&member.weights))
            }
            Self::Cma(optimiser) => optimiser.is_sound() && fits(optimiser.centre()),
        }
    }
}

impl Member {
    /// A copy starts with its parent's fitness.
    fn mutated(&self, spread: f64, random: &mut Random) -> Self {
        let weights = self.weights.iter().map(|weight| weight + spread * normal(random)).collect();
        Self { weights, fitness: self.fitness }
    }
}

/// Weights that have overflowed make a network that does not steer.
fn network(weights: &[f64]) -> Network {
    Network::new(weights).unwrap_or_default()
}
