//! Keeps track of which battles of a tournament are in, and keeps out all that are not its own.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use super::tally::Tally;
use super::{Record, Report, Settings};
use crate::Error;

#[derive(Default)]
pub(crate) struct Ledger {
    settings: Option<Settings>,
    /// The fingerprint of each side, by its name.
    bots: BTreeMap<String, String>,
    planned: u64,
    /// Whether `planned` was given. If not, it is the most that any line has said.
    is_fixed: bool,
    /// Two bytes of each battle's hash, or 0 if it is missing: all that grows with the battles.
    digests: Vec<u16>,
    duplicates: u64,
    from_files: u64,
    tally: Tally,
}

impl Ledger {
    pub(crate) fn expecting(
        settings: Settings,
        bots: impl Iterator<Item = (String, String)>,
        planned: u64,
    ) -> Self {
        let (settings, bots) = (Some(settings), bots.collect());
        Self { settings, bots, planned, is_fixed: true, ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.settings.is_none()
    }

    /// Takes in a line of a file.
    pub(super) fn add(&mut self, record: &Record, path: &Path, line: u64) -> Result<(), Error> {
        let settings = self.settings.get_or_insert_with(|| record.settings());
        if settings.tournament != record.tournament {
            let difference = difference(settings, &self.bots, record);
            return Err(Error::OtherTournament { path: path.to_owned(), line, difference });
        }
        if !self.is_fixed {
            self.planned = self.planned.max(record.planned);
            for side in &record.sides {
                if !self.bots.contains_key(&*side.name) {
                    self.bots.insert(side.name.to_string(), side.fingerprint.to_string());
                }
            }
        }
        match self.digest(record.battle) {
            _ if record.battle >= self.planned => {}
            0 => {
                self.from_files += 1;
                self.add_new(record);
            }
            known if known == digest_of(record) => self.duplicates += 1,
            _ => {
                return Err(Error::Conflict { path: path.to_owned(), line, battle: record.battle });
            }
        }
        Ok(())
    }

    /// Takes in a battle of this tournament that is missing.
    pub(crate) fn add_new(&mut self, record: &Record) {
        let place = record.battle as usize;
        self.digests.resize(self.digests.len().max(place + 1), 0);
        self.digests[place] = digest_of(record);
        self.tally.add(record);
    }

    /// The runs of battles that are not in.
    pub(crate) fn missing(&self, among: Range<u64>) -> Vec<Range<u64>> {
        let mut runs: Vec<Range<u64>> = Vec::new();
        for battle in among.filter(|&battle| self.digest(battle) == 0) {
            match runs.last_mut() {
                Some(run) if run.end == battle => run.end += 1,
                _ => runs.push(battle..battle + 1),
            }
        }
        runs
    }

    pub(crate) fn report(self) -> Report {
        let missing = self.missing(0..self.planned);
        let (ranking, pairings) = self.tally.ranking();
        Report {
            settings: self.settings.expect("a ledger with battles or a plan has settings"),
            battles: self.planned - missing.iter().map(|run| run.end - run.start).sum::<u64>(),
            planned: self.planned,
            missing: missing.into_iter().map(|run| [run.start, run.end - 1]).collect(),
            duplicates: self.duplicates,
            from_files: self.from_files,
            torn: Vec::new(),
            ranking,
            pairings,
            health: self.tally.health(),
        }
    }

    fn digest(&self, battle: u64) -> u16 {
        self.digests.get(battle as usize).copied().unwrap_or(0)
    }
}

fn digest_of(record: &Record) -> u16 {
    let mix = |digest: u16, byte: u8| digest.wrapping_mul(31).wrapping_add(byte.into());
    record.hash.bytes().fold(0, mix).max(1)
}

/// The first way in which a battle differs from those of this tournament.
fn difference(ours: &Settings, bots: &BTreeMap<String, String>, record: &Record) -> String {
    let theirs = record.settings();
    let changed = record.sides.iter().find(|side| {
        bots.get(&*side.name).is_some_and(|fingerprint| *fingerprint != side.fingerprint)
    });
    if theirs.rules != ours.rules {
        format!("its rules are version {}, not {}", theirs.rules, ours.rules)
    } else if theirs.arena_fingerprint != ours.arena_fingerprint && theirs.arena == ours.arena {
        format!("the arena `{}` has changed", ours.arena)
    } else if theirs.arena_fingerprint != ours.arena_fingerprint {
        format!("its arena is `{}`, not `{}`", theirs.arena, ours.arena)
    } else if theirs.rounds != ours.rounds {
        format!("it has {} rounds, not {}", theirs.rounds, ours.rounds)
    } else if theirs.seed != ours.seed {
        format!("its seed is {}, not {}", theirs.seed, ours.seed)
    } else if let Some(side) = changed {
        format!("the code, parameters or team size of `{}` have changed", side.name)
    } else {
        "a bot has changed, or the bots, their order or their grouping differ".to_owned()
    }
}
