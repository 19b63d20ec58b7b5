//! A bot's replies. They may come from a stranger, so reading one checks every limit again.

use serde::de::DeserializeOwned;
use tankard_geometry::Angle;
use tankard_rules::{Canvas, Commands, Failure, Stroke};

use super::{Head, Word, append, bad_reply, start, take, unreadable, words};
use crate::host::Declaration;

const DONE: u8 = 0;
const FAILED: u8 = 1;
const COMMAND_WORDS: usize = 8;
/// The most orders to silos and interceptors in one reply.
const MAX_DEFENCE_ORDERS: usize = 10_000;

/// The answer to [`super::request::build`].
pub fn declaration(bytes: &[u8]) -> Result<Declaration, Box<Failure>> {
    let mut declaration: Declaration = whole(contents(bytes)?)?;
    declaration.refusal.iter_mut().for_each(shorten);
    Ok(declaration)
}

/// The answer to [`super::request::tick`], put into `commands`, which are empty.
#[inline]
pub fn commands(bytes: &[u8], commands: &mut Commands) -> Result<(), Box<Failure>> {
    contents(bytes)?;
    let (&[head, ref numbers @ ..], rest) = words::<COMMAND_WORDS>(bytes).ok_or_else(unreadable)?;
    let [_, given, gun_for_body, radar_for_body, radar_for_gun, scan, ..]: Head = head;
    if given != 0 {
        let number =
            |place: usize| (given >> place & 1 == 1).then(|| f64::from_le_bytes(numbers[place]));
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

/// The answer to [`super::request::draw`], put on `canvas`.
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
    if !commands.extras.mail.within_limits() || commands.extras.defence.len() > MAX_DEFENCE_ORDERS {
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

#[inline]
pub(crate) fn write_commands(commands: &Commands, bytes: &mut Vec<u8>) {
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

pub(crate) fn write_declaration(declaration: &Declaration, bytes: &mut Vec<u8>) {
    start(DONE, declaration, bytes);
}

pub(crate) fn write_drawing(canvas: &Canvas, bytes: &mut Vec<u8>) {
    start(DONE, &canvas.is_cut_off(), bytes);
    canvas.strokes().iter().for_each(|stroke| append(stroke, bytes));
}

/// Replaces `bytes` with the reply of a bot that broke down.
pub fn write_failure(failure: &Failure, bytes: &mut Vec<u8>) {
    start(FAILED, failure, bytes);
}
