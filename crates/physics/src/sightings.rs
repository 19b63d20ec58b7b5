//! Puts each radar's scans in order, nearest first.

use tankard_geometry::math;
use tankard_rules::TankId;

use crate::TurnOrder;
use crate::tank::Tank;

/// Scans whose distances differ by less than this come in turn order.
const SAME_DISTANCE: f64 = 1.0;

/// A scanner, the distance in whole units and a target, packed so that they sort in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Sighting(u64);

impl Sighting {
    #[inline(always)]
    fn new([scanner, target]: [usize; 2], tanks: &[Tank]) -> Self {
        let distance = tanks[scanner].motion.position.distance(tanks[target].motion.position);
        Self((scanner as u64) << 48 | u64::from(distance as u16) << 16 | target as u64)
    }

    #[inline(always)]
    fn pair(self) -> [usize; 2] {
        [(self.0 >> 48) as usize, usize::from(self.0 as u16)]
    }

    /// Whether `next` comes later whatever the fractions and the turn order are.
    #[inline(always)]
    fn is_well_before(self, next: Self) -> bool {
        (self.0 >> 16) + 2 < next.0 >> 16
    }
}

/// Who saw whom in one tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sightings {
    /// There is spare room at the end.
    list: Vec<Sighting>,
    len: usize,
}

impl Sightings {
    /// Starts again with those pairs of scanner and target that pass `sees`.
    #[inline(always)]
    pub(crate) fn gather(
        &mut self,
        pairs: impl ExactSizeIterator<Item = [usize; 2]>,
        tanks: &[Tank],
        sees: impl Fn(usize, usize) -> bool,
    ) {
        if pairs.len() > self.list.len() {
            self.list.resize(pairs.len(), Sighting::default());
        }
        // Each is written and only then counted or not, which takes no branch.
        let mut count = 0;
        for pair in pairs {
            self.list[count] = Sighting::new(pair, tanks);
            count += usize::from(sees(pair[0], pair[1]));
        }
        self.len = count;
    }

    /// Most radars see one tank or none, so most ticks need no sorting.
    #[inline]
    pub(crate) fn sort(&mut self, tanks: &[Tank], order: TurnOrder) {
        if !self.list[..self.len].is_sorted_by(|a, b| a.is_well_before(*b)) {
            self.sort_fully(tanks, order);
        }
    }

    /// The indices of each scanner and its target.
    #[inline]
    pub(crate) fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        self.list[..self.len].iter().map(|sighting| sighting.pair())
    }

    #[inline(never)]
    fn sort_fully(&mut self, tanks: &[Tank], order: TurnOrder) {
        let distance = |sighting: &Sighting| {
            let [from, to] = sighting.pair().map(|index| tanks[index].motion.position);
            math::hypot(to.x - from.x, to.y - from.y)
        };
        let list = &mut self.list[..self.len];
        list.sort_unstable();
        for close in list.chunk_by_mut(|a, b| !a.is_well_before(*b)).filter(|close| close.len() > 1)
        {
            close.sort_unstable_by_key(|sighting| distance(sighting).to_bits());
            for ties in close.chunk_by_mut(|a, b| distance(b) - distance(a) < SAME_DISTANCE) {
                ties.sort_unstable_by_key(|tie| order.tank_rank(TankId::from_index(tie.pair()[1])));
            }
        }
    }
}
