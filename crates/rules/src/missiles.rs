use serde::{Deserialize, Serialize};
use tankard_geometry::{Angle, Heading, Vec2};

use crate::{MissileId, TankId};

/// The settings of an arena with heat-seeking missiles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MissileRules {
    /// A pickup appears this often, while there are fewer than `max_pickups`.
    pub pickup_ticks: u32,
    /// The most pickups on the field at once.
    pub max_pickups: u32,
    /// The most missiles that a tank can carry.
    pub capacity: u8,
    /// Units a tick.
    pub speed: f64,
    /// The most that a missile turns in a tick.
    pub turn_rate: Angle,
    /// How long a missile flies.
    pub fuel_ticks: u32,
    /// The energy that a hit takes.
    pub damage: f64,
}

impl MissileRules {
    /// A tank collects a pickup when their centres are at most this far apart.
    pub const PICKUP_RANGE: f64 = 30.0;
}

impl Default for MissileRules {
    fn default() -> Self {
        Self {
            pickup_ticks: 60,
            max_pickups: 3,
            capacity: 2,
            speed: 10.0,
            turn_rate: Angle::degrees(3.5),
            fuel_ticks: 120,
            damage: 20.0,
        }
    }
}

/// A heat-seeking missile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Missile {
    /// Which missile of the round it is.
    pub id: MissileId,
    /// Who launched it.
    pub owner: TankId,
    /// Where it is.
    pub position: Vec2,
    /// The way it flies.
    pub heading: Heading,
    /// Ticks of flight left.
    pub fuel: u32,
}

impl Missile {
    /// An enemy's bullet that passes this near shoots a missile down, and a radar beam sees it.
    pub const RADIUS: f64 = 6.0;

    /// Turns toward `quarry` as far as one tick allows. A missile does this before each step, so a
    /// bot can predict its flight exactly.
    ///
    /// ```
    /// # use tankard_rules::{Missile, MissileRules, geometry::{Heading, Vec2}};
    /// let (mut missile, rules) = (Missile::default(), MissileRules::default());
    /// missile.home_on(Vec2::new(500.0, 0.0), &rules); // due east of a missile that flies north
    /// assert_eq!(missile.heading, Heading::NORTH + rules.turn_rate);
    /// ```
    #[inline]
    pub fn home_on(&mut self, quarry: Vec2, rules: &MissileRules) {
        let turn = Heading::between(self.position, quarry) - self.heading;
        self.heading += turn.limit(rules.turn_rate);
    }

    /// Where one step along its heading leads.
    #[inline]
    pub fn next_position(&self, rules: &MissileRules) -> Vec2 {
        self.position + self.heading.direction() * rules.speed
    }
}

/// Why a missile's flight ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MissileEnd {
    /// It hit this tank.
    Hit(TankId),
    /// This tank's bullet hit it.
    ShotDown(TankId),
    /// It flew into a wall or an obstacle.
    Crashed,
    /// It ran out of fuel.
    BurntOut,
}
