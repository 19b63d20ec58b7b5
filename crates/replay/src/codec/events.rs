//! The common events mostly repeat what the tick's tanks and bullets say, and store only the rest.

use tankard_rules::geometry::Angle;
use tankard_rules::{Event, Frame, Scan, TankId, TankState};

use super::bullets::Flights;
use super::bytes::{Input, Output, Precision};

/// An event starts with its tank's id times this, plus its kind.
const KINDS: u32 = 16;
const PLAIN: u32 = 0;
const SCANNED_ENEMY: u32 = 1;
const SCANNED_TEAMMATE: u32 = 2;
const BULLET_MISSED: u32 = 3;
const BULLET_HIT: u32 = 4;
const HIT_BY_BULLET: u32 = 5;
const BULLET_HIT_BULLET: u32 = 6;
const HIT_WALL: u32 = 7;
const RAMMED: u32 = 8;
const WAS_RAMMED: u32 = 9;

const MOST_PER_TANK: usize = 8192;

pub(super) fn encode(frame: &Frame, flights: &Flights, out: &mut Output) {
    out.count(frame.events.len());
    for (told, event) in &frame.events {
        let mut start = |kind| out.unsigned(told.0 * KINDS + kind);
        match event {
            Event::Scanned(scan) if repeats(scan, &frame.tanks) => {
                start(if scan.teammate { SCANNED_TEAMMATE } else { SCANNED_ENEMY });
                out.unsigned(scan.tank.0);
            }
            Event::BulletMissed { bullet } => {
                start(BULLET_MISSED);
                flights.encode_mention(bullet, out);
            }
            Event::BulletHit { tank, energy, bullet } => {
                start(BULLET_HIT);
                out.unsigned(tank.0);
                out.real(Precision::ENERGY, *energy);
                flights.encode_mention(bullet, out);
            }
            Event::HitByBullet { bearing, bullet } => {
                start(HIT_BY_BULLET);
                out.real(Precision::ANGLE, bearing.to_radians());
                flights.encode_mention(bullet, out);
            }
            Event::BulletHitBullet { bullet, other } => {
                start(BULLET_HIT_BULLET);
                flights.encode_mention(bullet, out);
                flights.encode_mention(other, out);
            }
            Event::HitWall { bearing } => {
                start(HIT_WALL);
                out.real(Precision::ANGLE, bearing.to_radians());
            }
            Event::HitTank { tank, energy, bearing, at_fault } => {
                start(if *at_fault { RAMMED } else { WAS_RAMMED });
                out.unsigned(tank.0);
                out.real(Precision::ENERGY, *energy);
                out.real(Precision::ANGLE, bearing.to_radians());
            }
            _ => {
                start(PLAIN);
                out.plain(event);
            }
        }
    }
}

pub(super) fn decode(frame: &mut Frame, flights: &Flights, input: &mut Input) -> Option<()> {
    let angle = |input: &mut Input| input.real(Precision::ANGLE).map(Angle::radians);
    for _ in 0..input.count(MOST_PER_TANK)? {
        let start = input.unsigned()?;
        let told = TankId(start / KINDS);
        let own = frame.tanks.get(told.index())?;
        let event = match start % KINDS {
            PLAIN => input.plain()?,
            kind @ (SCANNED_ENEMY | SCANNED_TEAMMATE) => {
                let tank = input.tank()?;
                let seen = &frame.tanks[tank.index()];
                Event::Scanned(Scan {
                    tank,
                    teammate: kind == SCANNED_TEAMMATE,
                    docked: seen.docking.outpost().is_some(),
                    position: seen.position,
                    bearing: own.bearing_to(seen.position),
                    distance: own.position.distance(seen.position),
                    heading: seen.heading,
                    velocity: seen.velocity,
                    energy: seen.energy,
                })
            }
            BULLET_MISSED => Event::BulletMissed { bullet: flights.decode_mention(input)? },
            BULLET_HIT => Event::BulletHit {
                tank: input.tank()?,
                energy: input.real(Precision::ENERGY)?,
                bullet: flights.decode_mention(input)?,
            },
            HIT_BY_BULLET => Event::HitByBullet {
                bearing: angle(input)?,
                bullet: flights.decode_mention(input)?,
            },
            BULLET_HIT_BULLET => Event::BulletHitBullet {
                bullet: flights.decode_mention(input)?,
                other: flights.decode_mention(input)?,
            },
            HIT_WALL => Event::HitWall { bearing: angle(input)? },
            kind @ (RAMMED | WAS_RAMMED) => Event::HitTank {
                tank: input.tank()?,
                energy: input.real(Precision::ENERGY)?,
                bearing: angle(input)?,
                at_fault: kind == RAMMED,
            },
            _ => return None,
        };
        frame.events.push((told, event));
    }
    Some(())
}

/// Whether the scan shows its tank as the frame does.
#[inline]
fn repeats(scan: &Scan, tanks: &[TankState]) -> bool {
    tanks.get(scan.tank.index()).is_some_and(|seen| {
        (scan.position, scan.heading, scan.velocity, scan.energy, scan.docked)
            == (
                seen.position,
                seen.heading,
                seen.velocity,
                seen.energy,
                seen.docking.outpost().is_some(),
            )
    })
}
