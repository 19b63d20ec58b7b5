//! A defence contestant's world. Each thing in it is predicted from whatever last had its place in
//! its list, which is itself except just after a removal.

use tankard_rules::defence::{
    Blast, BlastKind, Interceptor, InterceptorId, Shell, Sky, Threat, ThreatId, ThreatKind,
};
use tankard_rules::geometry::Vec2;

use super::bytes::{Input, Output, Precision};
use super::track::Column::{self, Heading, Smooth, Steady};
use super::track::Track;

const THREAT: [Column; 6] = [Smooth, Smooth, Steady, Steady, Steady, Steady];
const INTERCEPTOR: [Column; 5] = [Smooth, Smooth, Heading, Steady, Steady];
const SHELL: [Column; 6] = [Smooth, Smooth, Steady, Steady, Steady, Steady];
const BLAST: [Column; 4] = [Steady, Steady, Smooth, Steady];

const THREAT_KINDS: [ThreatKind; 3] = [ThreatKind::Warhead, ThreatKind::Bomber, ThreatKind::Bomb];
const BLAST_KINDS: [BlastKind; 4] =
    [BlastKind::Burst, BlastKind::Kill, BlastKind::Miss, BlastKind::Impact];

/// More things of one kind than any arena puts in a sky.
const MOST: usize = 1 << 16;

#[derive(Clone, Default)]
pub(super) struct SkyTracks {
    threats: Vec<Track<6>>,
    interceptors: Vec<Track<5>>,
    shells: Vec<Track<6>>,
    blasts: Vec<Track<4>>,
}

impl SkyTracks {
    pub(super) fn encode(&mut self, sky: &Sky, out: &mut Output) {
        let snap = |along| Precision::LENGTH.snap(along);
        out.plain(&(sky.wave, &sky.bases, sky.stock));
        encode_list(
            &mut self.threats,
            THREAT,
            &sky.threats,
            out,
            |&Threat { id, kind, origin, position }| {
                [
                    snap(position.x),
                    snap(position.y),
                    snap(origin.x),
                    snap(origin.y),
                    id.0 as i32,
                    kind as i32,
                ]
            },
        );
        encode_list(
            &mut self.interceptors,
            INTERCEPTOR,
            &sky.interceptors,
            out,
            |&Interceptor { id, position, heading, lit }| {
                [
                    snap(position.x),
                    snap(position.y),
                    Precision::ANGLE.snap(heading.to_radians()),
                    lit.map_or(-1, i32::from),
                    id.0 as i32,
                ]
            },
        );
        encode_list(
            &mut self.shells,
            SHELL,
            &sky.shells,
            out,
            |&Shell { origin, position, aim }| {
                [position.x, position.y, origin.x, origin.y, aim.x, aim.y].map(snap)
            },
        );
        encode_list(&mut self.blasts, BLAST, &sky.blasts, out, |&Blast { kind, centre, age }| {
            [snap(centre.x), snap(centre.y), age as i32, kind as i32]
        });
    }

    pub(super) fn decode(&mut self, input: &mut Input) -> Option<Sky> {
        let point = |x, y| Vec2::new(Precision::LENGTH.value(x), Precision::LENGTH.value(y));
        let (wave, bases, stock) = input.plain()?;
        let threats =
            decode_list(&mut self.threats, THREAT, input, |[x, y, from_x, from_y, id, kind]| {
                let kind = *THREAT_KINDS.get(kind as usize)?;
                Some(Threat {
                    id: ThreatId(id as u32),
                    kind,
                    origin: point(from_x, from_y),
                    position: point(x, y),
                })
            })?;
        let interceptors =
            decode_list(&mut self.interceptors, INTERCEPTOR, input, |[x, y, heading, lit, id]| {
                let (id, lit) = (InterceptorId(id as u32), lit.try_into().ok());
                Some(Interceptor {
                    id,
                    position: point(x, y),
                    heading: Precision::heading(heading),
                    lit,
                })
            })?;
        let shells =
            decode_list(&mut self.shells, SHELL, input, |[x, y, from_x, from_y, to_x, to_y]| {
                Some(Shell {
                    origin: point(from_x, from_y),
                    position: point(x, y),
                    aim: point(to_x, to_y),
                })
            })?;
        let blasts = decode_list(&mut self.blasts, BLAST, input, |[x, y, age, kind]| {
            Some(Blast {
                kind: *BLAST_KINDS.get(kind as usize)?,
                centre: point(x, y),
                age: age as u32,
            })
        })?;
        Some(Sky { wave, bases, stock, threats, interceptors, shells, blasts })
    }
}

fn encode_list<T, const N: usize>(
    tracks: &mut Vec<Track<N>>,
    columns: [Column; N],
    things: &[T],
    out: &mut Output,
    row_of: impl Fn(&T) -> [i32; N],
) {
    out.count(things.len());
    tracks.resize_with(things.len(), Track::default);
    for (track, thing) in tracks.iter_mut().zip(things) {
        track.encode(row_of(thing), columns, out);
    }
}

fn decode_list<T, const N: usize>(
    tracks: &mut Vec<Track<N>>,
    columns: [Column; N],
    input: &mut Input,
    thing_of: impl Fn([i32; N]) -> Option<T>,
) -> Option<Vec<T>> {
    tracks.resize_with(input.count(MOST)?, Track::default);
    tracks.iter_mut().map(|track| thing_of(track.decode(columns, input)?)).collect()
}
