use std::hint::select_unpredictable;

use tankard_rules::{BulletId, TankId, derive_seed};

/// Who goes first in one tick, where that matters.
///
/// The order is a rank for each tank and bullet and not a shuffled list, so that only those that are
/// about to meet need sorting. The rest cannot affect each other, and go in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnOrder {
    /// Tanks by seat and bullets as fired. This favours low seats, and is for replaying recordings.
    ById,
    /// The random order that this seed gives.
    Shuffled(u64),
}

impl TurnOrder {
    #[inline]
    pub(crate) fn tank_rank(self, tank: TankId) -> u64 {
        self.rank(u64::from(tank.0))
    }

    #[inline]
    pub(crate) fn bullet_rank(self, bullet: BulletId) -> u64 {
        self.rank(u64::from(bullet.0) | 1 << 32)
    }

    #[inline]
    pub(crate) fn sort(self, tanks: &mut [TankId]) {
        if let [a, b] = tanks {
            // Most crowds are two, and no processor can guess their order.
            let in_order = self.tank_rank(*a) < self.tank_rank(*b);
            (*a, *b) = select_unpredictable(in_order, (*a, *b), (*b, *a));
        } else {
            tanks.sort_unstable_by_key(|&tank| self.tank_rank(tank));
        }
    }

    #[inline]
    pub(crate) fn rank(self, index: u64) -> u64 {
        match self {
            Self::ById => index,
            Self::Shuffled(seed) => derive_seed(seed, index),
        }
    }
}

/// The candidate with the lowest rank among those offered.
pub(crate) struct First<T>(Option<(u64, T)>);

impl<T> First<T> {
    pub(crate) fn new() -> Self {
        Self(None)
    }

    pub(crate) fn offer(&mut self, rank: u64, candidate: T) {
        if self.0.as_ref().is_none_or(|(best, _)| rank < *best) {
            self.0 = Some((rank, candidate));
        }
    }

    pub(crate) fn get(self) -> Option<T> {
        self.0.map(|(_, candidate)| candidate)
    }
}
