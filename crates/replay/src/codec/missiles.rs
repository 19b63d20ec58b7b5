//! Missiles steer, so each is stored in every tick of its flight.

use tankard_rules::geometry::Heading;
use tankard_rules::{Missile, MissileId};

use super::bytes::{Input, Output, Precision};

const MOST_PER_TANK: usize = 4096;

pub(super) fn encode(missiles: &[Missile], out: &mut Output) {
    out.count(missiles.len());
    for missile in missiles {
        out.unsigned(missile.id.0);
        out.unsigned(missile.owner.0);
        out.point(Precision::LENGTH, missile.position);
        out.real(Precision::ANGLE, missile.heading.to_radians());
        out.unsigned(missile.fuel);
    }
}

pub(super) fn decode(missiles: &mut Vec<Missile>, input: &mut Input) -> Option<()> {
    for _ in 0..input.count(MOST_PER_TANK)? {
        missiles.push(Missile {
            id: MissileId(input.unsigned()?),
            owner: input.tank()?,
            position: input.point(Precision::LENGTH)?,
            heading: Heading::radians(input.real(Precision::ANGLE)?),
            fuel: input.unsigned()?,
        });
    }
    Some(())
}
