//! A tank as a row of whole numbers.

use tankard_rules::geometry::{Angle, Vec2};
use tankard_rules::{Docking, OutpostId, TankState};

use super::bytes::{Input, Output, Precision};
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
        Precision::LENGTH.snap(tank.position.x),
        Precision::LENGTH.snap(tank.position.y),
        Precision::ANGLE.snap(tank.heading.to_radians()),
        Precision::ANGLE.snap(tank.gun.to_radians()),
        Precision::ANGLE.snap(tank.radar.to_radians()),
        Precision::LENGTH.snap(tank.velocity),
        Precision::ANGLE.snap(tank.turn_remaining.to_radians()),
        Precision::LENGTH.snap(tank.distance_remaining),
        Precision::ANGLE.snap(tank.gun_turn_remaining.to_radians()),
        Precision::ANGLE.snap(tank.radar_turn_remaining.to_radians()),
        Precision::ENERGY.snap(tank.gun_heat),
        Precision::ENERGY.snap(tank.energy),
        status as i32,
    ]
}

#[inline]
fn tank_of(row: Row) -> TankState {
    let [x, y, body, gun, radar, velocity, turn, distance, gun_turn, radar_turn, rest @ ..] = row;
    let [heat, energy, status] = rest;

    let remaining = |steps| Angle::radians(Precision::ANGLE.unbounded(steps));
    let outpost = OutpostId(status as u32 >> 11);
    TankState {
        position: Vec2::new(Precision::LENGTH.value(x), Precision::LENGTH.value(y)),
        heading: Precision::heading(body),
        velocity: Precision::LENGTH.value(velocity),
        gun: Precision::heading(gun),
        radar: Precision::heading(radar),
        gun_heat: Precision::ENERGY.value(heat),
        energy: Precision::ENERGY.value(energy),
        distance_remaining: Precision::LENGTH.unbounded(distance),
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
