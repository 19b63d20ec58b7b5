//! All the tanks, and what happens when one loses energy or dies.

use std::ops::{Index, IndexMut};

use tankard_rules::tank::LEADER_DEATH_PENALTY;
use tankard_rules::{Event, Field, Score, SideId, TankId};

use crate::neighbours::Neighbours;
use crate::tank::{Life, Tank};
use crate::{Inactivity, Member, Start};

#[derive(Clone, Debug, Default)]
pub(crate) struct Side {
    /// In the order of their ids.
    pub(crate) members: Vec<TankId>,
    pub(crate) alive: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Fleet {
    pub(crate) tanks: Vec<Tank>,
    pub(crate) sides: Vec<Side>,
    pub(crate) leaders: Vec<TankId>,
    /// Those that are alive or died in this tick, in the order of their ids.
    pub(crate) present: Vec<TankId>,
    /// This tick's deaths, in the order that they happened.
    pub(crate) deaths: Vec<TankId>,
    /// This tick's events for tanks that died earlier. No bot hears them.
    pub(crate) unheard: Vec<(TankId, Event)>,
    pub(crate) sides_alive: u32,
    pub(crate) clock: Inactivity,
    pub(crate) neighbours: Neighbours,
}

impl Fleet {
    pub(crate) fn new(members: &[Member], field: Field) -> Self {
        let count = members.iter().map(|member| member.side.index() + 1).max().unwrap_or(0);
        let mut sides = vec![Side::default(); count];
        for (index, member) in members.iter().enumerate() {
            sides[member.side.index()].members.push(TankId::from_index(index));
        }
        Self {
            tanks: members.iter().map(|&member| Tank::new(member, field)).collect(),
            sides,
            leaders: (0..members.len())
                .filter(|&index| members[index].leader)
                .map(TankId::from_index)
                .collect(),
            present: Vec::new(),
            deaths: Vec::new(),
            unheard: Vec::new(),
            sides_alive: 0,
            clock: Inactivity::default(),
            neighbours: Neighbours::default(),
        }
    }

    pub(crate) fn start_round(&mut self, starts: &[Start], loss_pool: f64) {
        assert_eq!(starts.len(), self.tanks.len(), "every tank needs a start");
        self.present.clear();
        self.deaths.clear();
        self.unheard.clear();
        self.sides.iter_mut().for_each(|side| side.alive = 0);
        self.sides_alive = 0;
        self.clock = Inactivity { quiet_ticks: 0, loss_pool };
        for (index, start) in starts.iter().enumerate() {
            self.tanks[index].score = Score::default();
            self.enter(TankId::from_index(index), start);
        }
    }

    /// Puts a tank that is not present on the field.
    pub(crate) fn enter(&mut self, id: TankId, start: &Start) {
        self[id].enter(start);
        self.present.insert(self.present.partition_point(|&other| other < id), id);
        let side = self.side_of(id);
        self.sides_alive += u32::from(self.sides[side.index()].alive == 0);
        self.sides[side.index()].alive += 1;
    }

    /// Clears away the last tick's wrecks, and the events that nobody heard.
    #[inline]
    pub(crate) fn begin_tick(&mut self) {
        self.unheard.clear();
        if !self.deaths.is_empty() {
            for id in self.deaths.drain(..) {
                let wreck = &mut self.tanks[id.index()];
                wreck.life = Life::Dead;
                wreck.observation.events.clear();
            }
            self.present.retain(|id| self.tanks[id.index()].is_alive());
        }
    }

    /// Takes note of tanks that have just entered.
    pub(crate) fn update_grid(&mut self, field: Field) {
        self.neighbours.survey(&self.tanks, &self.present, field);
        self.for_each_living(|tank| tank.crowded = true);
    }

    #[inline]
    pub(crate) fn alive(&self) -> usize {
        self.present.len() - self.deaths.len()
    }

    pub(crate) fn living(&self) -> impl Iterator<Item = (TankId, &Tank)> {
        self.present.iter().map(|&id| (id, &self[id])).filter(|(_, tank)| tank.is_alive())
    }

    pub(crate) fn for_each_living(&mut self, mut visit: impl FnMut(&mut Tank)) {
        for id in &self.present {
            let tank = &mut self.tanks[id.index()];
            if tank.is_alive() {
                visit(tank);
            }
        }
    }

    #[inline]
    pub(crate) fn side_of(&self, id: TankId) -> SideId {
        self[id].member.side
    }

    #[inline]
    pub(crate) fn are_enemies(&self, a: TankId, b: TankId) -> bool {
        self.side_of(a) != self.side_of(b)
    }

    #[inline(always)]
    pub(crate) fn tell(&mut self, id: TankId, event: Event) {
        match self[id].life {
            Life::Dead => self.unheard.push((id, event)),
            _ => self[id].hear(event),
        }
    }

    /// Changes a tank's energy, and reports a loss to the inactivity clock.
    pub(crate) fn add_energy(&mut self, id: TankId, change: f64) {
        let loss = self[id].add_energy(change);
        if loss > 0.0 {
            self.clock.report_loss(loss);
        }
    }

    pub(crate) fn destroy(&mut self, id: TankId) {
        self.clock.report_death();
        self.deaths.push(id);
        let tank = &mut self[id];
        tank.life = Life::Dying;
        tank.hear(Event::Death);
        tank.forget_move();

        let Member { side, leader, .. } = tank.member;
        self.sides[side.index()].alive -= 1;
        self.sides_alive -= u32::from(self.sides[side.index()].alive == 0);
        if leader {
            for place in 0..self.sides[side.index()].members.len() {
                let mate = self.sides[side.index()].members[place];
                if self[mate].is_alive() {
                    self.add_energy(mate, -LEADER_DEATH_PENALTY);
                }
            }
        }
    }
}

impl Index<TankId> for Fleet {
    type Output = Tank;
    #[inline]
    fn index(&self, id: TankId) -> &Tank {
        &self.tanks[id.index()]
    }
}

impl IndexMut<TankId> for Fleet {
    #[inline]
    fn index_mut(&mut self, id: TankId) -> &mut Tank {
        &mut self.tanks[id.index()]
    }
}
