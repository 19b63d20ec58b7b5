//! Collects the points of a grid that pass tests.

use std::hint::cold_path;

use tankard_geometry::glam::BVec4A;

use crate::grid::Grid;

/// For each outcome of a test, the places that passed and then how many they are.
const PASSED: [([u32; 4], usize); 16] = {
    let mut table = [([0; 4], 0); 16];
    let mut case = 0;
    while case < 4 * table.len() {
        let (outcome, place) = (case / 4, case % 4);
        let (places, count) = &mut table[outcome];
        places[*count] = place as u32;
        *count += outcome >> place & 1;
        case += 1;
    }
    table
};

/// The points that passed tests, each with the index of whoever asked. Adding to it takes no branch,
/// since no processor can guess which will pass.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shortlist {
    /// The asker in the high half and the point's slot in the low. There is spare room at the end.
    entries: Vec<u32>,
    len: usize,
}

impl Shortlist {
    /// The most points that a grid may have.
    pub(crate) const MOST_POINTS: usize = 1 << 16;

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    /// Makes room for all the points of `grid`.
    #[inline(always)]
    pub(crate) fn reserve(&mut self, grid: &Grid) {
        let needed = self.len + grid.slots();
        if needed > self.entries.len() {
            cold_path();
            self.entries.resize(needed, 0);
        }
    }

    /// Adds those points of the quad at `first_slot` that passed.
    #[inline(always)]
    pub(crate) fn add(&mut self, asker: usize, first_slot: usize, passed: BVec4A) {
        let (places, count) = PASSED[passed.bitmask() as usize];
        let first = (asker << 16 | first_slot) as u32;
        self.entries[self.len..self.len + 4].copy_from_slice(&places.map(|place| first | place));
        self.len += count;
    }

    /// The indices of askers and points, in the order added.
    #[inline]
    pub(crate) fn pairs(&self, grid: &Grid) -> impl ExactSizeIterator<Item = [usize; 2]> {
        self.entries[..self.len]
            .iter()
            .map(|&entry| [(entry >> 16) as usize, grid.index_in(usize::from(entry as u16))])
    }
}
