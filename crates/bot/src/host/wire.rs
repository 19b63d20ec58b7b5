//! The bytes that cross to a bot that was compiled apart from its host, and back.
//!
//! A request is a tag and its contents; so is a reply. The part of a tick that is always there has a
//! fixed little-endian layout, for speed. All the rest is `postcard`. Any change to these bytes, or
//! to a type in them, needs a new [`API_VERSION`].

use serde::Serialize;
use serde::de::DeserializeOwned;
use tankard_geometry::{Angle, Heading, Vec2};
use tankard_rules::{
    Canvas, Commands, Docking, Failure, FailureKind, Field, Observation, Stroke, TankState,
};

use super::{Briefing, Declaration};
use crate::messages::Appender;

/// A bot and its host must agree on this.
pub const API_VERSION: u32 = 1;

/// The most orders to silos and interceptors in one reply.
const MAX_DEFENCE_ORDERS: usize = 10_000;

pub(super) const BUILD: u8 = 0;
pub(super) const TICK: u8 = 1;
pub(super) const DRAW: u8 = 2;
const DONE: u8 = 0;
const FAILED: u8 = 1;

/// The tag and the flags of a tick, padded to a word.
type Head = [u8; 8];
type Word = [u8; 8];
const OBSERVATION_WORDS: usize = 15;
const COMMAND_WORDS: usize = 8;

/// The host's requests. Each replaces the contents of `bytes`.
pub mod request {
    use super::*;

    /// Asks for a bot to be built. Read the answer with [`reply::declaration`].
    pub fn build(briefing: &Briefing, bytes: &mut Vec<u8>) {
        start(BUILD, briefing, bytes);
    }

    /// Asks for a tick's orders, with a log if `listening`. Read the answer with [`reply::commands`].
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

    /// Asks for a drawing. Read the answer with [`reply::drawing`].
    pub fn draw(bytes: &mut Vec<u8>) {
        start(DRAW, &(), bytes);
    }
}

/// Reads a bot's replies. They may come from a stranger, so every limit is checked again here.
pub mod reply {
    use super::*;

    /// The answer to [`request::build`].
    pub fn declaration(bytes: &[u8]) -> Result<Declaration, Box<Failure>> {
        let mut declaration: Declaration = whole(contents(bytes)?)?;
        declaration.refusal.iter_mut().for_each(shorten);
        Ok(declaration)
    }

    /// The answer to [`request::tick`], put into `commands`, which are empty.
    #[inline]
    pub fn commands(bytes: &[u8], commands: &mut Commands) -> Result<(), Box<Failure>> {
        contents(bytes)?;
        let (&[head, ref numbers @ ..], rest) =
            words::<COMMAND_WORDS>(bytes).ok_or_else(unreadable)?;
        let [_, given, gun_for_body, radar_for_body, radar_for_gun, scan, ..]: Head = head;
        if given != 0 {
            let number = |place: usize| {
                (given >> place & 1 == 1).then(|| f64::from_le_bytes(numbers[place]))
            };
            commands.ahead = number(0);
            commands.turn = number(1).map(Angle::radians);
            commands.turn_gun = number(2).map(Angle::radians);
            commands.turn_radar = number(3).map(Angle::radians);
            commands.max_velocity = number(4);
            commands.max_turn_rate = number(5).map(Angle::radians);
            commands.fire = number(6);
        }
        let switch = |byte: u8| (byte < 2).then_some(byte == 1);
        commands.adjust_gun_for_body = switch(gun_for_body);
        commands.adjust_radar_for_body = switch(radar_for_body);
        commands.adjust_radar_for_gun = switch(radar_for_gun);
        commands.scan = scan != 0;
        if rest.is_empty() { Ok(()) } else { extras_and_log(rest, commands) }
    }

    /// The answer to [`request::draw`], put on `canvas`.
    pub fn drawing(bytes: &[u8], canvas: &mut Canvas) -> Result<(), Box<Failure>> {
        let mut rest = contents(bytes)?;
        if take(&mut rest).ok_or_else(unreadable)? {
            canvas.cut_off();
        }
        while !rest.is_empty() {
            canvas.add(take::<Stroke>(&mut rest).ok_or_else(unreadable)?);
        }
        Ok(())
    }

    #[inline(never)]
    fn extras_and_log(mut rest: &[u8], commands: &mut Commands) -> Result<(), Box<Failure>> {
        commands.extras = take(&mut rest).ok_or_else(unreadable)?;
        if !commands.extras.mail.within_limits()
            || commands.extras.defence.len() > MAX_DEFENCE_ORDERS
        {
            commands.extras.clear();
            return Err(bad_reply("it holds too many messages or orders"));
        }
        while !rest.is_empty() {
            let line: &str;
            (line, rest) = postcard::take_from_bytes(rest).map_err(|_| unreadable())?;
            commands.log(line);
        }
        Ok(())
    }

    /// What follows the tag, unless the bot reports a failure.
    #[inline]
    fn contents(bytes: &[u8]) -> Result<&[u8], Box<Failure>> {
        match bytes {
            [DONE, rest @ ..] => Ok(rest),
            _ => Err(failure(bytes)),
        }
    }

    /// The failure that a reply reports, or that it is.
    #[cold]
    pub fn failure(bytes: &[u8]) -> Box<Failure> {
        let [FAILED, rest @ ..] = bytes else { return unreadable() };
        let shortened = |mut failure: Failure| {
            failure.location.iter_mut().chain([&mut failure.message]).for_each(shorten);
            Box::new(failure)
        };
        whole(rest).map_or_else(|unreadable| unreadable, shortened)
    }

    fn whole<T: DeserializeOwned>(mut bytes: &[u8]) -> Result<T, Box<Failure>> {
        take(&mut bytes).filter(|_| bytes.is_empty()).ok_or_else(unreadable)
    }

    fn shorten(text: &mut String) {
        text.truncate(text.floor_char_boundary(Failure::MAX_MESSAGE_BYTES));
        text.shrink_to_fit();
    }
}

/// Reads a tick's request, and returns whether the host listens to the log.
#[inline]
pub(super) fn read_observation(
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

#[inline]
pub(super) fn write_commands(commands: &Commands, bytes: &mut Vec<u8>) {
    let Commands {
        ahead,
        turn,
        turn_gun,
        turn_radar,
        max_velocity,
        max_turn_rate,
        fire,
        adjust_gun_for_body,
        adjust_radar_for_body,
        adjust_radar_for_gun,
        scan,
        ref extras,
        ref log,
    } = *commands;
    let radians = |angle: Option<Angle>| angle.map(Angle::to_radians);
    let numbers = [
        ahead,
        radians(turn),
        radians(turn_gun),
        radians(turn_radar),
        max_velocity,
        radians(max_turn_rate),
        fire,
    ];
    let (mut words, mut given) = ([Word::default(); COMMAND_WORDS], 0);
    for (place, number) in numbers.into_iter().enumerate() {
        if let Some(number) = number {
            words[place + 1] = number.to_le_bytes();
            given |= 1 << place;
        }
    }
    let switch = |switch: Option<bool>| switch.map_or(2, u8::from);
    let (gun, body, radar) =
        (switch(adjust_gun_for_body), switch(adjust_radar_for_body), switch(adjust_radar_for_gun));
    words[0] = [DONE, given, gun, body, radar, scan.into(), 0, 0];
    bytes.clear();
    bytes.extend_from_slice(words.as_flattened());
    if !extras.is_empty() || !log.lines().is_empty() {
        append(extras, bytes);
        log.lines().iter().for_each(|line| append(line, bytes));
    }
}

pub(super) fn write_declaration(declaration: &Declaration, bytes: &mut Vec<u8>) {
    start(DONE, declaration, bytes);
}

pub(super) fn write_drawing(canvas: &Canvas, bytes: &mut Vec<u8>) {
    start(DONE, &canvas.is_cut_off(), bytes);
    canvas.strokes().iter().for_each(|stroke| append(stroke, bytes));
}

/// Replaces `bytes` with the reply of a bot that broke down.
pub fn write_failure(failure: &Failure, bytes: &mut Vec<u8>) {
    start(FAILED, failure, bytes);
}

#[cold]
pub(super) fn unreadable() -> Box<Failure> {
    bad_reply("it cannot be read")
}

fn bad_reply(message: &str) -> Box<Failure> {
    Box::new(Failure { kind: FailureKind::BadReply, message: message.to_owned(), location: None })
}

fn start(tag: u8, contents: &impl Serialize, bytes: &mut Vec<u8>) {
    bytes.clear();
    append(&(tag, contents), bytes);
}

fn append(value: &impl Serialize, bytes: &mut Vec<u8>) {
    postcard::to_extend(value, Appender(bytes)).expect("all that crosses is plain data");
}

pub(super) fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Option<T> {
    let value;
    (value, *bytes) = postcard::take_from_bytes(bytes).ok()?;
    Some(value)
}

#[inline]
fn words<const N: usize>(bytes: &[u8]) -> Option<(&[Word; N], &[u8])> {
    let (fixed, rest) = bytes.split_at_checked(N * size_of::<Word>())?;
    Some((fixed.as_chunks().0.first_chunk()?, rest))
}
