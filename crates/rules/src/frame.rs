use serde::{Deserialize, Serialize};
use tankard_geometry::Vec2;

use crate::defence::Sky;
use crate::{
    Arena, Bullet, Canvas, Event, Fault, Missile, OutpostState, Score, SideId, TankId, TankState,
};

/// What stays the same all through a battle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BattleInfo {
    /// The seed that decides everything.
    pub seed: u64,
    /// How many rounds it has.
    pub rounds: u32,
    /// Where it is played.
    pub arena: Arena,
    /// The name of each side, in the order of their ids.
    pub sides: Vec<String>,
    /// The tanks, in the order of their ids.
    pub tanks: Vec<TankInfo>,
}

/// Who sits in a seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TankInfo {
    /// The bot's short name, such as `gunner`. Several tanks may share it.
    pub name: String,
    /// Its side.
    pub side: SideId,
    /// Whether it leads a team.
    pub leader: bool,
    /// Whether it has no radar.
    pub droid: bool,
    /// The name and value of every parameter that the bot declares.
    pub params: Vec<(String, String)>,
}

/// Everything about one tick, for whoever watches or records a battle.
///
/// Logs, drawings and faults are the bots' response to this tick's state.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// The round, from 1.
    pub round: u32,
    /// The tick of the round, from 0.
    pub tick: u32,
    /// Whether this is the round's last tick.
    pub decided: bool,
    /// Every tank, in the order of their ids. A destroyed one keeps its last state.
    pub tanks: Vec<TankState>,
    /// The bullets in flight, in the order of their ids. One that ends in the tick of its firing
    /// shows only in the events.
    pub bullets: Vec<Bullet>,
    /// What each bot was told, tank by tank. Events of a destroyed tank's bullets and missiles
    /// are here too.
    pub events: Vec<(TankId, Event)>,
    /// Each tank's score over the battle so far, this round included.
    pub scores: Vec<Score>,
    /// Each tank's drawing.
    pub drawings: Vec<Canvas>,
    /// What the bots logged.
    pub logs: Vec<(TankId, String)>,
    /// The bots that broke down.
    pub faults: Vec<Fault>,
    /// Every outpost, in the order of their ids.
    pub outposts: Vec<OutpostState>,
    /// Where missiles wait to be collected.
    pub pickups: Vec<Vec2>,
    /// The missiles in flight, in the order of their ids.
    pub missiles: Vec<Missile>,
    /// In a defence arena, each contestant's world, in the order of the tanks' ids.
    pub skies: Vec<Sky>,
}
