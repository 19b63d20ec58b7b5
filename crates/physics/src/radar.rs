//! The fourth phase: radars sweep.

use tankard_geometry::{Rect, math};
use tankard_rules::{Docking, Event, Missile, Scan, TankId};

use crate::TurnOrder;
use crate::beam::{Beam, Compass};
use crate::fleet::Fleet;
use crate::grid::Point;
use crate::terrain::Terrain;

/// Scans whose distances differ by less than this come in turn order.
const SAME_DISTANCE: f64 = 1.0;

#[derive(Clone, Debug)]
pub(crate) struct Radar {
    compass: Compass,
    /// What the current radar has seen.
    scans: Vec<Scan>,
}

impl Radar {
    pub(crate) fn new() -> Self {
        Self { compass: Compass::new(), scans: Vec::new() }
    }

    #[inline]
    pub(crate) fn sweep(
        &mut self,
        fleet: &mut Fleet,
        missiles: &[Missile],
        terrain: &Terrain,
        order: TurnOrder,
    ) {
        for place in 0..fleet.present.len() {
            let id = fleet.present[place];
            let tank = &fleet[id];
            if !tank.scanning || !tank.is_alive() || tank.member.droid {
                continue;
            }
            let origin = tank.motion.position;
            let beam =
                Beam::new(origin, tank.turret.radar_before, tank.turret.radar, &self.compass);
            fleet.grid.around(
                || beam.bounds(),
                |Point { position, index }| {
                    if index != id.index() && beam.may_meet_tank(position) {
                        look_at(
                            fleet,
                            id,
                            TankId::from_index(index),
                            &beam,
                            terrain,
                            &mut self.scans,
                        );
                    }
                },
            );
            if !self.scans.is_empty() {
                sort_nearest_first(&mut self.scans, order);
                fleet[id].events.extend(self.scans.drain(..).map(Event::Scanned));
            }
            for missile in missiles {
                if beam.meets(Rect::around(missile.position, Missile::RADIUS))
                    && !terrain.solids.hides(origin, missile.position)
                {
                    fleet[id].events.push(Event::ScannedMissile(*missile));
                }
            }
        }
    }
}

#[inline(never)]
fn look_at(
    fleet: &Fleet,
    id: TankId,
    seen: TankId,
    beam: &Beam,
    terrain: &Terrain,
    scans: &mut Vec<Scan>,
) {
    let (scanner, target) = (&fleet[id], &fleet[seen]);
    let (origin, position) = (scanner.motion.position, target.motion.position);
    if !target.is_alive()
        || !beam.meets_tank(position, target.hit_box)
        || terrain.solids.hides(origin, position)
    {
        return;
    }
    let offset = position - origin;
    scans.push(Scan {
        tank: seen,
        teammate: scanner.member.side == target.member.side,
        docked: target.docking != Docking::Free,
        position,
        bearing: scanner.bearing(math::atan2(offset.x, offset.y)),
        distance: math::hypot(offset.x, offset.y),
        heading: target.motion.heading,
        velocity: target.motion.velocity,
        energy: target.energy,
    });
}

#[inline]
fn sort_nearest_first(scans: &mut [Scan], order: TurnOrder) {
    if scans.len() < 2 {
        return;
    }
    scans.sort_unstable_by_key(|scan| (scan.distance.to_bits(), scan.tank));
    for ties in
        scans.chunk_by_mut(|nearer, farther| farther.distance - nearer.distance < SAME_DISTANCE)
    {
        ties.sort_unstable_by_key(|scan| order.tank_rank(scan.tank));
    }
}
