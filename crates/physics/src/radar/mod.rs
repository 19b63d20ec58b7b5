//! The fourth phase: radars sweep.
//!
//! Rough tests come four at a time, and the three sweeps differ only in how they fill those four
//! places. Since a sweep looks at every tank's surroundings, it also notes which are
//! [crowded](Tank::crowded).

mod beam;
mod melee;
mod sectors;
mod sightings;

use tankard_geometry::glam::Vec4;
use tankard_geometry::{Rect, Vec2};
use tankard_rules::{Event, Missile, Solids};

pub(crate) use self::beam::Beam;
use self::sectors::{OUT_OF_RANGE, Sectors};
use self::sightings::Sightings;
use crate::TurnOrder;
use crate::fleet::Fleet;
use crate::neighbours::REACH;
use crate::quad::{Probe, Spot, places};
use crate::tank::Tank;

#[derive(Clone, Debug, Default)]
pub(crate) struct Radar {
    sightings: Sightings,
    /// In a crowd, each scanner with a tank that it met, and whether that was a close call.
    met: Vec<([usize; 2], bool)>,
}

impl Radar {
    /// Tells each tank what its radar saw.
    #[inline(always)]
    pub(crate) fn sweep(&mut self, fleet: &mut Fleet, solids: &Solids, order: TurnOrder) {
        if let [one, other] = fleet.present[..] {
            self.sweep_duel([one.index(), other.index()], &mut fleet.tanks, solids);
        } else if fleet.present.len() <= melee::MOST_TANKS {
            melee::sweep(fleet, &mut self.sightings, solids);
        } else {
            self.sweep_crowd(fleet, solids);
        }
        self.sightings.finish(&mut fleet.tanks, order);
    }

    /// Both radars at once, each against the other's tank.
    #[inline(always)]
    fn sweep_duel(&mut self, [a, b]: [usize; 2], tanks: &mut [Tank], solids: &Solids) {
        let offset = tanks[b].motion.position - tanks[a].motion.position;
        let (both_ways, rough) = (Vec4::new(1.0, -1.0, 1.0, -1.0), offset.as_vec2());
        let sectors = Sectors::of_two(tanks[a].beam(), tanks[b].beam());
        let depths = sectors.depths([both_ways * rough.x, both_ways * rough.y]);
        let crowded = offset.abs().max_element() <= REACH;
        (tanks[a].crowded, tanks[b].crowded) = (crowded, crowded);
        for place in places(u64::from(depths.met().bitmask() & 0b11)) {
            let pair = if place == 0 { [a, b] } else { [b, a] };
            self.sightings.add(tanks, pair, depths.close_calls().test(place), solids);
        }
    }

    /// Each radar in turn, against the tanks near its beam.
    #[inline(never)]
    fn sweep_crowd(&mut self, fleet: &mut Fleet, solids: &Solids) {
        let (tanks, grid) = (fleet.tanks.as_mut_slice(), &fleet.neighbours.grid);
        let range_squared = Vec4::splat((OUT_OF_RANGE * OUT_OF_RANGE) as f32);
        for scanner in fleet.present.iter().map(|id| id.index()) {
            let beam = tanks[scanner].beam();
            let (sectors, origin) = (Sectors::of_two(beam, beam), Spot::at(beam.origin.as_vec2()));
            let probe = Probe::new(Vec2::splat(REACH), scanner);
            tanks[scanner].crowded = grid.any(
                || sectors::bounds(beam).grown(REACH),
                #[inline(always)]
                |quad| {
                    let [x, y] = quad.offsets_from(origin);
                    let depths = sectors.depths([x, y]);
                    let others = (x * x + y * y).cmple(range_squared) & quad.except(scanner);
                    for place in places((depths.met() & others).bitmask().into()) {
                        let close_call = depths.close_calls().bitmask() >> place & 1 == 1;
                        self.met.push(([scanner, quad.index(place)], close_call));
                    }
                    quad.found_by(&probe, origin)
                },
            );
        }
        for (pair, close_call) in self.met.drain(..) {
            self.sightings.add(tanks, pair, close_call, solids);
        }
    }
}

/// Tells each tank of the missiles in its beam.
#[inline(never)]
pub(crate) fn spot_missiles(fleet: &mut Fleet, missiles: &[Missile], solids: &Solids) {
    fleet.for_each_living(|tank| {
        if !tank.is_scanning() {
            return;
        }
        let beam = tank.beam();
        let sectors = Sectors::of_two(beam, beam);
        for missile in missiles {
            let offset = (missile.position - beam.origin).as_vec2();
            // A missile is smaller than a tank, so the same rough test will do.
            if sectors.depths([Vec4::splat(offset.x), Vec4::splat(offset.y)]).met().any()
                && beam.meets(Rect::around(missile.position, Missile::RADIUS))
                && !solids.hides(beam.origin, missile.position)
            {
                tank.hear(Event::ScannedMissile(*missile));
            }
        }
    });
}
