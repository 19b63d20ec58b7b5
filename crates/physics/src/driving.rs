//! The third phase: tanks cool, turn and move, and hit walls and each other.

use std::f64::consts::PI;
use std::hint::cold_path;

use tankard_geometry::{Angle, Rect, math};
use tankard_rules::tank::{INACTIVITY_DRAIN, MAX_SPEED, SIZE};
use tankard_rules::{Arena, Event, TankId, WallHit};

use crate::fleet::Fleet;
use crate::tank::Tank;
use crate::terrain::Terrain;
use crate::turn_order::First;
use crate::{TurnOrder, scoring};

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
        let Fleet { tanks, present, leaders, .. } = fleet;
        let at_risk = |id: &TankId| tanks[id.index()].is_alive() && tanks[id.index()].crowded;
        // The drain, and a leader's death, reach tanks that are far apart.
        if draining || leaders.iter().any(at_risk) {
            self.crowd.clone_from(present);
        } else {
            for &id in present.iter() {
                let tank = &mut tanks[id.index()];
                if tank.crowded {
                    self.crowd.push(id);
                } else if tank.is_alive() {
                    drive(tank, arena, terrain);
                }
            }
        }
        if !self.crowd.is_empty() {
            self.drive_crowd(fleet, arena, terrain, order, draining);
        }
        fleet.neighbours.follow(&fleet.tanks, &fleet.present, arena.field);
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
            drive(&mut fleet[id], arena, terrain);
            if let Some((victim, direction)) = first_rammed(fleet, id, order) {
                ram(fleet, id, victim, direction);
            }
            if draining {
                drain(fleet, id);
            }
        }
        for id in self.crowd.drain(..) {
            fleet[id].overhang = None;
        }
    }
}

/// The part of a tank's turn that concerns no other tank.
#[inline(always)]
fn drive(tank: &mut Tank, arena: &Arena, terrain: &Terrain) {
    tank.before = tank.pose();
    let heat = tank.gun_heat - arena.gun_cooling_rate;
    tank.gun_heat = if heat > 0.0 { heat } else { 0.0 };

    let body = if std::mem::take(&mut tank.blocked) { Angle::ZERO } else { tank.motion.turn() };
    if !body.is_zero() || !tank.turret.is_at_rest() {
        tank.turret.turn(body);
    }

    tank.motion.drive();
    if !terrain.solids.is_empty() {
        cold_path();
        if tank.motion.velocity != 0.0
            && let Some(hit) = terrain.stop_at_solid(&mut tank.motion, tank.before.position)
        {
            suffer(tank, hit);
        }
    }
    if let Some(hit) = tank.motion.stop_at_wall(arena.field) {
        suffer(tank, hit);
    }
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
    // The grid still has the places from before this tick's moves.
    let area = Rect::around(position, SIZE + MAX_SPEED + 1.0);
    fleet.neighbours.grid.inside(area, id.index(), |index| {
        let (other_id, other) = (TankId::from_index(index), &fleet.tanks[index]);
        if other.hit_box().overlaps(own_box) && other.is_alive() {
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
    tank.energy -= INACTIVITY_DRAIN;
    if tank.energy < INACTIVITY_DRAIN {
        tank.disable();
    }
}
