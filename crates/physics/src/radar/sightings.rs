//! Turns what the radars found into scans, nearest first.

use std::hint::cold_path;

use tankard_geometry::math;
use tankard_rules::{Docking, Event, Scan, Solids, TankId};

use super::sectors::{OUT_OF_RANGE, WITHIN_RANGE};
use crate::TurnOrder;
use crate::tank::Tank;

/// Scans whose distances differ by less than this come in turn order.
const SAME_DISTANCE: f64 = 1.0;

/// The scans of one tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Sightings {
    /// The least [`rank`] that is surely in order after the latest scan.
    next_rank: f64,
    /// The scanners whose scans may be out of order.
    unsorted: Vec<usize>,
}

impl Sightings {
    /// Reports a target that a rough sector met, unless the rules hide it. Scanners must come in the
    /// order of their ids.
    #[inline(always)]
    pub(super) fn add(
        &mut self,
        tanks: &mut [Tank],
        [scanner, target]: [usize; 2],
        close_call: bool,
        solids: &Solids,
    ) {
        let (own, other) = (&tanks[scanner], &tanks[target]);
        let (origin, position) = (own.motion.position, other.motion.position);
        let offset = position - origin;
        if !own.is_scanning() || !other.is_alive() {
            return;
        }
        if close_call || offset.length_squared() > WITHIN_RANGE * WITHIN_RANGE {
            cold_path();
            if offset.length_squared() > OUT_OF_RANGE * OUT_OF_RANGE
                || !own.beam().meets(other.hit_box())
            {
                return;
            }
        }
        if solids.hides(origin, position) {
            return;
        }
        let rank = rank(scanner, offset.length_squared());
        if rank < self.next_rank && self.unsorted.last() != Some(&scanner) {
            self.unsorted.push(scanner);
        }
        self.next_rank = rank + 2.0 * OUT_OF_RANGE * SAME_DISTANCE;

        let scan = Scan {
            bearing: own.bearing(math::atan2(offset.x, offset.y)),
            tank: TankId::from_index(target),
            teammate: own.member.side == other.member.side,
            docked: other.docking != Docking::Free,
            position,
            distance: math::hypot(offset.x, offset.y),
            heading: other.motion.heading,
            velocity: other.motion.velocity,
            energy: other.energy,
        };
        // A living tank has heard nothing of a lower priority yet, so its scans go last.
        tanks[scanner].observation.events.push(Event::Scanned(scan));
    }

    /// Ends the tick. Most radars see one tank or none, so most ticks need no sorting.
    #[inline(always)]
    pub(super) fn finish(&mut self, tanks: &mut [Tank], order: TurnOrder) {
        self.next_rank = 0.0;
        while let Some(scanner) = self.unsorted.pop() {
            sort(&mut tanks[scanner].observation.events, order);
        }
    }
}

/// A scanner and a distance as one number, so that one branch finds scans that are out of order.
#[inline(always)]
fn rank(scanner: usize, distance_squared: f64) -> f64 {
    f64::from(scanner as u32) * (2.0 * OUT_OF_RANGE * OUT_OF_RANGE) + distance_squared
}

#[inline(never)]
fn sort(events: &mut [Event], order: TurnOrder) {
    if let [Event::Scanned(first), Event::Scanned(second)] = events
        && first.distance - second.distance >= SAME_DISTANCE
    {
        return std::mem::swap(first, second);
    }
    let scan = |event: &Event| match event {
        Event::Scanned(scan) => Some((scan.distance, scan.tank)),
        _ => None,
    };
    let distance = |event: &Event| scan(event).map_or(0.0, |(distance, _)| distance);
    let others = events.iter().take_while(|event| scan(event).is_none()).count();
    let scans = &mut events[others..];
    scans.sort_unstable_by_key(|event| distance(event).to_bits());
    for ties in scans.chunk_by_mut(|a, b| distance(b) - distance(a) < SAME_DISTANCE) {
        ties.sort_unstable_by_key(|tie| scan(tie).map(|(_, tank)| order.tank_rank(tank)));
    }
}
