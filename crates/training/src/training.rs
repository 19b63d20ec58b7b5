use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tankard_plot::{Chart, Colour, Picture, Series};
use tankard_rules::derive_seed;
use tankard_targeting::guidance::{Network, Neural};

use crate::search::{POPULATION, Search};
use crate::{Error, Exam, Launch, Recipe, Sortie, Theatre};

/// The launches in a generation's balanced set. Each generation has a new one.
const SET_SIZE: usize = 160;
/// What a hit loses by taking twice as long as it has to.
const SLOWNESS_COST: f64 = 0.3;
/// What the nearest of misses earns.
const NEAR_MISS: f64 = 0.4;

/// All that decides a training.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The seed of the first weights, the mutations and the launches.
    pub seed: u64,
    /// How networks are scored and bred.
    pub recipe: Recipe,
    /// Where they fly.
    pub theatre: Theatre,
}

/// How one generation did on its launches, which were new to it. Rates go from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Generation {
    /// The hit rate of the champion that it began with.
    pub champion: f64,
    /// The hit rate of all its networks.
    pub population: f64,
}

/// The whole state of a training between two generations.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Training {
    settings: Settings,
    search: Search,
    history: Vec<Generation>,
}

enum Stream {
    Search,
    Practice,
    Exam,
}

impl Training {
    /// The length of a training unless another is asked for.
    pub const GENERATIONS: u32 = 100;

    /// A training before its first generation.
    pub fn new(settings: Settings) -> Self {
        let search = Search::new(settings.recipe, settings.stream(Stream::Search));
        Self { settings, search, history: Vec::new() }
    }

    /// What decides it.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The generations so far.
    pub fn history(&self) -> &[Generation] {
        &self.history
    }

    /// The network to keep if the training stopped now.
    pub fn champion(&self) -> Network {
        self.search.champion()
    }

    /// The networks of the coming generation, each with the launches that it will be scored on.
    pub fn trials(&self) -> Result<Vec<(Network, Vec<Launch>)>, Error> {
        let launches = self.practice()?;
        let trial = |(place, network)| (network, self.share(&launches, place).to_vec());
        Ok(self.search.candidates().into_iter().enumerate().map(trial).collect())
    }

    /// Scores one generation and breeds the next.
    pub fn advance(&mut self) -> Result<Generation, Error> {
        let (launches, candidates) = (self.practice()?, self.search.candidates());
        let trial = |(place, network)| self.trial(network, self.share(&launches, place));
        let (champion, (scores, hit_rates)): (_, (Vec<_>, Vec<_>)) = rayon::join(
            || self.trial(&self.champion(), &launches).1,
            || candidates.par_iter().enumerate().map(trial).unzip(),
        );
        self.search.tell(&scores);
        let population = hit_rates.iter().sum::<f64>() / hit_rates.len() as f64;
        let generation = Generation { champion, population };
        self.history.push(generation);
        Ok(generation)
    }

    /// Tries the champion and the other laws on launches that no generation has flown.
    pub fn examine(&self, launches: usize) -> Result<Exam, Error> {
        let theatre = &self.settings.theatre;
        let launches = theatre.launches(launches, self.settings.stream(Stream::Exam))?;
        Ok(Exam::of(&self.champion(), &launches, &theatre.rules))
    }

    /// Accuracy by generation, against the other laws.
    pub fn plot(&self, exam: &Exam) -> Picture {
        let curve = |name, rate: fn(&Generation) -> f64| {
            let rates = self.history.iter().map(|generation| 100.0 * rate(generation));
            Series::curve(name, (1..).map(f64::from).zip(rates))
        };
        let level = |name, rate: f64| {
            Series::guide(name, [0.0, self.history.len() as f64].map(|x| (x, 100.0 * rate)))
        };
        let Settings { recipe, seed, .. } = self.settings;
        Chart::new("Accuracy by generation", "generation", "hits (%)")
            .subtitle(&format!("recipe {}, seed {seed}", recipe.name()))
            .y_range(0.0..=100.0)
            .with(curve("champion", |generation| generation.champion).bold())
            .with(curve("population", |generation| generation.population).coloured(Colour::SKY))
            .with(level("proportional", exam.proportional.hit_rate).coloured(Colour::GREEN))
            .with(level("pursuit", exam.pursuit.hit_rate).coloured(Colour::ORANGE))
            .with(level("no steering", exam.none.hit_rate).coloured(Colour::GREY))
            .draw()
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.search.is_sound()
    }

    fn practice(&self) -> Result<Vec<Launch>, Error> {
        let seed = derive_seed(self.settings.stream(Stream::Practice), self.history.len() as u64);
        let count = if self.settings.recipe == Recipe::Plain { POPULATION } else { SET_SIZE };
        self.settings.theatre.launches(count, seed)
    }

    /// The launches that the candidate in this place flies.
    fn share<'a>(&self, launches: &'a [Launch], place: usize) -> &'a [Launch] {
        if self.settings.recipe == Recipe::Plain { &launches[place..=place] } else { launches }
    }

    /// A network's mean score, and its hit rate.
    fn trial(&self, network: &Network, launches: &[Launch]) -> (f64, f64) {
        let rules = &self.settings.theatre.rules;
        let (mut score, mut hits) = (0.0, 0.0);
        for launch in launches {
            let guidance = Neural::new(network, rules.interceptor.turn_rate);
            let sortie = Sortie::flown(launch, rules, guidance);
            hits += f64::from(sortie.has_hit());
            score += if !sortie.has_hit() {
                NEAR_MISS * rules.interceptor.hit_radius / sortie.flight.nearest
            } else if self.settings.recipe == Recipe::Plain {
                1.0
            } else {
                let slowness = f64::from(sortie.flight.age) / f64::from(launch.par) - 1.0;
                1.0 - SLOWNESS_COST * slowness.min(1.0)
            };
        }
        (score / launches.len() as f64, hits / launches.len() as f64)
    }
}

impl Settings {
    fn stream(&self, stream: Stream) -> u64 {
        derive_seed(self.seed, stream as u64)
    }
}
