//! Explains a gun from a replay, with no help from its bot.
//!
//! Angles here are measured from the line of sight at the moment of firing, clockwise: 0 is a shot
//! straight at the target.

mod follower;
mod summary;
mod wedge;

use std::ops::RangeInclusive;

use tankard_rules::geometry::{Angle, Heading, Vec2};
use tankard_rules::{BulletId, TankId};

use self::follower::Follower;
pub use self::summary::{Band, Finding, GunSummary, Lead, summarise};
use crate::{Replay, ReplayError};

/// A target slower than this across the line of sight has no direction to be led in.
const STANDING: f64 = 0.5;

/// One bullet, from its firing to its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    /// The round, from 1.
    pub round: u32,
    /// The tick that the shooter was looking at. The bullet leaves in the next.
    pub tick: u32,
    /// Which bullet of the round it is.
    pub bullet: BulletId,
    /// Who fired it.
    pub shooter: TankId,
    /// Its power.
    pub power: f64,
    /// Where it started.
    pub origin: Vec2,
    /// The way it flew.
    pub heading: Heading,
    /// The enemy that it hit, or else the one that it seems to have been meant for.
    pub target: TankId,
    /// The line of sight to the target at firing.
    pub sight: Heading,
    /// How far away the target was at firing.
    pub distance: f64,
    /// The target's speed across the line of sight at firing, clockwise.
    pub sideways_speed: f64,
    /// Every range of angles that would have hit the path that the target took, in order. Walls and
    /// obstacles can split a range or leave none. Other tanks and bullets are not counted.
    pub ranges: Vec<Wedge>,
    /// The last tick in which some angle could still have reached the target.
    pub passed: u32,
    /// What became of it.
    pub end: ShotEnd,
}

/// A range of angles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wedge {
    /// Its anticlockwise edge.
    pub low: Angle,
    /// Its clockwise edge.
    pub high: Angle,
}

impl Wedge {
    /// How far `angle` lies outside. Zero within.
    pub fn gap_to(self, angle: Angle) -> Angle {
        (self.low - angle).max(angle - self.high).max(Angle::ZERO)
    }
}

/// What became of a bullet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotEnd {
    /// It hit an enemy.
    Hit,
    /// It hit a tank of its own side.
    HitTeammate,
    /// It reached a wall.
    Wall,
    /// It reached an obstacle or an outpost.
    Obstacle,
    /// It met another bullet.
    Bullet,
    /// It shot down a missile.
    Missile,
    /// It was in the air when the round ended.
    InFlight,
}

impl ShotEnd {
    /// The word for it in tables and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hit => "hit",
            Self::HitTeammate => "teammate",
            Self::Wall => "wall",
            Self::Obstacle => "obstacle",
            Self::Bullet => "bullet",
            Self::Missile => "missile",
            Self::InFlight => "in_flight",
        }
    }
}

impl Shot {
    /// The angle fired.
    pub fn aim(&self) -> Angle {
        self.heading - self.sight
    }

    /// The range that holds the shot, or else the nearest.
    pub fn range(&self) -> Option<Wedge> {
        let gap = |range: &Wedge| range.gap_to(self.aim()).to_radians();
        self.ranges.iter().copied().min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// The middle of all the angles that would have hit.
    pub fn ideal(&self) -> Option<Angle> {
        Some((self.ranges.first()?.low + self.ranges.last()?.high) / 2.0)
    }

    /// `angle` measured the way that the target was moving, unless it was standing.
    pub fn as_lead(&self, angle: Angle) -> Option<Angle> {
        (self.sideways_speed.abs() >= STANDING).then(|| angle * self.sideways_speed.signum())
    }

    /// How far ahead of the ideal the shot went. Negative if it went behind.
    pub fn excess_lead(&self) -> Option<Angle> {
        self.as_lead(self.aim() - self.ideal()?)
    }

    /// Where the target was in each tick from [`Self::tick`] to [`Self::passed`].
    pub fn target_path(&self, replay: &mut Replay) -> Result<Vec<Vec2>, ReplayError> {
        (self.tick..=self.passed)
            .map(|tick| Ok(replay.frame(self.round, tick)?.tanks[self.target.index()].position))
            .collect()
    }
}

/// Every shot of some rounds that was fired while an enemy lived, in the order of firing.
pub fn of_rounds(
    replay: &mut Replay,
    rounds: RangeInclusive<u32>,
) -> Result<Vec<Shot>, ReplayError> {
    let mut follower = Follower::new(replay.info());
    for round in rounds {
        for tick in 0..=replay.last_tick(round)? {
            follower.watch(replay.frame(round, tick)?);
        }
        follower.end_round();
    }
    Ok(follower.shots)
}

/// The shot of a bullet that is in the air at this round and tick.
pub fn find(
    replay: &mut Replay,
    round: u32,
    tick: u32,
    bullet: BulletId,
) -> Result<Option<Shot>, ReplayError> {
    let mut follower = Follower::new(replay.info());
    let flight = follower.longest_flight;
    for tick in
        tick.saturating_sub(flight)..=replay.last_tick(round)?.min(tick.saturating_add(flight))
    {
        follower.watch(replay.frame(round, tick)?);
    }
    follower.end_round();
    Ok(follower.shots.into_iter().find(|shot| shot.bullet == bullet))
}
