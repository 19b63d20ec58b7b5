//! A tank is a row of whole numbers, each expected to go on changing as it last did.

use tankard_rules::geometry::{Angle, Heading, Vec2};
use tankard_rules::{Docking, OutpostId, TankState};

use super::bytes::{Grid, Input, Output};

const COLUMNS: usize = 13;
type Row = [i32; COLUMNS];

/// Headings wrap at 16 bits: shifting up and back by this much does that.
const WRAP: Row = [0, 0, 16, 16, 16, 0, 0, 0, 0, 0, 0, 0, 0];
/// Energy and status change in jumps, and are expected to stay as they are.
const HAS_TREND: Row = [!0, !0, !0, !0, !0, !0, !0, !0, !0, !0, !0, 0, 0];

/// One tank's last row, and how it differed from the one before.
#[derive(Clone, Default)]
pub(super) struct Track {
    row: Row,
    trend: Row,
}

impl Track {
    #[inline]
    pub(super) fn encode(&mut self, tank: &TankState, out: &mut Output) {
        let row = row_of(tank);
        let (mut surprises, mut surprising) = ([0; COLUMNS], 0_u32);
        for column in 0..COLUMNS {
            let change = row[column].wrapping_sub(self.row[column]);
            let surprise = change.wrapping_sub(self.trend[column]) << WRAP[column] >> WRAP[column];
            self.trend[column] = change & HAS_TREND[column];
            surprises[column] = surprise;
            surprising |= u32::from(surprise != 0) << column;
        }
        self.row = row;
        out.unsigned(surprising);
        while surprising != 0 {
            out.signed(surprises[surprising.trailing_zeros() as usize]);
            surprising &= surprising - 1;
        }
    }

    #[inline]
    pub(super) fn decode(&mut self, input: &mut Input) -> Option<TankState> {
        let surprising = input.unsigned()?;
        for column in 0..COLUMNS {
            let surprise = if surprising >> column & 1 == 1 { input.signed()? } else { 0 };
            let change = self.trend[column].wrapping_add(surprise);
            self.row[column] = self.row[column].wrapping_add(change);
            self.trend[column] = change & HAS_TREND[column];
        }
        Some(tank_of(self.row))
    }
}

/// The columns that change most come first, where their bits share one byte.
#[inline]
fn row_of(tank: &TankState) -> Row {
    let (stage, outpost) = match tank.docking {
        Docking::Free => (0, 0),
        Docking::Docking(outpost) => (1, outpost.0),
        Docking::Docked(outpost) => (2, outpost.0),
        Docking::Undocking(outpost) => (3, outpost.0),
    };
    let status = u32::from(tank.alive) | stage << 1 | u32::from(tank.missiles) << 3 | outpost << 11;
    [
        Grid::LENGTH.snap(tank.position.x),
        Grid::LENGTH.snap(tank.position.y),
        Grid::ANGLE.snap(tank.heading.to_radians()),
        Grid::ANGLE.snap(tank.gun.to_radians()),
        Grid::ANGLE.snap(tank.radar.to_radians()),
        Grid::LENGTH.snap(tank.velocity),
        Grid::ANGLE.snap(tank.turn_remaining.to_radians()),
        Grid::LENGTH.snap(tank.distance_remaining),
        Grid::ANGLE.snap(tank.gun_turn_remaining.to_radians()),
        Grid::ANGLE.snap(tank.radar_turn_remaining.to_radians()),
        Grid::ENERGY.snap(tank.gun_heat),
        Grid::ENERGY.snap(tank.energy),
        status as i32,
    ]
}

#[inline]
fn tank_of(row: Row) -> TankState {
    let [x, y, body, gun, radar, velocity, turn, distance, gun_turn, radar_turn, rest @ ..] = row;
    let [heat, energy, status] = rest;
    let heading = |steps: i32| Heading::radians(Grid::ANGLE.value(steps & 0xffff));
    let remaining = |steps| Angle::radians(Grid::ANGLE.unbounded(steps));
    let outpost = OutpostId(status as u32 >> 11);
    TankState {
        position: Vec2::new(Grid::LENGTH.value(x), Grid::LENGTH.value(y)),
        heading: heading(body),
        velocity: Grid::LENGTH.value(velocity),
        gun: heading(gun),
        radar: heading(radar),
        gun_heat: Grid::ENERGY.value(heat),
        energy: Grid::ENERGY.value(energy),
        distance_remaining: Grid::LENGTH.unbounded(distance),
        turn_remaining: remaining(turn),
        gun_turn_remaining: remaining(gun_turn),
        radar_turn_remaining: remaining(radar_turn),
        alive: status & 1 == 1,
        docking: match status >> 1 & 3 {
            0 => Docking::Free,
            1 => Docking::Docking(outpost),
            2 => Docking::Docked(outpost),
            _ => Docking::Undocking(outpost),
        },
        missiles: (status >> 3) as u8,
    }
}
