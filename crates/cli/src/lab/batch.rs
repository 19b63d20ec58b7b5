//! The options that all batch commands share, and the lists of bots that they take.

use clap::parser::ValueSource;
use clap::{ArgMatches, value_parser};
use tankard_engine::{Side, fresh_seed};
use tankard_lab::Conditions;
use tankard_roster::BotSet;

use crate::Global;
use crate::play::{Jobs, PlayArgs};

#[derive(clap::Args)]
pub(super) struct BatchArgs {
    // Before `play`, which takes its values out of the matches.
    #[command(flatten)]
    typed: Typed,
    #[command(flatten)]
    play: PlayArgs,
    /// Put all the bots in one battle, instead of duels
    #[arg(long)]
    melee: bool,
    /// Play melees of this many sides
    #[arg(long, value_name = "N", conflicts_with = "melee", value_parser = value_parser!(u32).range(2..))]
    group_size: Option<u32>,
    #[command(flatten)]
    pub(super) jobs: Jobs,
}

/// Who plays, and how. What was typed wins over what a file says.
pub(super) struct Batch {
    pub(super) bots: Vec<Side>,
    pub(super) against: Vec<Side>,
    pub(super) conditions: Conditions,
    /// Whether the seed was typed or in a file, and is not a fresh one.
    pub(super) has_seed: bool,
    pub(super) battles: Option<u32>,
}

impl BatchArgs {
    /// Reads the bots and their opponents. Either list may hold sets and files, which add none of
    /// `named_apart` to the opponents.
    pub(super) fn read(
        &self,
        global: &Global,
        bots: &[String],
        against: &[String],
        named_apart: &[String],
    ) -> anyhow::Result<Batch> {
        let mut sets = Vec::new();
        let bots = expand(global, bots, &[], &mut sets)?;
        let mut against = expand(global, against, named_apart, &mut sets)?;
        if against.is_empty() {
            against = sets.iter().flat_map(|set| set.against.clone()).collect();
        }

        let team_size = self.play.team_size.or(sets.iter().find_map(|set| set.team_size));
        let play = PlayArgs { team_size, ..self.play.clone() };
        let fill = |sides: Vec<Side>| -> anyhow::Result<Vec<Side>> {
            sides.into_iter().map(|side| play.filled(side)).collect()
        };
        let venue = sets.iter().find_map(|set| set.venue.clone()).filter(|_| !self.typed.arena);
        let rounds = sets.iter().find_map(|set| set.rounds).filter(|_| !self.typed.rounds);
        let seed = play.seed.or(sets.iter().find_map(|set| set.seed));
        let group_size = match self.group_size.or(sets.iter().find_map(|set| set.group_size)) {
            _ if self.melee && against.is_empty() => bots.len(),
            _ if self.melee => against.len() + 1,
            size => size.unwrap_or(2) as usize,
        };
        Ok(Batch {
            bots: fill(bots)?,
            against: fill(against)?,
            conditions: Conditions {
                venue: venue.map_or_else(|| play.venue(), Ok)?,
                rounds: rounds.unwrap_or(play.rounds),
                seed: seed.unwrap_or_else(fresh_seed),
                group_size,
            },
            has_seed: seed.is_some(),
            battles: sets.iter().find_map(|set| set.battles),
        })
    }
}

/// The sides that some arguments name. A set does not add a bot that is named apart from it.
fn expand(
    global: &Global,
    words: &[String],
    apart: &[String],
    sets: &mut Vec<BotSet>,
) -> anyhow::Result<Vec<Side>> {
    let mut sides: Vec<Side> = Vec::new();
    for word in words {
        let Some(set) = global.roster.set(word)? else {
            sides.push(global.roster.side(word)?);
            continue;
        };
        let is_new = |bot: &&Side| {
            !words.iter().chain(apart).any(|word| *word == bot.name)
                && sides.iter().all(|side| side.name != bot.name)
        };
        sides.extend(set.bots.iter().filter(is_new).cloned().collect::<Vec<_>>());
        sets.push(set);
    }
    Ok(sides)
}

/// Which options that have a default were typed. It adds no options of its own.
struct Typed {
    arena: bool,
    rounds: bool,
}

impl clap::FromArgMatches for Typed {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let typed = |id| matches.value_source(id) == Some(ValueSource::CommandLine);
        Ok(Self { arena: typed("arena"), rounds: typed("rounds") })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|typed| *self = typed)
    }
}

impl clap::Args for Typed {
    fn augment_args(command: clap::Command) -> clap::Command {
        command
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        command
    }
}
