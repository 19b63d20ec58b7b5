use crate::Situation;

/// Points that are stored side by side, so that the compiler measures several at once.
const LANES: usize = 16;

type Point = [f32; Situation::SIZE];

/// A memory that finds what happened in the situations most like the present one.
///
/// It scans every point, several at a time. When it is full, it forgets the oldest.
///
/// ```
/// # use tankard_tactics::{Neighbours, Situation};
/// let at = |sideways| Situation { sideways, ..Situation::default() };
/// let mut memory = Neighbours::new([1.0; Situation::SIZE], 1000);
/// memory.add(at(0.0), "stayed");
/// memory.add(at(1.0), "drove on");
/// let found: Vec<_> = memory.nearest(at(0.75), 1).collect();
/// assert_eq!(found, [(0.25, &"drove on")]);
/// ```
#[derive(Clone, Debug)]
pub struct Neighbours<T> {
    weights: Point,
    capacity: usize,
    blocks: Vec<[[f32; LANES]; Situation::SIZE]>,
    values: Vec<T>,
    next: usize,
    /// The bits of a squared distance, and a place. These sort as the distances do.
    found: Vec<(u32, u32)>,
}

impl<T> Neighbours<T> {
    /// An empty memory. A greater weight makes that part of a situation count for more.
    pub fn new(weights: Point, capacity: usize) -> Self {
        let (blocks, values, found) = Default::default();
        Self { weights, capacity: capacity.max(1), blocks, values, next: 0, found }
    }

    /// How many situations it holds.
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// Remembers what came of a situation.
    pub fn add(&mut self, situation: Situation, value: T) {
        let (place, point) = (self.next, self.weigh(situation));
        self.next = (place + 1) % self.capacity;
        if place < self.values.len() {
            self.values[place] = value;
        } else {
            self.values.push(value);
            self.blocks.resize(place / LANES + 1, [[f32::INFINITY; LANES]; Situation::SIZE]);
        }
        for (lanes, number) in self.blocks[place / LANES].iter_mut().zip(point) {
            lanes[place % LANES] = number;
        }
    }

    /// Up to `count` values with their distances from `situation`, nearest first.
    pub fn nearest(
        &mut self,
        situation: Situation,
        count: usize,
    ) -> impl Iterator<Item = (f32, &T)> {
        let point = self.weigh(situation);
        self.found.clear();
        let mut limit = f32::INFINITY;
        for (block, start) in self.blocks.iter().zip((0..).step_by(LANES)) {
            let mut squared = [0.0; LANES];
            for (lanes, number) in block.iter().zip(point) {
                for (sum, lane) in squared.iter_mut().zip(lanes) {
                    *sum += (lane - number) * (lane - number);
                }
            }
            if squared.iter().fold(false, |any, &sum| any | (sum < limit)) {
                let near = squared.into_iter().zip(start..).filter(|&(sum, _)| sum < limit);
                self.found.extend(near.map(|(sum, place)| (sum.to_bits(), place)));
                if self.found.len() > 2 * count {
                    limit = f32::from_bits(self.found.select_nth_unstable(count).1.0);
                    self.found.truncate(count);
                }
            }
        }
        self.found.sort_unstable();
        let entry = |&(bits, place)| (f32::from_bits(bits).sqrt(), &self.values[place as usize]);
        self.found.iter().take(count).map(entry)
    }

    fn weigh(&self, situation: Situation) -> Point {
        let numbers = situation.to_array();
        std::array::from_fn(|index| numbers[index] * self.weights[index])
    }
}
