//! The host's requests. Each function that writes one replaces the contents of `bytes`.

use tankard_geometry::{Angle, Heading, Vec2};
use tankard_rules::{Docking, Field, Observation, TankState};

use super::{BUILD, DRAW, Head, TICK, Word, append, start, take, words};
use crate::host::Briefing;

const OBSERVATION_WORDS: usize = 15;

/// Asks for a bot to be built. Read the answer with [`super::reply::declaration`].
pub fn build(briefing: &Briefing, bytes: &mut Vec<u8>) {
    start(BUILD, briefing, bytes);
}

/// Asks for a tick's orders, with a log if `listening`. Read the answer with [`super::reply::commands`].
#[inline]
pub fn tick(observation: &Observation, listening: bool, bytes: &mut Vec<u8>) {
    let Observation { round, tick, others, field: _, me, events, extras } = observation;
    let TankState {
        position,
        heading,
        velocity,
        gun,
        radar,
        gun_heat,
        energy,
        distance_remaining,
        turn_remaining,
        gun_turn_remaining,
        radar_turn_remaining,
        alive,
        docking,
        missiles,
    } = *me;
    let special = docking != Docking::Free || !extras.is_empty();
    let pair = |low: u32, high: u32| (u64::from(low) | u64::from(high) << 32).to_le_bytes();
    let words: [Word; OBSERVATION_WORDS] = [
        [TICK, listening.into(), alive.into(), missiles, special.into(), 0, 0, 0],
        pair(*round, *tick),
        pair(*others, events.len() as u32),
        position.x.to_le_bytes(),
        position.y.to_le_bytes(),
        heading.to_radians().to_le_bytes(),
        velocity.to_le_bytes(),
        gun.to_radians().to_le_bytes(),
        radar.to_radians().to_le_bytes(),
        gun_heat.to_le_bytes(),
        energy.to_le_bytes(),
        distance_remaining.to_le_bytes(),
        turn_remaining.to_radians().to_le_bytes(),
        gun_turn_remaining.to_radians().to_le_bytes(),
        radar_turn_remaining.to_radians().to_le_bytes(),
    ];
    bytes.clear();
    bytes.extend_from_slice(words.as_flattened());
    events.iter().for_each(|event| append(event, bytes));
    if special {
        append(&(docking, extras), bytes);
    }
}

/// Asks for a drawing. Read the answer with [`super::reply::drawing`].
pub fn draw(bytes: &mut Vec<u8>) {
    start(DRAW, &(), bytes);
}

/// Reads a tick's request, and returns whether the host listens to the log.
#[inline]
pub(crate) fn read_observation(
    bytes: &[u8],
    field: Field,
    observation: &mut Observation,
) -> Option<bool> {
    let (&[head, when, counts, ref numbers @ ..], mut rest) = words::<OBSERVATION_WORDS>(bytes)?;
    let [_, listening, alive, missiles, special, ..]: Head = head;
    let pair = |word| (u64::from_le_bytes(word) as u32, (u64::from_le_bytes(word) >> 32) as u32);
    let number = |place: usize| f64::from_le_bytes(numbers[place]);
    let heading = |place| Heading::from_bits(u64::from_le_bytes(numbers[place]));
    let events;
    (observation.round, observation.tick) = pair(when);
    (observation.others, events) = pair(counts);
    observation.field = field;
    observation.me = TankState {
        position: Vec2::new(number(0), number(1)),
        heading: heading(2),
        velocity: number(3),
        gun: heading(4),
        radar: heading(5),
        gun_heat: number(6),
        energy: number(7),
        distance_remaining: number(8),
        turn_remaining: Angle::radians(number(9)),
        gun_turn_remaining: Angle::radians(number(10)),
        radar_turn_remaining: Angle::radians(number(11)),
        alive: alive != 0,
        docking: Docking::Free,
        missiles,
    };
    observation.events.clear();
    for _ in 0..events {
        observation.events.push(take(&mut rest)?);
    }
    if special != 0 {
        (observation.me.docking, observation.extras) = take(&mut rest)?;
    } else if !observation.extras.is_empty() {
        observation.extras.clear();
    }
    Some(listening != 0)
}
