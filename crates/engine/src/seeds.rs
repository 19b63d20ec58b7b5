//! The separate random streams that one seed gives.

use std::hash::{BuildHasher, RandomState};

use tankard_rules::{TankId, derive_seed};

/// A seed for someone who gave none. It is short enough to type, and exact in any JSON reader.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}

#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Placement,
    TurnOrder,
    Pickups,
    Bots,
    Waves,
}

/// The seed of one stream in one round.
pub(crate) fn for_round(seed: u64, stream: Stream, round: u32) -> u64 {
    derive_seed(derive_seed(seed, stream as u64), round.into())
}

/// The seed of a bot that is built for `round`.
pub(crate) fn for_bot(seed: u64, tank: TankId, round: u32) -> u64 {
    let own = derive_seed(for_round(seed, Stream::Bots, round), tank.0.into());
    // One derivation can be undone, which would tell a bot the seeds of its enemies.
    derive_seed(own, 0) ^ derive_seed(own, 1)
}
