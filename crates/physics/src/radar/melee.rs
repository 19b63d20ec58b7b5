//! The sweep of a few tanks: four radars at once, against each tank in turn.

use tankard_geometry::glam::Vec4;
use tankard_rules::Solids;

use super::sectors::{Depths, Sectors};
use super::sightings::Sightings;
use crate::fleet::Fleet;
use crate::grid::FEW;
use crate::neighbours::REACH;
use crate::quad::places;

/// What four radars met is one `u64`: a row of this many bits for each, with a bit for each target.
pub(super) const MOST_TANKS: usize = 16;
const _: () = assert!(MOST_TANKS <= FEW, "the sweep needs the tanks in the order present");

/// For each outcome of a test, its four bits at the starts of the four rows.
const COLUMN: [u64; 16] = {
    let (mut columns, mut bits) = ([0; 16], 0);
    while bits < 16 {
        columns[bits as usize] =
            (bits & 1) | (bits & 2) << 15 | (bits & 4) << 30 | (bits & 8) << 45;
        bits += 1;
    }
    columns
};

/// The bits at which the first four radars meet their own tanks.
const DIAGONAL: u64 = COLUMN[1] | COLUMN[2] << 1 | COLUMN[4] << 2 | COLUMN[8] << 3;

/// Moves a tank far from itself, so that it is neither its own crowd nor a close call. The index is
/// how many places the target comes after the first of the four radars, wrapped.
const AWAY: [Vec4; 2 * MOST_TANKS] = {
    const FAR: f32 = 1e6;
    let mut away = [Vec4::ZERO; 2 * MOST_TANKS];
    (away[0], away[1]) = (Vec4::new(FAR, 0.0, 0.0, 0.0), Vec4::new(0.0, FAR, 0.0, 0.0));
    (away[2], away[3]) = (Vec4::new(0.0, 0.0, FAR, 0.0), Vec4::new(0.0, 0.0, 0.0, FAR));
    away
};

/// No processor can guess what a radar will meet, so all are tested before any result is looked at.
#[inline(never)]
pub(super) fn sweep(fleet: &mut Fleet, sightings: &mut Sightings, solids: &Solids) {
    let (tanks, present) = (fleet.tanks.as_mut_slice(), fleet.present.as_slice());
    let quads = fleet.neighbours.grid.quads();
    let (mut met, mut close_calls) = ([0; MOST_TANKS / 4], 0);
    for (number, (quad, scanners)) in quads.iter().zip(present.chunks(4)).enumerate() {
        let first = 4 * number;
        let beam = |place: usize| tanks[quad.index(place)].beam();
        let sectors = Sectors::of([beam(0), beam(1), beam(2), beam(3)]);
        let (mut rows, mut nearest, mut closest) = (0, Vec4::MAX, Depths::CLEAR);
        for target in (0..present.len()).rev() {
            let [x, y] = quad.offsets_to(quads[target / 4].spot(target % 4));
            let x = x + AWAY[target.wrapping_sub(first) % AWAY.len()];
            let depths = sectors.depths([x, y]);
            nearest = x.abs().max(y.abs()).min(nearest);
            closest = closest.closest(depths);
            rows = 2 * rows + COLUMN[depths.met().bitmask() as usize];
        }
        met[number] = rows & !(DIAGONAL << first);
        close_calls |= closest.close_calls().bitmask() << first;
        let crowded = nearest.cmple(Vec4::splat(REACH as f32)).bitmask();
        for (place, id) in scanners.iter().enumerate() {
            tanks[id.index()].crowded = crowded >> place & 1 == 1;
        }
    }
    for (number, &rows) in met[..quads.len()].iter().enumerate() {
        for bit in places(rows) {
            let (scanner, target) = (4 * number + bit / MOST_TANKS, bit % MOST_TANKS);
            let pair = [present[scanner].index(), present[target].index()];
            sightings.add(tanks, pair, close_calls >> scanner & 1 == 1, solids);
        }
    }
}
