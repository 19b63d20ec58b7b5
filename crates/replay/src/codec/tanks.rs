//! A tank as a row of whole numbers.

use tankard_rules::geometry::{Angle, Vec2};
use tankard_rules::{Docking, OutpostId, TankState};

use super::bytes::{Grid, Input, Output};
use super::track::Column::{self, Heading, Smooth, Steady};
use super::track::Track;

type Row = [i32; 13];
const COLUMNS: [Column; 13] = [
    Smooth, Smooth, Heading, Heading, Heading, Smooth, Smooth, Smooth, Smooth, Smooth, Smooth,
    Steady, Steady,
];

#[derive(Clone, Default)]
pub(super) struct TankTrack(Track<13>);

impl TankTrack {
    #[inline]
    pub(super) fn encode(&mut self, tank: &TankState, out: &mut Output) {
        self.0.encode(row_of(tank), COLUMNS, out);
    }

    #[inline]
    pub(super) fn decode(&mut self, input: &mut Input) -> Option<TankState> {
        self.0.decode(COLUMNS, input).map(tank_of)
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

    let remaining = |steps| Angle::radians(Grid::ANGLE.unbounded(steps));
    let outpost = OutpostId(status as u32 >> 11);
    TankState {
        position: Vec2::new(Grid::LENGTH.value(x), Grid::LENGTH.value(y)),
        heading: Grid::heading(body),
        velocity: Grid::LENGTH.value(velocity),
        gun: Grid::heading(gun),
        radar: Grid::heading(radar),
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
