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
    blocks: Vec<Block>,
    values: Vec<T>,
    next: usize,
    found: Vec<Find>,
}

/// [`LANES`] points, axis by axis. A lane that is not yet in use is infinitely far away.
type Block = [[f32; LANES]; Situation::SIZE];

#[inline]
fn squared_distances(block: &Block, point: &Point) -> [f32; LANES] {
    let mut squared = [0.0; LANES];
    for (lanes, number) in block.iter().zip(point) {
        for (sum, lane) in squared.iter_mut().zip(lanes) {
            *sum += (lane - number) * (lane - number);
        }
    }
    squared
}

/// A squared distance and a place, packed so that one comparison of integers sorts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Find(u64);

impl Find {
    #[inline]
    fn new(squared: f32, place: u32) -> Self {
        Self(u64::from(squared.to_bits()) << 32 | u64::from(place))
    }

    #[inline]
    fn squared(self) -> f32 {
        f32::from_bits((self.0 >> 32) as u32)
    }

    #[inline]
    fn place(self) -> usize {
        self.0 as u32 as usize
    }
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
            self.blocks.resize(place / LANES + 1, [[f32::INFINITY; _]; _]);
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
            let squared = squared_distances(block, &point);
            if squared.iter().fold(false, |any, &sum| any | (sum < limit)) {
                let (mut near, mut kept) = ([Find(0); LANES], 0);
                for (sum, place) in squared.into_iter().zip(start..) {
                    // Writing every one spares a branch that no processor could predict.
                    near[kept % LANES] = Find::new(sum, place);
                    kept += usize::from(sum < limit);
                }
                self.found.extend(&near[..kept]);
                if self.found.len() > 2 * count {
                    limit = self.found.select_nth_unstable(count).1.squared();
                    self.found.truncate(count);
                }
            }
        }
        if self.found.len() > count {
            self.found.select_nth_unstable(count);
            self.found.truncate(count);
        }
        self.found.sort_unstable();
        let entry = |find: &Find| (find.squared().sqrt(), &self.values[find.place()]);
        self.found.iter().map(entry)
    }

    fn weigh(&self, situation: Situation) -> Point {
        let numbers = situation.to_array();
        std::array::from_fn(|index| numbers[index] * self.weights[index])
    }
}
