//! Round robins and challenges, as duels or melees.

mod schedule;

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::str::FromStr;

use tankard_engine::Side;
use tankard_rules::RULES_VERSION;

use self::schedule::Schedule;
use crate::conditions::Stream;
use crate::results::{Ledger, MAX_BATTLES, Record, SideRecord};
use crate::{Conditions, Error, Progress, Report, ResultsFile, Runner, Settings, fingerprint};

const MAX_SIDES: u64 = 2000;

/// A fixed list of battles, each with a number that decides its sides, seats and seed.
pub struct Tournament {
    conditions: Conditions,
    sides: Vec<Side>,
    fingerprints: Vec<String>,
    challengers: usize,
    schedule: Schedule,
    planned: u64,
    settings: Settings,
}

/// One of several equal slices of a tournament, written `I/N` with `I` from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u32,
    count: u32,
}

impl Shard {
    /// The whole tournament.
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    fn of(self, battles: u64) -> Range<u64> {
        let end = |index: u32| battles * u64::from(index) / u64::from(self.count);
        end(self.index - 1)..end(self.index)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (index, count) = text.split_once('/').unwrap_or_default();
        match (index.parse(), count.parse()) {
            (Ok(index), Ok(count)) if (1..=count).contains(&index) => Ok(Self { index, count }),
            _ => Err("a shard is I/N with I from 1 to N, such as 2/8"),
        }
    }
}

impl Tournament {
    /// Each of `bots` meets each of `against` in `battles` battles. If that is empty, they meet each
    /// other. A name that comes twice gets a number.
    pub fn new(
        conditions: Conditions,
        bots: Vec<Side>,
        against: Vec<Side>,
        battles: u32,
    ) -> Result<Self, Error> {
        let challengers = if against.is_empty() { 0 } else { bots.len() };
        at_most("bots", MAX_SIDES, (bots.len() + against.len()) as u64)?;
        if challengers == 0 {
            conditions.admit(bots.iter().chain(&against))?;
        }
        bots[..challengers]
            .iter()
            .try_for_each(|bot| conditions.admit(against.iter().chain([bot])))?;
        let mut sides = [bots, against].concat();
        let mut uses = BTreeMap::new();
        for side in &mut sides {
            let count = uses.entry(side.name.clone()).and_modify(|count| *count += 1).or_insert(1);
            if *count > 1 {
                side.name = format!("{} #{count}", side.name);
            }
        }
        let schedule = Schedule::new(&conditions, sides.len(), challengers);
        let planned = schedule.battles_in_a_pass() * u64::from(battles);
        at_most("battles", MAX_BATTLES, planned)?;

        let fingerprints: Vec<_> = sides.iter().map(fingerprint::of_side).collect();
        let names: Vec<_> = sides.iter().map(|side| &side.name).collect();
        let Conditions { venue, rounds, seed, group_size } = &conditions;
        let arena_fingerprint = fingerprint::of(&*venue.arena);
        let everything = (RULES_VERSION, &arena_fingerprint, rounds, seed, group_size, challengers);
        let settings = Settings {
            tournament: fingerprint::of(&(everything, names, &fingerprints)),
            seed: *seed,
            rules: RULES_VERSION,
            arena: venue.source.clone(),
            arena_fingerprint,
            rounds: *rounds,
            range: conditions.is_range(),
            challenge: challengers > 0,
        };
        Ok(Self { conditions, sides, fingerprints, challengers, schedule, planned, settings })
    }

    /// Plays the battles of a shard that are not in the file yet, and adds them to it in order.
    pub fn run(
        &self,
        shard: Shard,
        mut file: Option<ResultsFile>,
        runner: &Runner,
    ) -> Result<Report, Error> {
        let bots = self.sides.iter().map(|side| side.name.clone()).zip(self.fingerprints.clone());
        let mut ledger = Ledger::expecting(self.settings.clone(), bots, self.planned);
        if let Some(file) = &mut file {
            file.resume(&mut ledger)?;
        }
        let to_play = ledger.missing(shard.of(self.planned));
        let battles = to_play.iter().map(|run| run.end - run.start).sum();
        runner.tell(Progress::Stage { name: "playing", battles });

        let battles = to_play.into_iter().flatten().map(|number| {
            let seats = self.schedule.seats(&self.conditions, number);
            let sides = seats.iter().map(|&side| self.sides[side].clone()).collect();
            let seed = self.conditions.seed_of(Stream::Tournament, number);
            ((number, seats), self.conditions.battle(sides, seed))
        });
        let failure = runner.play(battles, |(number, seats), _, outcome| {
            let sides =
                seats.iter().zip(&outcome.sides).enumerate().map(|(seat, (&side, result))| {
                    let ranked = self.is_ranked(side, seat);
                    SideRecord::new(&self.sides[side], &self.fingerprints[side], ranked, result)
                });
            let record =
                Record::new(&self.settings, number, self.planned, &outcome, sides.collect());
            if let Some(Err(error)) = file.as_mut().map(|file| file.append(&record)) {
                return ControlFlow::Break(error);
            }
            ledger.add_new(&record);
            ControlFlow::Continue(())
        });
        failure.map_or(Ok(()), Err)?;
        file.map_or(Ok(()), ResultsFile::close)?;
        Ok(ledger.report())
    }

    /// A side is not ranked for being a target, or one of a challenger's field.
    fn is_ranked(&self, side: usize, seat: usize) -> bool {
        (self.challengers == 0 || side < self.challengers) && (seat == 0 || !self.settings.range)
    }
}

fn at_most(what: &'static str, most: u64, count: u64) -> Result<(), Error> {
    if count > most { Err(Error::TooLarge { what, most, count }) } else { Ok(()) }
}
