use serde::{Deserialize, Serialize};
use tankard_geometry::{Circle, Vec2};

use crate::{OutpostId, SideId};

/// A solid round base that tanks dock at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outpost {
    /// Where it stands.
    pub body: Circle,
    /// How many tanks it takes.
    pub docks: u32,
}

impl Outpost {
    /// A tank can dock when its centre is at most this far from the rim.
    pub const DOCKING_RANGE: f64 = 45.0;

    /// Whether a tank at `position` is near enough to dock.
    #[inline]
    pub fn in_reach(&self, position: Vec2) -> bool {
        Circle { radius: self.body.radius + Self::DOCKING_RANGE, ..self.body }.contains(position)
    }
}

/// The settings of an arena with outposts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutpostRules {
    /// The outposts, in the order of their ids.
    pub outposts: Vec<Outpost>,
    /// How long docking takes, and undocking too.
    pub docking_ticks: u32,
    /// What a docked tank earns in a tick.
    pub points_per_tick: f64,
    /// The work that brings back a teammate. Each docked tank does 1 a tick.
    pub respawn_work: u32,
    /// What the side that wins the round earns.
    pub victory_points: f64,
    /// The round ends here, and the side with the most outpost points wins it.
    pub tick_limit: u32,
}

impl Default for OutpostRules {
    fn default() -> Self {
        Self {
            outposts: Vec::new(),
            docking_ticks: 20,
            points_per_tick: 1.0,
            respawn_work: 300,
            victory_points: 500.0,
            tick_limit: 1500,
        }
    }
}

/// What everyone can see of an outpost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutpostState {
    /// The side whose tanks are attached. No other side can dock.
    pub owner: Option<SideId>,
    /// Docks in use, by tanks that are docking and undocking too.
    pub occupied: u32,
    /// Tanks that are fully docked. With one or more, the owner holds the outpost.
    pub docked: u32,
    /// Work done toward the next respawn, up to [`OutpostRules::respawn_work`].
    pub work: u32,
}

/// Whether a tank is attached to an outpost. Only a free tank can move or fire.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Docking {
    /// Not attached.
    #[default]
    Free,
    /// On its way in.
    Docking(OutpostId),
    /// Holding the outpost, earning points and working toward a respawn.
    Docked(OutpostId),
    /// On its way out.
    Undocking(OutpostId),
}

impl Docking {
    /// The outpost that the tank is attached to.
    #[inline]
    pub fn outpost(self) -> Option<OutpostId> {
        match self {
            Self::Free => None,
            Self::Docking(id) | Self::Docked(id) | Self::Undocking(id) => Some(id),
        }
    }
}
