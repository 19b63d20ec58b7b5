//! Frames as bytes. Each tick is stored as its difference from what the ticks before it in the block
//! predict, so a block decodes without any other.
//!
//! Decoders return `None` for bytes that no encoder writes.

mod bullets;
mod bytes;
mod drawings;
mod events;
mod logs;
mod missiles;
mod scores;
mod skies;
mod tanks;
mod track;

use tankard_rules::{Canvas, Frame, Score, TankState};

use self::bullets::Flights;
use self::bytes::{Input, Output};
use self::skies::SkyTracks;
use self::tanks::TankTrack;

/// Once a block is this big, the tick's other drawings and logs are cut off, so that a thousand
/// talkative bots cannot overflow it.
const BUDGET_BYTES: usize = 8 << 20;

/// The parts that a tick may have besides its tanks, as bits of its first number, in the order
/// stored. A new part takes the next bit.
mod part {
    pub(super) const EVENTS: u32 = 1;
    pub(super) const BULLETS: u32 = 1 << 1;
    pub(super) const SCORES: u32 = 1 << 2;
    pub(super) const DRAWINGS: u32 = 1 << 3;
    pub(super) const LOGS: u32 = 1 << 4;
    pub(super) const MISSILES: u32 = 1 << 5;
    pub(super) const OUTPOSTS: u32 = 1 << 6;
    pub(super) const PICKUPS: u32 = 1 << 7;
    pub(super) const FAULTS: u32 = 1 << 8;
    pub(super) const SKIES: u32 = 1 << 9;
    pub(super) const KNOWN: u32 = (1 << 10) - 1;
}

/// A frame with nothing in it, which the first tick of a block is compared with.
fn blank(tanks: usize) -> Frame {
    Frame {
        tanks: vec![TankState::default(); tanks],
        scores: vec![Score::default(); tanks],
        drawings: vec![Canvas::default(); tanks],
        ..Frame::default()
    }
}

pub(crate) struct Encoder {
    out: Output,
    tracks: Vec<TankTrack>,
    flights: Flights,
    skies: Vec<SkyTracks>,
    /// The parts that are stored only when they change, as last stored.
    last: Frame,
}

impl Encoder {
    pub(crate) fn new(tanks: usize) -> Self {
        let tracks = vec![TankTrack::default(); tanks];
        Self {
            out: Output::default(),
            tracks,
            flights: Flights::default(),
            skies: Vec::new(),
            last: blank(tanks),
        }
    }

    /// The block so far.
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.out.0
    }

    /// Starts a new block.
    pub(crate) fn restart(&mut self) {
        self.out.0.clear();
        *self = Self { out: std::mem::take(&mut self.out), ..Self::new(self.tracks.len()) };
    }

    pub(crate) fn encode(&mut self, frame: &Frame) {
        let Self { out, tracks, flights, skies, last } = self;
        flights.advance();
        let when = |present: bool, part: u32| u32::from(present) * part;
        let parts = when(!frame.events.is_empty(), part::EVENTS)
            | when(!flights.predict(&frame.bullets), part::BULLETS)
            | when(differ(&frame.scores, &last.scores), part::SCORES)
            | when(differ(&frame.drawings, &last.drawings), part::DRAWINGS)
            | when(!frame.logs.is_empty(), part::LOGS)
            | when(!frame.missiles.is_empty(), part::MISSILES)
            | when(frame.outposts != last.outposts, part::OUTPOSTS)
            | when(frame.pickups != last.pickups, part::PICKUPS)
            | when(!frame.faults.is_empty(), part::FAULTS)
            | when(frame.skies.len() == tracks.len(), part::SKIES);
        let has = |part| parts & part != 0;

        out.unsigned(parts);
        for (track, tank) in tracks.iter_mut().zip(&frame.tanks) {
            track.encode(tank, out);
        }
        if has(part::EVENTS) {
            events::encode(frame, flights, out);
        }
        if has(part::BULLETS) {
            flights.encode(&frame.bullets, out);
        }
        if has(part::SCORES) {
            scores::encode(&frame.scores, &mut last.scores, out);
        }
        if has(part::DRAWINGS) {
            drawings::encode(&frame.drawings, &mut last.drawings, out);
        }
        if has(part::LOGS) {
            logs::encode(&frame.logs, out);
        }
        if has(part::MISSILES) {
            missiles::encode(&frame.missiles, out);
        }
        if has(part::OUTPOSTS) {
            out.plain(&frame.outposts);
            last.outposts.clone_from(&frame.outposts);
        }
        if has(part::PICKUPS) {
            out.plain(&frame.pickups);
            last.pickups.clone_from(&frame.pickups);
        }
        if has(part::FAULTS) {
            out.plain(&frame.faults);
        }
        if has(part::SKIES) {
            skies.resize_with(tracks.len(), SkyTracks::default);
            skies.iter_mut().zip(&frame.skies).for_each(|(tracks, sky)| tracks.encode(sky, out));
        }
    }
}

/// Whether any tank's entry has changed. A battle without drawings may have no list of them.
fn differ<T: PartialEq>(now: &[T], last: &[T]) -> bool {
    now.iter().zip(last).any(|(now, last)| now != last)
}

pub(crate) struct Decoder {
    block: Vec<u8>,
    read: usize,
    tracks: Vec<TankTrack>,
    flights: Flights,
    skies: Vec<SkyTracks>,
    frame: Frame,
}

impl Decoder {
    pub(crate) fn new(tanks: usize, block: Vec<u8>) -> Self {
        let tracks = vec![TankTrack::default(); tanks];
        Self {
            block,
            read: 0,
            tracks,
            flights: Flights::default(),
            skies: Vec::new(),
            frame: blank(tanks),
        }
    }

    /// The tick last decoded.
    pub(crate) fn frame(&self) -> &Frame {
        &self.frame
    }

    pub(crate) fn decode(&mut self, round: u32, tick: u32, decided: bool) -> Option<()> {
        let Self { block, read, tracks, flights, skies, frame } = self;
        let input = &mut Input::new(&block[*read..], tracks.len());
        (frame.round, frame.tick, frame.decided) = (round, tick, decided);
        frame.events.clear();
        frame.logs.clear();
        frame.missiles.clear();
        frame.faults.clear();
        frame.skies.clear();
        flights.advance();

        let parts = input.unsigned().filter(|&parts| parts <= part::KNOWN)?;
        let has = |part| parts & part != 0;
        for (track, tank) in tracks.iter_mut().zip(&mut frame.tanks) {
            *tank = track.decode(input)?;
        }
        if has(part::EVENTS) {
            events::decode(frame, flights, input)?;
        }
        if has(part::BULLETS) {
            flights.decode(input)?;
        }
        frame.bullets.clear();
        frame.bullets.extend(flights.bullets());
        if has(part::SCORES) {
            scores::decode(&mut frame.scores, input)?;
        }
        if has(part::DRAWINGS) {
            drawings::decode(&mut frame.drawings, input)?;
        }
        if has(part::LOGS) {
            logs::decode(&mut frame.logs, input)?;
        }
        if has(part::MISSILES) {
            missiles::decode(&mut frame.missiles, input)?;
        }
        if has(part::OUTPOSTS) {
            frame.outposts = input.plain()?;
        }
        if has(part::PICKUPS) {
            frame.pickups = input.plain()?;
        }
        if has(part::FAULTS) {
            frame.faults = input.plain()?;
        }
        if has(part::SKIES) {
            skies.resize_with(tracks.len(), SkyTracks::default);
            frame.skies =
                skies.iter_mut().map(|tracks| tracks.decode(input)).collect::<Option<_>>()?;
        }
        *read = block.len() - input.bytes.len();
        Some(())
    }
}
