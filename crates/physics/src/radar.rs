//! The fourth phase: radars sweep.

use tankard_geometry::{Rect, math};
use tankard_rules::{Docking, Event, Missile, Scan, TankId};

use crate::TurnOrder;
use crate::beam::{Beam, Compass};
use crate::fleet::Fleet;
use crate::grid::{Quad, chosen};
use crate::tank::Tank;
use crate::terrain::Terrain;

/// Scans whose distances differ by less than this come in turn order.
const SAME_DISTANCE: f64 = 1.0;

#[derive(Clone, Debug)]
pub(crate) struct Radar {
    compass: Compass,
    /// What the current radar may have seen.
    sightings: Vec<Sighting>,
    quads: Vec<Quad>,
}

#[derive(Clone, Copy, Debug)]
struct Sighting {
    tank: TankId,
    distance: f64,
}

impl Radar {
    pub(crate) fn new() -> Self {
        Self { compass: Compass::new(), sightings: Vec::new(), quads: Vec::new() }
    }

    #[inline(never)]
    pub(crate) fn sweep(
        &mut self,
        fleet: &mut Fleet,
        missiles: &[Missile],
        terrain: &Terrain,
        order: TurnOrder,
    ) {
        let Fleet { tanks, present, neighbours, .. } = fleet;
        let tanks = tanks.as_mut_slice();
        for &id in present.iter() {
            let tank = &mut tanks[id.index()];
            if !std::mem::take(&mut tank.scanning) || !tank.is_alive() || tank.member.droid {
                continue;
            }
            let start = tank.turret.edge;
            tank.turret.edge = start.turned_to(tank.turret.radar, &self.compass);
            let beam = Beam { origin: tank.motion.position, start, end: tank.turret.edge };
            let sieve = beam.sieve();
            for quad in neighbours.grid.quads(|| beam.bounds(), &mut self.quads) {
                chosen(quad, sieve(quad) & quad.except(id.index()), |index| {
                    self.sightings.push(Sighting { tank: TankId::from_index(index), distance: 0.0 })
                });
            }
            if !self.sightings.is_empty() {
                self.report(tanks, id, &beam, terrain, order);
            }
            if !missiles.is_empty() {
                look_for_missiles(&mut tanks[id.index()], &beam, missiles, terrain);
            }
        }
    }

    /// A living tank has heard nothing of a lower priority yet, so its scans go last.
    #[inline(never)]
    fn report(
        &mut self,
        tanks: &mut [Tank],
        id: TankId,
        beam: &Beam,
        terrain: &Terrain,
        order: TurnOrder,
    ) {
        self.sightings.retain_mut(|sighting| {
            let target = &tanks[sighting.tank.index()];
            let position = target.motion.position;
            let seen = target.is_alive()
                && beam.meets_tank(position)
                && !terrain.solids.hides(beam.origin, position);
            if seen {
                sighting.distance =
                    math::hypot(position.x - beam.origin.x, position.y - beam.origin.y);
            }
            seen
        });
        if self.sightings.len() > 1 {
            sort_nearest_first(&mut self.sightings, order);
        }
        for &sighting in &self.sightings {
            let scan = scan(&tanks[id.index()], &tanks[sighting.tank.index()], sighting);
            tanks[id.index()].events.push(Event::Scanned(scan));
        }
        self.sightings.clear();
    }
}

#[inline(never)]
fn look_for_missiles(tank: &mut Tank, beam: &Beam, missiles: &[Missile], terrain: &Terrain) {
    for missile in missiles {
        // A missile is smaller than a tank.
        if beam.sieve()(&Quad::of(missile.position)).any()
            && beam.meets(Rect::around(missile.position, Missile::RADIUS))
            && !terrain.solids.hides(beam.origin, missile.position)
        {
            tank.hear(Event::ScannedMissile(*missile));
        }
    }
}

#[inline]
fn scan(scanner: &Tank, target: &Tank, Sighting { tank, distance }: Sighting) -> Scan {
    let offset = target.motion.position - scanner.motion.position;
    Scan {
        tank,
        teammate: scanner.member.side == target.member.side,
        docked: target.docking != Docking::Free,
        position: target.motion.position,
        bearing: scanner.bearing(math::atan2(offset.x, offset.y)),
        distance,
        heading: target.motion.heading,
        velocity: target.motion.velocity,
        energy: target.energy,
    }
}

#[inline]
fn sort_nearest_first(sightings: &mut [Sighting], order: TurnOrder) {
    sightings.sort_unstable_by_key(|sighting| sighting.distance.to_bits());
    let tied =
        |nearer: &Sighting, farther: &Sighting| farther.distance - nearer.distance < SAME_DISTANCE;
    for ties in sightings.chunk_by_mut(tied) {
        ties.sort_unstable_by_key(|sighting| order.tank_rank(sighting.tank));
    }
}
