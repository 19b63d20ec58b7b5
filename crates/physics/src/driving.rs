//! The third phase: tanks cool, turn and move, and hit walls and each other.

use std::f64::consts::PI;

use tankard_geometry::{Angle, Heading, Rect, Vec2, math};
use tankard_rules::tank::{MAX_SPEED, SIZE};
use tankard_rules::{Arena, Event, TankId, WallHit};

use crate::fleet::Fleet;
use crate::grid::Point;
use crate::order::First;
use crate::tank::Tank;
use crate::terrain::Terrain;
use crate::{TurnOrder, scoring};

/// Two tanks can meet only if they start the tick this near each other.
const REACH: f64 = SIZE + 2.0 * MAX_SPEED + 1.0;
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
        self.gather_crowd(fleet, draining);
        for id in &fleet.present {
            let tank = &mut fleet.tanks[id.index()];
            if tank.is_alive() && !tank.crowded {
                let before = Pose::of(tank);
                drive(tank, arena, terrain);
                tank.scanning |= before.differs(tank);
            }
        }
        if !self.crowd.is_empty() {
            self.drive_crowd(fleet, arena, terrain, order, draining);
        }
        fleet.update_grid(arena.field);
    }

    #[inline]
    fn gather_crowd(&mut self, fleet: &mut Fleet, draining: bool) {
        let mut join = |tanks: &mut [Tank], index: usize| {
            if !std::mem::replace(&mut tanks[index].crowded, true) {
                self.crowd.push(TankId::from_index(index));
            }
            tanks[index].member.leader
        };
        // The drain, and a leader's death, reach tanks that are far apart.
        let mut everyone = draining;
        fleet.grid.close_pairs(REACH, |a, b| {
            everyone |= join(&mut fleet.tanks, a) | join(&mut fleet.tanks, b);
        });
        if everyone {
            for id in &fleet.present {
                join(&mut fleet.tanks, id.index());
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
            let before = Pose::of(&fleet[id]);
            drive(&mut fleet[id], arena, terrain);
            if let Some((victim, direction)) = first_rammed(fleet, id, order) {
                ram(fleet, id, victim, direction);
            }
            let tank = &mut fleet[id];
            tank.scanning |= before.differs(tank);
            if draining {
                drain(fleet, id);
            }
        }
        for id in self.crowd.drain(..) {
            let tank = &mut fleet[id];
            tank.crowded = false;
            if tank.blocked {
                tank.refresh_box();
            }
        }
    }
}

/// All that must keep still for a radar to stay off.
struct Pose(Vec2, [Heading; 3]);

impl Pose {
    #[inline]
    fn of(tank: &Tank) -> Self {
        Self(tank.motion.position, [tank.motion.heading, tank.turret.gun, tank.turret.radar])
    }

    #[inline]
    fn differs(&self, tank: &Tank) -> bool {
        let now = Self::of(tank);
        self.0 != now.0 || self.1 != now.1
    }
}

/// The part of a tank's turn that concerns no other tank.
#[inline(always)]
fn drive(tank: &mut Tank, arena: &Arena, terrain: &Terrain) {
    let heat = tank.gun_heat - arena.gun_cooling_rate;
    tank.gun_heat = if heat > 0.0 { heat } else { 0.0 };

    let blocked = std::mem::take(&mut tank.blocked);
    let body = if blocked { Angle::ZERO } else { tank.motion.turn() };
    tank.turret.turn(body);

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
    tank.refresh_box();
}

/// Wall damage is not reported to the inactivity clock.
#[cold]
fn suffer(tank: &mut Tank, hit: WallHit) {
    tank.events.push(Event::HitWall { bearing: hit.bearing });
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
    fleet.grid.around(
        || Rect::around(position, REACH),
        |Point { index, .. }| {
            let (other_id, other) = (TankId::from_index(index), &fleet.tanks[index]);
            if other.hit_box.overlaps(mover.hit_box) && other_id != id && other.is_alive() {
                let offset = other.motion.position - position;
                let direction = math::atan2(offset.x, offset.y);
                let off_nose = mover.bearing(direction).abs();
                let at_fault = if velocity > 0.0 {
                    off_nose < Angle::QUARTER_TURN
                } else {
                    off_nose > Angle::QUARTER_TURN
                };
                if at_fault {
                    first.offer(order.tank_rank(other_id), (other_id, direction));
                }
            }
        },
    );
    first.get()
}

fn ram(fleet: &mut Fleet, rammer: TankId, victim: TankId, direction: f64) {
    let tank = &mut fleet[rammer];
    // Subtracting the move can differ in the last bit from restoring the old position.
    let step = tank.motion.direction() * tank.motion.velocity;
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
