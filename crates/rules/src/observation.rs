use serde::{Deserialize, Serialize};
use tankard_geometry::{Angle, Vec2};

use crate::{Event, Field, Mailbag, OutpostState, Scan, TankId, TankState, defence};

/// All that a bot is told in a tick: its own tank, and what its radar and events report.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Observation {
    /// The round, from 1.
    pub round: u32,
    /// The tick of the round. At 0 the tanks stand where they start.
    pub tick: u32,
    /// How many other tanks are alive, teammates included.
    pub others: u32,
    /// The size of the ground.
    pub field: Field,
    /// The bot's own tank.
    pub me: TankState,
    /// What happened in this tick, by falling [`Event::priority`]. Scans are nearest first.
    pub events: Vec<Event>,
    /// What only teams and special arenas have.
    pub extras: ObservationExtras,
}

/// The part of an observation that is empty in a classic duel.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ObservationExtras {
    /// What teammates sent in the last tick.
    pub mail: Mailbag,
    /// Every outpost, in the order of their ids.
    pub outposts: Vec<OutpostState>,
    /// Where missiles wait to be collected.
    pub pickups: Vec<Vec2>,
    /// See [`Observation::defence`].
    pub defence: Option<Box<defence::Report>>,
}

impl ObservationExtras {
    /// Whether there is nothing to tell.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.mail.is_empty()
            && self.outposts.is_empty()
            && self.pickups.is_empty()
            && self.defence.is_none()
    }

    /// Empties the lists and keeps the buffers.
    #[inline]
    pub fn clear(&mut self) {
        self.mail.clear();
        self.outposts.clear();
        self.pickups.clear();
        self.defence = None;
    }
}

impl Observation {
    /// Whether the tank has just entered the field: at the start of a round, or by respawning. Its
    /// orders, limits and adjustments are then back at their defaults.
    #[inline]
    pub fn is_start(&self) -> bool {
        self.tick == 0 || self.events.iter().any(|event| matches!(event, Event::Respawned { .. }))
    }

    /// The tanks that the radar saw in this tick, nearest first, teammates included.
    #[inline]
    pub fn scans(&self) -> impl Iterator<Item = &Scan> {
        self.events.iter().filter_map(|event| match event {
            Event::Scanned(scan) => Some(scan),
            _ => None,
        })
    }

    /// The enemies that the radar saw in this tick, nearest first.
    #[inline]
    pub fn enemies(&self) -> impl Iterator<Item = &Scan> {
        self.scans().filter(|scan| !scan.teammate)
    }

    /// The nearest enemy that the radar saw in this tick.
    #[inline]
    pub fn nearest_enemy(&self) -> Option<&Scan> {
        self.enemies().next()
    }

    /// The bearing of the wall or obstacle that the tank hit in this tick.
    #[inline]
    pub fn wall_hit(&self) -> Option<Angle> {
        self.events.iter().find_map(|event| match event {
            Event::HitWall { bearing } => Some(*bearing),
            _ => None,
        })
    }

    /// The bearing of the tank that this one rammed in this tick.
    #[inline]
    pub fn rammed(&self) -> Option<Angle> {
        self.events.iter().find_map(|event| match event {
            Event::HitTank { bearing, at_fault: true, .. } => Some(*bearing),
            _ => None,
        })
    }

    /// The other tanks that were destroyed in this tick.
    #[inline]
    pub fn deaths(&self) -> impl Iterator<Item = TankId> {
        self.events.iter().filter_map(|event| match event {
            Event::TankDied { tank } => Some(*tank),
            _ => None,
        })
    }
}
