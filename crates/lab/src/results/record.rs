//! One line of a results file. Each stands alone, so files can be joined and read by any tool.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use tankard_bot::host::{Budget, Invocation};
use tankard_engine::Side;
use tankard_rules::{Outcome, SideOutcome, Usage};

use crate::health;

/// The version of the line's layout. Keys may be added without raising it.
const FORMAT: u32 = 1;
/// How every line begins.
pub(super) const OPENING: &[u8] = br#"{"format":1,"tournament":""#;
pub(crate) const MAX_BATTLES: u64 = 100_000_000;

/// What all battles of a tournament have in common.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Settings {
    /// A fingerprint of the other settings, the bots and who meets whom.
    pub tournament: String,
    /// The seed that each battle's comes from.
    pub seed: u64,
    /// The version of the rules.
    pub rules: u32,
    /// The arena's name or file.
    pub arena: String,
    /// A fingerprint of all that is in the arena.
    pub arena_fingerprint: String,
    /// Rounds in a battle.
    pub rounds: u32,
    /// Whether guns are tested on targets, so that damage is the measure.
    pub range: bool,
    /// Whether challengers meet a field, and not everyone everyone.
    pub challenge: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Record<'a> {
    format: u32,
    #[serde(borrow)]
    pub(super) tournament: Cow<'a, str>,
    tournament_seed: u64,
    pub(super) battle: u64,
    pub(super) planned: u64,
    seed: u64,
    rules: u32,
    #[serde(borrow)]
    arena: Cow<'a, str>,
    #[serde(borrow)]
    arena_fingerprint: Cow<'a, str>,
    pub(super) rounds: u32,
    pub(super) range: bool,
    challenge: bool,
    ticks: u64,
    #[serde(borrow)]
    pub(super) hash: Cow<'a, str>,
    #[serde(borrow)]
    pub(super) sides: Vec<SideRecord<'a>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SideRecord<'a> {
    #[serde(borrow)]
    pub(super) name: Cow<'a, str>,
    /// Its members with their parameters, as the command line takes them.
    bots: Vec<String>,
    #[serde(borrow)]
    pub(super) fingerprint: Cow<'a, str>,
    pub(super) ranked: bool,
    score: f64,
    pub(super) share: f64,
    pub(super) firsts: u32,
    pub(super) shots: u64,
    pub(super) hits: u64,
    pub(super) damage: f64,
    pub(super) faults: u64,
    pub(super) first_fault: Option<String>,
    pub(super) usage: Option<Usage>,
    #[serde(skip_serializing_if = "Option::is_none")]
    budget: Option<Budget>,
}

impl<'a> Record<'a> {
    pub(crate) fn new(
        settings: &'a Settings,
        battle: u64,
        planned: u64,
        outcome: &Outcome,
        sides: Vec<SideRecord<'a>>,
    ) -> Self {
        Self {
            format: FORMAT,
            tournament: Cow::from(&settings.tournament),
            tournament_seed: settings.seed,
            battle,
            planned,
            seed: outcome.seed,
            rules: settings.rules,
            arena: Cow::from(&settings.arena),
            arena_fingerprint: Cow::from(&settings.arena_fingerprint),
            rounds: settings.rounds,
            range: settings.range,
            challenge: settings.challenge,
            ticks: outcome.ticks,
            hash: outcome.hash.to_string().into(),
            sides,
        }
    }

    /// Reads a line, or says what is wrong with it.
    pub(super) fn parse(line: &'a [u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let text = str::from_utf8(line).map_err(|_| "it is not UTF-8 text")?;
        let record = serde_json::from_str::<Self>(text);
        let format = match &record {
            Ok(record) => record.format,
            Err(_) => serde_json::from_str(text).map_or(FORMAT, |line: Version| line.format),
        };
        if format > FORMAT {
            return Err(format!("it has format {format}, which takes a later release of Tankard"));
        }
        let record = record.map_err(|error| error.to_string().replace("line 1 ", ""))?;
        let sound = |side: &SideRecord| (0.0..=1.0).contains(&side.share) && side.damage >= 0.0;
        if record.battle >= record.planned || record.planned > MAX_BATTLES {
            Err("its number is not that of a planned battle".to_owned())
        } else if record.rounds == 0 || record.sides.len() < 2 || !record.sides.iter().all(sound) {
            Err("its scores are impossible".to_owned())
        } else {
            Ok(record)
        }
    }

    pub(super) fn settings(&self) -> Settings {
        Settings {
            tournament: self.tournament.to_string(),
            seed: self.tournament_seed,
            rules: self.rules,
            arena: self.arena.to_string(),
            arena_fingerprint: self.arena_fingerprint.to_string(),
            rounds: self.rounds,
            range: self.range,
            challenge: self.challenge,
        }
    }

    /// The command that plays it again. It is built here, so a file cannot smuggle one in.
    pub(super) fn command(&self) -> String {
        let sides = self.sides.iter().map(|side| side.bots.clone()).collect();
        let budget = self.sides.iter().find_map(|side| side.budget);
        Invocation {
            budget,
            sides,
            arena: self.arena.to_string(),
            rounds: self.rounds,
            seed: self.seed,
        }
        .command()
    }
}

impl<'a> SideRecord<'a> {
    pub(crate) fn new(
        side: &'a Side,
        fingerprint: &'a str,
        ranked: bool,
        result: &SideOutcome,
    ) -> Self {
        Self {
            name: Cow::from(&side.name),
            bots: side.members.iter().map(|member| member.spec()).collect(),
            fingerprint: fingerprint.into(),
            ranked,
            score: result.score.total(),
            share: result.share.clamp(0.0, 1.0),
            firsts: result.score.firsts,
            shots: result.score.shots,
            hits: result.score.hits,
            damage: result.score.bullet_damage,
            faults: result.fault_count,
            first_fault: result.faults.first().map(health::describe),
            usage: result.usage,
            budget: side.budget(),
        }
    }
}
