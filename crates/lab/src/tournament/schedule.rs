//! Who meets whom in each battle, from its number alone.
//!
//! A tournament is a run of passes, in each of which every pairing meets. More battles only add
//! passes, so a results file can be extended.

use tankard_rules::Random;

use crate::Conditions;
use crate::conditions::{Stream, groups_of};

pub(super) struct Schedule {
    /// The groups of one pass, as places in the list of sides.
    groups: Vec<Vec<usize>>,
    /// Sides from this place on are shuffled between passes, so that melees mix.
    mixed_from: usize,
    sides: usize,
}

impl Schedule {
    /// The first `challengers` sides each meet the rest. With none, everyone meets everyone.
    pub(super) fn new(conditions: &Conditions, sides: usize, challengers: usize) -> Self {
        let size = conditions.group_size;
        let against_the_rest = |own: usize, rest: Vec<usize>| {
            groups_of(size - 1, rest.len()).map(move |group| {
                [own].into_iter().chain(group.iter().map(|&at| rest[at])).collect()
            })
        };
        let groups = if challengers > 0 {
            (0..challengers)
                .flat_map(|own| against_the_rest(own, (challengers..sides).collect()))
                .collect()
        } else if conditions.is_range() {
            let others = |own| (0..sides).filter(|&other| other != own).collect();
            (0..sides).flat_map(|own| against_the_rest(own, others(own))).collect()
        } else {
            covering(sides, size)
        };
        Self { groups, mixed_from: if size > 2 { challengers } else { sides }, sides }
    }

    pub(super) fn battles_in_a_pass(&self) -> u64 {
        self.groups.len() as u64
    }

    /// The sides of a battle, in the order of their seats.
    pub(super) fn seats(&self, conditions: &Conditions, battle: u64) -> Vec<usize> {
        let (pass, slot) = (battle / self.battles_in_a_pass(), battle % self.battles_in_a_pass());
        let seatings = conditions.seatings() as u64;
        let mut seats = self.groups[slot as usize].clone();
        if self.mixed_from < self.sides {
            // A group stays together until each of its sides has had each seat.
            let mut random = Random::new(conditions.seed_of(Stream::Groups, pass / seatings));
            let mut order: Vec<_> = (0..self.sides).collect();
            for place in self.mixed_from..self.sides {
                order.swap(place, place + random.below((self.sides - place) as u32) as usize);
            }
            seats.iter_mut().for_each(|side| *side = order[*side]);
        }
        seats.rotate_right(((pass + slot) % seatings) as usize);
        seats
    }
}

/// Groups in which every two sides meet at least once, chosen greedily.
fn covering(sides: usize, size: usize) -> Vec<Vec<usize>> {
    let mut met = vec![vec![false; sides]; sides];
    let mut groups = Vec::new();
    for (first, second) in (0..sides).flat_map(|a| (a + 1..sides).map(move |b| (a, b))) {
        if met[first][second] {
            continue;
        }
        let mut group = vec![first, second];
        while group.len() < size {
            let strangers =
                |side: &usize| group.iter().filter(|&&other| !met[other][*side]).count();
            group.extend((0..sides).filter(|side| !group.contains(side)).max_by_key(strangers));
        }
        for &side in &group {
            group.iter().for_each(|&other| met[side][other] = true);
        }
        groups.push(group);
    }
    groups
}
