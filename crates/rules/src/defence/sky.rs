//! One contestant's world, for whoever watches or records it.

use serde::{Deserialize, Serialize};
use tankard_geometry::{Heading, Vec2};

use super::{InterceptorId, SILOS, ThreatId};

/// One contestant's world in one tick. Every list has the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sky {
    /// The wave, from 1.
    pub wave: u32,
    /// Whether each base stands, from the left.
    pub bases: Vec<bool>,
    /// What each silo has left, from the left.
    pub stock: [u32; SILOS],
    /// The threats in the air.
    pub threats: Vec<Threat>,
    /// The interceptors in flight.
    pub interceptors: Vec<Interceptor>,
    /// The unguided shells in flight.
    pub shells: Vec<Shell>,
    /// The explosions.
    pub blasts: Vec<Blast>,
}

/// What a threat is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThreatKind {
    /// It falls on a base from the top of the field, or from the warhead that it split from.
    #[default]
    Warhead,
    /// It crosses the field, and does harm only by its bombs.
    Bomber,
    /// It falls on a base from a bomber.
    Bomb,
}

/// Something to shoot down. It flies straight, at a steady speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Threat {
    /// Which threat of the round it is. It is the same for every contestant.
    pub id: ThreatId,
    /// What it is.
    pub kind: ThreatKind,
    /// Where it appeared.
    pub origin: Vec2,
    /// Where it is.
    pub position: Vec2,
}

/// An interceptor in flight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Interceptor {
    /// Which of the contestant's interceptors in this round it is.
    pub id: InterceptorId,
    /// Where it is.
    pub position: Vec2,
    /// The way that it flies, and that its fan points.
    pub heading: Heading,
    /// The lit sector, counted from 0 on the left.
    pub lit: Option<u8>,
}

/// An unguided shell on its way to burst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shell {
    /// Its silo.
    pub origin: Vec2,
    /// Where it is.
    pub position: Vec2,
    /// Where it will burst.
    pub aim: Vec2,
}

impl Shell {
    /// Units a tick.
    pub const SPEED: f64 = 14.0;
}

/// What exploded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum BlastKind {
    /// A shell. This kind alone destroys the threats inside it.
    #[default]
    Burst,
    /// A threat that was shot down.
    Kill,
    /// An interceptor that missed.
    Miss,
    /// A threat that reached the ground.
    Impact,
}

/// An explosion, which swells and shrinks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Blast {
    /// What exploded.
    pub kind: BlastKind,
    /// Where.
    pub centre: Vec2,
    /// Ticks since then, below [`Self::TICKS`].
    pub age: u32,
}

impl Blast {
    /// How long an explosion lasts.
    pub const TICKS: u32 = 36;

    /// How far it reaches now.
    #[inline]
    pub fn radius(&self) -> f64 {
        let widest = match self.kind {
            BlastKind::Burst => 45.0,
            BlastKind::Impact => 30.0,
            BlastKind::Kill => 16.0,
            BlastKind::Miss => 6.0,
        };
        let part = (f64::from(self.age) + 0.5) / f64::from(Self::TICKS);
        widest * 2.0 * (part * (1.0 - part)).max(0.0).sqrt()
    }
}
