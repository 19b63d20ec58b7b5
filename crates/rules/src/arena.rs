use serde::{Deserialize, Serialize};
use tankard_geometry::{Heading, Rect, Vec2};

use crate::defence::DefenceRules;
use crate::tank::HALF_SIZE;
use crate::{MissileRules, Obstacle, Outpost, OutpostRules, SideId};

/// The size of the ground. Its south-west corner is the origin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    /// From west to east.
    pub width: f64,
    /// From south to north.
    pub height: f64,
}

impl Field {
    /// The usual field for a duel.
    pub const CLASSIC: Self = Self { width: 800.0, height: 600.0 };
    /// The shortest side allowed.
    pub const MIN_SIDE: f64 = 400.0;
    /// The longest side allowed.
    pub const MAX_SIDE: f64 = 20_000.0;

    /// The whole ground, from wall to wall.
    #[inline]
    pub fn bounds(self) -> Rect {
        Rect { min: Vec2::ZERO, max: Vec2::new(self.width, self.height) }
    }

    /// Where a tank's centre can be.
    #[inline]
    pub fn room(self) -> Rect {
        self.bounds().grown(-HALF_SIZE)
    }

    /// The middle of the ground.
    #[inline]
    pub fn centre(self) -> Vec2 {
        self.bounds().centre()
    }
}

impl Default for Field {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// A fixed place to start a round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spawn {
    /// The centre of the tank.
    pub position: Vec2,
    /// Where body, gun and radar point.
    pub heading: Heading,
    /// The side that it is kept for, if any.
    pub side: Option<SideId>,
}

/// How a round is played, ended and scored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    /// The last side alive wins.
    #[default]
    Classic,
    /// A test of one gun: the first tank cannot move, and the others cannot fire.
    Range,
    /// Sides fight over outposts.
    Outposts(OutpostRules),
    /// There are no tanks: each contestant guards its own bases against the same waves.
    Defence(DefenceRules),
}

/// The ground and the settings of a battle. The default is the classic duel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arena {
    /// What results and replays call it.
    pub name: String,
    /// Its size.
    pub field: Field,
    /// The heat that a gun loses in a tick.
    pub gun_cooling_rate: f64,
    /// After this many ticks with hardly any energy lost, every tank is drained.
    pub inactivity_ticks: u32,
    /// Each tank takes the first free spawn that is open to it. The rest start at random.
    pub spawns: Vec<Spawn>,
    /// What stands in the way; [`Self::solids`] adds the outposts.
    pub obstacles: Vec<Obstacle>,
    /// How a round is played, ended and scored.
    pub mode: Mode,
    /// Heat-seeking missiles and their pickups, if the arena has them.
    pub missiles: Option<MissileRules>,
}

impl Arena {
    /// The most tanks that a battle can hold.
    pub const MAX_TANKS: usize = 1000;

    /// The default settings on an empty field of this size.
    pub fn open(width: f64, height: f64) -> Self {
        let name = format!("{width}x{height}");
        Self { name, field: Field { width, height }, ..Self::default() }
    }

    /// The outposts, in the order of their ids. Empty in other modes.
    pub fn outposts(&self) -> &[Outpost] {
        match &self.mode {
            Mode::Outposts(rules) => &rules.outposts,
            _ => &[],
        }
    }

    /// The settings of the defence mode, if that is its mode.
    pub fn defence(&self) -> Option<&DefenceRules> {
        match &self.mode {
            Mode::Defence(rules) => Some(rules),
            _ => None,
        }
    }

    /// Everything that stops tanks, bullets and radar: the obstacles, then the outposts.
    pub fn solids(&self) -> impl Iterator<Item = Obstacle> {
        let outposts = self.outposts().iter().map(|outpost| Obstacle::Circle(outpost.body));
        self.obstacles.iter().copied().chain(outposts)
    }
}

impl Default for Arena {
    fn default() -> Self {
        Self {
            name: "classic".to_owned(),
            field: Field::CLASSIC,
            gun_cooling_rate: 0.1,
            inactivity_ticks: 450,
            spawns: Vec::new(),
            obstacles: Vec::new(),
            mode: Mode::Classic,
            missiles: None,
        }
    }
}
