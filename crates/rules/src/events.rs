use serde::{Deserialize, Serialize};
use tankard_geometry::{Angle, Heading, Vec2};

use crate::{Bullet, Missile, MissileEnd, OutpostId, TankId};

/// What the radar tells of a tank. Its gun, radar and orders stay hidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    /// Who it is.
    pub tank: TankId,
    /// Whether it is on the scanner's side.
    pub teammate: bool,
    /// Whether it is attached to an outpost.
    pub docked: bool,
    /// Its centre.
    pub position: Vec2,
    /// Where it is, seen from the scanner's body.
    pub bearing: Angle,
    /// From centre to centre.
    pub distance: f64,
    /// Where its body points.
    pub heading: Heading,
    /// Its speed along that heading; negative in reverse.
    pub velocity: f64,
    /// Its energy.
    pub energy: f64,
}

/// Something that happened to a tank in the last tick. Bearings are seen from its body.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// The round is over, whoever won.
    RoundEnded,
    /// Its side won the round.
    Win,
    /// Another tank was destroyed.
    TankDied {
        /// Which one.
        tank: TankId,
    },
    /// Its bullet reached a wall or an obstacle.
    BulletMissed {
        /// The bullet, at the end of its last step.
        bullet: Bullet,
    },
    /// Its bullet and another destroyed each other.
    BulletHitBullet {
        /// Its own bullet, at the start of its last step.
        bullet: Bullet,
        /// The other, likewise.
        other: Bullet,
    },
    /// Its bullet hit a tank.
    BulletHit {
        /// The victim.
        tank: TankId,
        /// What the victim has left.
        energy: f64,
        /// The bullet, at the end of its last step.
        bullet: Bullet,
    },
    /// It rammed a tank, or was rammed.
    HitTank {
        /// The other tank.
        tank: TankId,
        /// What the other has left.
        energy: f64,
        /// Where the other is.
        bearing: Angle,
        /// Whether this tank did the ramming.
        at_fault: bool,
    },
    /// It drove into a wall or an obstacle.
    HitWall {
        /// Where the wall is.
        bearing: Angle,
    },
    /// A bullet hit it.
    HitByBullet {
        /// Where the bullet came from.
        bearing: Angle,
        /// The bullet, at the end of its last step.
        bullet: Bullet,
    },
    /// Its radar saw a tank.
    Scanned(Scan),
    /// It was destroyed. The bot is called this once more, and its orders are ignored.
    Death,
    /// An outpost brought it back.
    Respawned {
        /// Which one.
        outpost: OutpostId,
    },
    /// It collected a missile.
    PickedUp {
        /// Where the pickup lay.
        position: Vec2,
    },
    /// Its radar saw a missile.
    ScannedMissile(Missile),
    /// Its missile's flight ended.
    MissileEnded {
        /// The missile, at its end.
        missile: Missile,
        /// Why.
        end: MissileEnd,
    },
    /// A missile hit it.
    HitByMissile(Missile),
    /// Its bullet destroyed a missile.
    BulletHitMissile {
        /// The bullet, at the end of its last step.
        bullet: Bullet,
        /// The missile.
        missile: Missile,
    },
}

impl Event {
    /// A tick's events reach a bot with the highest priority first.
    #[inline]
    pub fn priority(&self) -> i32 {
        match self {
            Self::RoundEnded => 110,
            Self::Win => 100,
            Self::Respawned { .. } => 90,
            Self::TankDied { .. } => 70,
            Self::BulletMissed { .. } => 60,
            Self::BulletHitBullet { .. } | Self::BulletHitMissile { .. } => 55,
            Self::BulletHit { .. } | Self::MissileEnded { .. } => 50,
            Self::HitTank { at_fault: true, .. } => 41,
            Self::HitTank { at_fault: false, .. } => 40,
            Self::PickedUp { .. } => 35,
            Self::HitWall { .. } => 30,
            Self::HitByBullet { .. } | Self::HitByMissile(_) => 20,
            Self::Scanned(_) => 10,
            Self::ScannedMissile(_) => 5,
            Self::Death => -1,
        }
    }
}
