//! The fourth phase: radars sweep.

use tankard_geometry::{Heading, Rect, math};
use tankard_rules::tank::MAX_SPEED;
use tankard_rules::{Docking, Event, Missile, Scan, TankId};

use crate::TurnOrder;
use crate::beam::{Beam, Compass};
use crate::fleet::Fleet;
use crate::grid::{Quad, chosen};
use crate::tank::Tank;
use crate::terrain::Terrain;

/// Scans whose distances differ by less than this come in turn order.
const SAME_DISTANCE: f64 = 1.0;
/// The most that two tanks can close on each other in a tick.
const CLOSING_SPEED: f64 = 2.0 * MAX_SPEED;

/// How far one radar is from seeing anything. Most sweeps find nothing, and this shows it cheaply.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Leeway {
    /// Where the radar pointed in the last tick.
    heading: Heading,
    /// The least that is left of the gap between the beam and any tank.
    gap: f64,
    /// The most that a radian of turn takes from that gap.
    lever: f64,
}

impl Leeway {
    pub(crate) fn none(heading: Heading) -> Self {
        Self { heading, gap: 0.0, lever: 0.0 }
    }

    /// Takes a tick's turn and moves off the gap. Returns whether it is used up.
    #[inline(always)]
    fn spend(&mut self, radar: Heading) -> bool {
        let start = std::mem::replace(&mut self.heading, radar);
        self.gap -= CLOSING_SPEED + self.lever * (radar.to_radians() - start.to_radians()).abs();
        self.gap <= 0.0
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Radar {
    compass: Compass,
    /// What the current radar has seen.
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
            let tank = &mut fleet[id];
            let scanning = std::mem::take(&mut tank.scanning);
            let start = tank.leeway.heading;
            if (tank.leeway.spend(tank.turret.radar) || !missiles.is_empty())
                && scanning
                && tank.is_alive()
                && !tank.member.droid
            {
                self.look(fleet, id, start, missiles, terrain, order);
            }
        }
    }

    #[inline(never)]
    fn look(
        &mut self,
        fleet: &mut Fleet,
        id: TankId,
        start: Heading,
        missiles: &[Missile],
        terrain: &Terrain,
        order: TurnOrder,
    ) {
        let (tanks, grid) = (fleet.tanks.as_mut_slice(), &fleet.neighbours.grid);
        let scanner = &tanks[id.index()];
        let beam = Beam::new(scanner.motion.position, start, scanner.turret.radar, &self.compass);
        let sieve = beam.sieve();
        let quads = grid.quads(|| beam.bounds(), &mut self.quads);
        for quad in quads {
            chosen(quad, sieve.passes(quad) & quad.except(id.index()), |index| {
                let position = tanks[index].motion.position;
                if tanks[index].is_alive()
                    && beam.meets_tank(position)
                    && !terrain.solids.hides(beam.origin, position)
                {
                    let offset = position - beam.origin;
                    let distance = math::hypot(offset.x, offset.y);
                    self.sightings.push(Sighting { tank: TankId::from_index(index), distance });
                }
            });
        }
        if !self.sightings.is_empty() {
            self.report(tanks, id, order);
        } else if let [everyone] = quads
            && !grid.has_cells()
        {
            let (gap, lever) = sieve.gap_and_range(everyone, id.index());
            // The extra tick covers a tank that a wall sets back.
            tanks[id.index()].leeway =
                Leeway { heading: tanks[id.index()].turret.radar, gap: gap - CLOSING_SPEED, lever };
        }
        for missile in missiles {
            // A missile is smaller than a tank, so the sieve will do.
            if sieve.passes(&Quad::of(missile.position)).any()
                && beam.meets(Rect::around(missile.position, Missile::RADIUS))
                && !terrain.solids.hides(beam.origin, missile.position)
            {
                tanks[id.index()].hear(Event::ScannedMissile(*missile));
            }
        }
    }

    /// A living tank has heard nothing of a lower priority yet, so its scans go last.
    #[inline]
    fn report(&mut self, tanks: &mut [Tank], id: TankId, order: TurnOrder) {
        if self.sightings.len() > 1 {
            sort_nearest_first(&mut self.sightings, order);
        }
        for &Sighting { tank, distance } in &self.sightings {
            let (scanner, target) = (&tanks[id.index()], &tanks[tank.index()]);
            let offset = target.motion.position - scanner.motion.position;
            let scan = Scan {
                bearing: scanner.bearing(math::atan2(offset.x, offset.y)),
                tank,
                teammate: scanner.member.side == target.member.side,
                docked: target.docking != Docking::Free,
                position: target.motion.position,
                distance,
                heading: target.motion.heading,
                velocity: target.motion.velocity,
                energy: target.energy,
            };
            tanks[id.index()].events.push(Event::Scanned(scan));
        }
        self.sightings.clear();
    }
}

#[inline(never)]
fn sort_nearest_first(sightings: &mut [Sighting], order: TurnOrder) {
    sightings.sort_unstable_by_key(|sighting| sighting.distance.to_bits());
    let tied =
        |nearer: &Sighting, farther: &Sighting| farther.distance - nearer.distance < SAME_DISTANCE;
    for ties in sightings.chunk_by_mut(tied) {
        ties.sort_unstable_by_key(|sighting| order.tank_rank(sighting.tank));
    }
}
