//! A search for the highest value of a noisy function: CMA-ES, the evolution strategy that learns
//! the shape of the hill as it climbs.
//!
//! It knows nothing of battles. [`Optimiser::ask`] for candidates, score them however you like, and
//! [`Optimiser::tell`] it the scores. Only their order counts. The whole state is plain data, so a
//! search can be saved between generations and go on exactly as it would have.
//!
//! ```
//! use tankard_lab::optimiser::Optimiser;
//!
//! let mut search = Optimiser::new(vec![0.0, 0.0], 1.0, 7);
//! for _ in 0..60 {
//!     let miss = |point: &Vec<f64>| (point[0] - 3.0).abs() + (point[1] + 1.0).abs();
//!     let scores: Vec<f64> = search.ask().iter().map(|point| -miss(point)).collect();
//!     search.tell(&scores);
//! }
//! assert!((search.centre()[0] - 3.0).abs() < 0.01);
//! ```
//!
//! The rates are the usual ones of CMA-ES. The Cholesky factor of the covariance stands in for its
//! square root, which saves an eigendecomposition.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};
use tankard_geometry::math::{cos, exp, ln};
use tankard_rules::{Random, derive_seed};

/// The state of a search. See the [module](self).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Optimiser {
    seed: u64,
    generation: u32,
    population: usize,
    spread_limits: (f64, f64),
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bounds: Option<(f64, f64)>,
    centre: Vec<f64>,
    step: f64,
    /// The lower triangle, by rows, of the Cholesky factor of the covariance.
    shape: Vec<Vec<f64>>,
    step_path: Vec<f64>,
    shape_path: Vec<f64>,
}

impl Optimiser {
    /// A search around `start`, whose first candidates lie about `spread` from it along each axis.
    pub fn new(start: Vec<f64>, spread: f64, seed: u64) -> Self {
        let size = start.len();
        let unit_row = |row| (0..=row).map(|column| f64::from(column == row)).collect();
        Self {
            seed,
            generation: 0,
            population: 4 + (3.0 * ln(size.max(1) as f64)) as usize,
            spread_limits: (spread * 1e-12, spread * 1e6),
            bounds: None,
            centre: start,
            step: spread,
            shape: (0..size).map(unit_row).collect(),
            step_path: vec![0.0; size],
            shape_path: vec![0.0; size],
        }
    }

    /// This search with more candidates a generation, at least 4. More of them stand more noise.
    pub fn with_population(self, population: usize) -> Self {
        Self { population: population.max(4), ..self }
    }

    /// This search with its [spread](Self::spread) kept within limits. Under noise a floor keeps
    /// candidates far enough apart to be told apart.
    pub(crate) fn with_spread_between(self, least: f64, most: f64) -> Self {
        Self { spread_limits: (least, most.max(least)), ..self }
    }

    /// This search with every coordinate kept within bounds. A candidate that would lie outside is
    /// moved onto them, and the search learns from where it was really scored.
    pub fn within(self, least: f64, most: f64) -> Self {
        Self { bounds: Some((least, most)), ..self }
    }

    /// The best guess so far. Under noise it is a better one than the candidate that scored most.
    pub fn centre(&self) -> &[f64] {
        &self.centre
    }

    /// How far candidates lie from the centre along an axis, as the root mean square over axes.
    pub fn spread(&self) -> f64 {
        let variance: f64 = self.shape.iter().map(|row| dot(row, row)).sum();
        self.step * (variance / self.centre.len().max(1) as f64).sqrt()
    }

    /// How many generations have been scored.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// Whether a state that was read from a file holds together.
    pub fn is_sound(&self) -> bool {
        let lists = [&self.step_path, &self.shape_path];
        self.shape.len() == self.centre.len()
            && lists.iter().all(|list| list.len() == self.centre.len())
            && self.shape.iter().enumerate().all(|(place, row)| row.len() == place + 1)
            && (4..=1_000_000).contains(&self.population)
            && self.spread_limits.0 <= self.spread_limits.1
            && self.spread() > 0.0
    }

    /// The candidates of this generation. They stay the same until [`tell`](Self::tell) is called.
    pub fn ask(&self) -> Vec<Vec<f64>> {
        let candidate = |draw: &Vec<f64>| {
            let offsets = self.centre.iter().zip(self.shaped(draw));
            offsets.map(|(centre, offset)| centre + self.step * offset).collect()
        };
        self.draws().iter().map(candidate).collect()
    }

    /// Moves on, given a score for each candidate in order. Higher is better, and NaN is worst.
    ///
    /// # Panics
    /// If there is not one score for each candidate.
    pub fn tell(&mut self, scores: &[f64]) {
        assert_eq!(scores.len(), self.population, "each candidate needs one score");
        if let Some(weights) = weights(scores) {
            self.adapt(&weights);
        }
        self.generation += 1;
    }

    fn adapt(&mut self, weights: &[f64]) {
        let size = self.centre.len() as f64;
        let parents = 1.0 / dot(weights, weights);
        let step_rate = (parents + 2.0) / (size + parents + 5.0);
        let path_rate = (4.0 + parents / size) / (size + 4.0 + 2.0 * parents / size);
        let gain = |rate: f64| (rate * (2.0 - rate) * parents).sqrt();

        let draws = self.draws();
        let mut mean_draw = vec![0.0; self.centre.len()];
        for (draw, &weight) in draws.iter().zip(weights) {
            blend(&mut mean_draw, 1.0, draw, weight);
        }
        let shift = self.shaped(&mean_draw);
        blend(&mut self.centre, 1.0, &shift, self.step);
        blend(&mut self.step_path, 1.0 - step_rate, &mean_draw, gain(step_rate));

        // The length of the path, against that of a path of random steps.
        let usual = size.sqrt() * (1.0 - 1.0 / (4.0 * size) + 1.0 / (21.0 * size * size));
        let length = dot(&self.step_path, &self.step_path).sqrt() / usual;
        let steady = f64::from(length < 1.4 + 2.0 / (size + 1.0));
        blend(&mut self.shape_path, 1.0 - path_rate, &shift, steady * gain(path_rate));
        self.reshape(&draws, weights, parents);

        let damping =
            1.0 + step_rate + 2.0 * (((parents - 1.0) / (size + 1.0)).sqrt() - 1.0).max(0.0);
        self.step *= exp((step_rate / damping * (length - 1.0)).min(1.0));
        let (spread, (least, most)) = (self.spread(), self.spread_limits);
        self.step *= spread.clamp(least, most) / spread;
    }

    /// Stretches the covariance along the path and the good candidates, and factors it again.
    fn reshape(&mut self, draws: &[Vec<f64>], weights: &[f64], parents: f64) {
        let size = self.centre.len() as f64;
        let from_path = 2.0 / ((size + 1.3) * (size + 1.3) + parents);
        let from_parents =
            2.0 * (parents - 2.0 + 1.0 / parents) / ((size + 2.0) * (size + 2.0) + parents);
        let from_parents = from_parents.min(0.9 - from_path);
        let chosen = draws.iter().zip(weights).filter(|(_, weight)| **weight > 0.0);
        let mut lessons: Vec<_> =
            chosen.map(|(draw, weight)| (self.shaped(draw), weight * from_parents)).collect();
        lessons.push((self.shape_path.clone(), from_path));

        let kept = (1.0 - from_path - from_parents).sqrt();
        self.shape.iter_mut().flatten().for_each(|entry| *entry *= kept);
        for (mut direction, weight) in lessons {
            direction.iter_mut().for_each(|entry| *entry *= weight.sqrt());
            self.add_outer_product(direction);
        }
    }

    /// The rank-one update of a Cholesky factor, by rotations.
    fn add_outer_product(&mut self, mut direction: Vec<f64>) {
        for column in 0..direction.len() {
            let (old, added) = (self.shape[column][column], direction[column]);
            let new = (old * old + added * added).sqrt().max(f64::MIN_POSITIVE);
            let (cos, sin) = (old / new, added / new);
            for (row, rest) in self.shape.iter_mut().zip(&mut direction).skip(column) {
                (row[column], *rest) =
                    (cos * row[column] + sin * *rest, cos * *rest - sin * row[column]);
            }
        }
    }

    /// This generation's standard normal vectors, moved within the bounds.
    fn draws(&self) -> Vec<Vec<f64>> {
        let mut random = Random::new(derive_seed(self.seed, self.generation.into()));
        let mut draw = || self.bounded(self.centre.iter().map(|_| normal(&mut random)).collect());
        (0..self.population).map(|_| draw()).collect()
    }

    /// The shape is triangular, so each entry of a draw can be set to fit its own coordinate.
    fn bounded(&self, mut draw: Vec<f64>) -> Vec<f64> {
        let Some((least, most)) = self.bounds else { return draw };
        for (axis, row) in self.shape.iter().enumerate() {
            let place = self.centre[axis] + self.step * dot(row, &draw);
            draw[axis] += (place.max(least).min(most) - place) / (self.step * row[axis]);
        }
        draw
    }

    fn shaped(&self, draw: &[f64]) -> Vec<f64> {
        self.shape.iter().map(|row| dot(row, draw)).collect()
    }
}

/// Weights that sum to 1 and favour the better half, alike for equal scores. None if all are equal.
fn weights(scores: &[f64]) -> Option<Vec<f64>> {
    let score = |place: usize| scores[place].max(f64::NEG_INFINITY);
    let mut order: Vec<_> = (0..scores.len()).collect();
    order.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
    let half = (scores.len() as f64 + 1.0) / 2.0;
    let mut by_rank = (1..).map(|rank| ln(half / f64::from(rank)).max(0.0));
    let mut weights = vec![0.0; scores.len()];
    for tied in order.chunk_by(|&a, &b| score(a) == score(b)) {
        if tied.len() == scores.len() {
            return None;
        }
        let each = by_rank.by_ref().take(tied.len()).sum::<f64>() / tied.len() as f64;
        tied.iter().for_each(|&place| weights[place] = each);
    }
    let total: f64 = weights.iter().sum();
    Some(weights.into_iter().map(|weight| weight / total).collect())
}

/// A draw from the standard normal distribution, with the same bits on every machine.
pub fn normal(random: &mut Random) -> f64 {
    (-2.0 * ln(1.0 - random.fraction())).sqrt() * cos(TAU * random.fraction())
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn blend(into: &mut [f64], kept: f64, other: &[f64], added: f64) {
    into.iter_mut().zip(other).for_each(|(into, other)| *into = kept * *into + added * other);
}
