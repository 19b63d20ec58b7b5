//! The fourth phase: radars sweep.

use tankard_geometry::{Rect, math};
use tankard_rules::{Commands, Docking, Event, Missile, Scan, TankId};

use crate::TurnOrder;
use crate::compass::Compass;
use crate::fleet::Fleet;
use crate::grid::Area;
use crate::neighbours::REACH;
use crate::shortlist::Shortlist;
use crate::sightings::Sightings;
use crate::tank::Tank;
use crate::terrain::Terrain;

#[derive(Clone, Debug)]
pub(crate) struct Radar {
    compass: Compass,
    blips: Shortlist,
    sightings: Sightings,
}

impl Radar {
    pub(crate) fn new() -> Self {
        Self {
            compass: Compass::new(),
            blips: Shortlist::default(),
            sightings: Sightings::default(),
        }
    }

    /// Tells each tank what its radar saw. Since that takes a look at every tank's surroundings, it
    /// also notes which are [crowded](Tank::crowded).
    #[inline]
    pub(crate) fn sweep(
        &mut self,
        fleet: &mut Fleet,
        commands: &[Commands],
        terrain: &Terrain,
        order: TurnOrder,
    ) {
        if let [one, other] = fleet.present[..] {
            return self.sweep_duel([one, other], &mut fleet.tanks, commands, terrain);
        }
        self.sift(fleet);
        self.confirm(fleet, commands, terrain);
        self.sightings.sort(&fleet.tanks, order);
        self.report_all(&mut fleet.tanks);
    }

    /// Tells each tank of the missiles in its beam.
    #[inline(never)]
    pub(crate) fn spot_missiles(
        &self,
        fleet: &mut Fleet,
        commands: &[Commands],
        missiles: &[Missile],
        terrain: &Terrain,
    ) {
        for id in &fleet.present {
            let tank = &mut fleet.tanks[id.index()];
            if !is_scanning(tank, &commands[id.index()]) {
                continue;
            }
            let beam = tank.beam();
            let sieve = beam.sieve(&self.compass);
            for missile in missiles {
                // A missile is smaller than a tank, so the sieve will do.
                if sieve.passes_point(missile.position)
                    && beam.meets(Rect::around(missile.position, Missile::RADIUS))
                    && !terrain.solids.hides(beam.origin, missile.position)
                {
                    tank.hear(Event::ScannedMissile(*missile));
                }
            }
        }
    }

    /// With one target for each radar there is nothing to search for, and nothing to sort.
    #[inline(always)]
    fn sweep_duel(
        &self,
        ids: [TankId; 2],
        tanks: &mut [Tank],
        commands: &[Commands],
        terrain: &Terrain,
    ) {
        let [a, b] = ids.map(TankId::index);
        let (one, other) = (&tanks[a], &tanks[b]);
        let crowded = (one.motion.position - other.motion.position).abs().max_element() <= REACH;
        let near_first = one.beam().sieve(&self.compass).passes_point(other.motion.position);
        let near_second = other.beam().sieve(&self.compass).passes_point(one.motion.position);
        (tanks[a].crowded, tanks[b].crowded) = (crowded, crowded);
        if near_first {
            self.look(tanks, a, b, commands, terrain);
        }
        if near_second {
            self.look(tanks, b, a, commands, terrain);
        }
    }

    #[inline(never)]
    fn look(
        &self,
        tanks: &mut [Tank],
        scanner: usize,
        target: usize,
        commands: &[Commands],
        terrain: &Terrain,
    ) {
        if sees(&self.compass, &tanks[scanner], &commands[scanner], &tanks[target], terrain) {
            report(tanks, scanner, target);
        }
    }

    /// Lists the tanks that are in or near each beam.
    #[inline(never)]
    fn sift(&mut self, fleet: &mut Fleet) {
        let (tanks, grid) = (fleet.tanks.as_mut_slice(), &fleet.neighbours.grid);
        self.blips.clear();
        for scanner in fleet.present.iter().map(|id| id.index()) {
            self.blips.reserve(grid);
            let (tank, blips) = (&mut tanks[scanner], &mut self.blips);
            let sieve = tank.beam().sieve(&self.compass);
            let reach = Area::around(tank.motion.position, REACH);
            tank.crowded = grid.any(
                || tank.beam().bounds(&self.compass).grown(REACH),
                #[inline(always)]
                move |slot, quad| {
                    let others = quad.except(scanner);
                    let near = quad.inside(&reach) & others;
                    blips.add(scanner, slot, sieve.passes(quad) & others);
                    near
                },
            );
        }
    }

    /// Keeps those that are really seen.
    #[inline(never)]
    fn confirm(&mut self, fleet: &Fleet, commands: &[Commands], terrain: &Terrain) {
        let tanks = fleet.tanks.as_slice();
        let pairs = self.blips.pairs(&fleet.neighbours.grid);
        let compass = &self.compass;
        self.sightings.gather(
            pairs,
            tanks,
            #[inline(always)]
            |scanner, target| {
                sees(compass, &tanks[scanner], &commands[scanner], &tanks[target], terrain)
            },
        );
    }

    #[inline(never)]
    fn report_all(&self, tanks: &mut [Tank]) {
        for [scanner, target] in self.sightings.pairs() {
            report(tanks, scanner, target);
        }
    }
}

#[inline(always)]
fn sees(
    compass: &Compass,
    scanner: &Tank,
    commands: &Commands,
    target: &Tank,
    terrain: &Terrain,
) -> bool {
    let (beam, position) = (scanner.beam(), target.motion.position);
    if !is_scanning(scanner, commands) || !target.is_alive() {
        return false;
    }
    let in_beam = beam.meets_tank(position, compass);
    if terrain.solids.is_empty() {
        in_beam
    } else {
        in_beam && !terrain.solids.hides(beam.origin, position)
    }
}

/// A radar scans when it is told to, and whenever anything on its tank has moved.
#[inline(always)]
fn is_scanning(tank: &Tank, commands: &Commands) -> bool {
    tank.is_alive() && !tank.member.droid && (tank.pose() != tank.before || commands.scan)
}

/// A living tank has heard nothing of a lower priority yet, so its scans go last.
#[inline(always)]
fn report(tanks: &mut [Tank], scanner: usize, target: usize) {
    let (own, other) = (&tanks[scanner], &tanks[target]);
    let offset = other.motion.position - own.motion.position;
    let scan = Scan {
        bearing: own.bearing(math::atan2(offset.x, offset.y)),
        tank: TankId::from_index(target),
        teammate: own.member.side == other.member.side,
        docked: other.docking != Docking::Free,
        position: other.motion.position,
        distance: math::hypot(offset.x, offset.y),
        heading: other.motion.heading,
        velocity: other.motion.velocity,
        energy: other.energy,
    };
    tanks[scanner].events.push(Event::Scanned(scan));
}
