//! The third phase: tanks cool, turn and move, and hit walls and each other.

use std::f64::consts::PI;

use tankard_geometry::{Angle, Rect, math};
use tankard_rules::tank::{MAX_SPEED, SIZE};
use tankard_rules::{Arena, Event, TankId, WallHit};

use crate::fleet::Fleet;
use crate::grid::Grid;
use crate::neighbours::REACH;
use crate::order::First;
use crate::tank::Tank;
use crate::terrain::Terrain;
use crate::{TurnOrder, scoring};

/// What inactivity costs in a tick.
const DRAIN: f64 = 0.1;

#[derive(Clone, Debug, Default)]
pub(crate) struct Traffic {
    /// The tanks whose place in the turn order matters in this tick.
    crowd: Vec<TankId>,
}

impl Traffic {
    /// A tank with nobody near it just drives. The rest go in turn.
    #[inline]
    pub(crate) fn drive(
        &mut self,
        fleet: &mut Fleet,
        arena: &Arena,
        terrain: &Terrain,
        order: TurnOrder,
    ) {
        let draining = fleet.clock.quiet_ticks > arena.inactivity_ticks;
        if draining || !fleet.neighbours.pairs.is_empty() {
            self.gather_crowd(fleet, draining);
        }
        for &id in &fleet.present {
            let tank = &mut fleet.tanks[id.index()];
            if tank.is_alive() && !tank.crowded && drive(tank, arena, terrain) {
                note_move(tank, id, &mut fleet.neighbours.grid);
            }
        }
        if !self.crowd.is_empty() {
            self.drive_crowd(fleet, arena, terrain, order, draining);
        }
        if fleet.neighbours.expire() {
            fleet.update_grid(arena.field);
        }
    }

    #[inline(never)]
    fn gather_crowd(&mut self, fleet: &mut Fleet, draining: bool) {
        let tanks = fleet.tanks.as_mut_slice();
        let mut join = |tank: &mut Tank, id| {
            if !std::mem::replace(&mut tank.crowded, true) {
                self.crowd.push(id);
            }
            tank.member.leader
        };
        // The drain, and a leader's death, reach tanks that are far apart.
        let mut everyone = draining;
        for &[a, b] in &fleet.neighbours.pairs {
            let gap = tanks[a.index()].motion.position - tanks[b.index()].motion.position;
            if gap.abs().max_element() <= REACH {
                everyone |= join(&mut tanks[a.index()], a) | join(&mut tanks[b.index()], b);
            }
        }
        if everyone {
            for &id in &fleet.present {
                join(&mut tanks[id.index()], id);
            }
        }
    }

    #[inline(never)]
    fn drive_crowd(
        &mut self,
        fleet: &mut Fleet,
        arena: &Arena,
        terrain: &Terrain,
        order: TurnOrder,
        draining: bool,
    ) {
        order.sort(&mut self.crowd);
        for &id in &self.crowd {
            if !fleet[id].is_alive() {
                continue;
            }
            let from = fleet[id].motion.position;
            drive(&mut fleet[id], arena, terrain);
            if let Some((victim, direction)) = first_rammed(fleet, id, order) {
                ram(fleet, id, victim, direction);
            }
            if fleet[id].motion.position != from {
                note_move(&mut fleet.tanks[id.index()], id, &mut fleet.neighbours.grid);
            }
            if draining {
                drain(fleet, id);
            }
        }
        for id in self.crowd.drain(..) {
            let tank = &mut fleet[id];
            tank.crowded = false;
            tank.overhang = None;
        }
    }
}

/// A radar scans whenever anything on its tank has moved.
#[inline(always)]
fn note_move(tank: &mut Tank, id: TankId, grid: &mut Grid) {
    tank.scanning = true;
    grid.move_to(id.index(), tank.motion.position);
}

/// The part of a tank's turn that concerns no other tank. Returns whether it has moved.
#[inline(never)]
fn drive(tank: &mut Tank, arena: &Arena, terrain: &Terrain) -> bool {
    let heat = tank.gun_heat - arena.gun_cooling_rate;
    tank.gun_heat = if heat > 0.0 { heat } else { 0.0 };

    let mut body = Angle::ZERO;
    if !std::mem::take(&mut tank.blocked) && !tank.motion.turn_remaining.is_zero() {
        let heading = tank.motion.heading;
        body = tank.motion.turn();
        tank.scanning |= tank.motion.heading != heading;
    }
    if !body.is_zero() || !tank.turret.is_at_rest() {
        tank.scanning |= tank.turret.turn(body);
    }

    let from = tank.motion.position;
    tank.motion.drive();
    if !terrain.solids.is_empty()
        && tank.motion.velocity != 0.0
        && let Some(hit) = terrain.stop_at_solid(&mut tank.motion, from)
    {
        suffer(tank, hit);
    }
    if let Some(hit) = tank.motion.stop_at_wall(arena.field) {
        suffer(tank, hit);
    }
    tank.motion.position != from
}

/// Wall damage is not reported to the inactivity clock.
#[cold]
fn suffer(tank: &mut Tank, hit: WallHit) {
    tank.hear(Event::HitWall { bearing: hit.bearing });
    tank.add_energy(-hit.damage);
}

/// The first tank in the turn order that `id` has just driven into, and the direction to it.
fn first_rammed(fleet: &Fleet, id: TankId, order: TurnOrder) -> Option<(TankId, f64)> {
    let mover = &fleet[id];
    let (position, velocity) = (mover.motion.position, mover.motion.velocity);
    if velocity == 0.0 {
        return None;
    }
    let mut first = First::new();
    let own_box = mover.hit_box();
    fleet.neighbours.grid.inside(Rect::around(position, SIZE + MAX_SPEED + 1.0), |index| {
        let (other_id, other) = (TankId::from_index(index), &fleet.tanks[index]);
        if other_id != id && other.hit_box().overlaps(own_box) && other.is_alive() {
            let offset = other.motion.position - position;
            let direction = math::atan2(offset.x, offset.y);
            let off_nose = mover.bearing(direction).abs();
            if (velocity > 0.0 && off_nose < Angle::QUARTER_TURN)
                || (velocity < 0.0 && off_nose > Angle::QUARTER_TURN)
            {
                first.offer(order.tank_rank(other_id), (other_id, direction));
            }
        }
    });
    first.get()
}

fn ram(fleet: &mut Fleet, rammer: TankId, victim: TankId, direction: f64) {
    let tank = &mut fleet[rammer];
    // Subtracting the move can differ in the last bit from restoring the old position.
    let step = tank.motion.direction() * tank.motion.velocity;
    tank.overhang = Some(tank.motion.position);
    tank.motion.position -= step;
    tank.motion.halt();
    tank.blocked = true;
    scoring::ram(fleet, rammer, victim);
    for (id, other, direction) in [(rammer, victim, direction), (victim, rammer, PI + direction)] {
        let (energy, bearing) = (fleet[other].energy, fleet[id].bearing(direction));
        fleet.tell(id, Event::HitTank { tank: other, energy, bearing, at_fault: id == rammer });
    }
}

fn drain(fleet: &mut Fleet, id: TankId) {
    let tank = &mut fleet[id];
    if tank.energy == 0.0 {
        return fleet.destroy(id);
    }
    tank.energy -= DRAIN;
    if tank.energy < DRAIN {
        tank.disable();
    }
}
