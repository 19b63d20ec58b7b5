use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;
use tankard_rules::Usage;

use crate::{Health, Settings};

/// A tournament's results. Shares and rates are in percent, and intervals are 95% ones.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// What the battles have in common.
    #[serde(flatten)]
    pub settings: Settings,
    /// How many different battles it covers.
    pub battles: u64,
    /// How many the whole tournament has.
    pub planned: u64,
    /// The first and last number of each run of battles that it lacks. They count from 0.
    pub missing: Vec<[u64; 2]>,
    /// How many lines repeated a battle, and were dropped.
    pub duplicates: u64,
    /// How many battles were read and not played.
    #[serde(skip)]
    pub from_files: u64,
    /// The files whose last line was cut off, and dropped.
    #[serde(skip)]
    pub torn: Vec<PathBuf>,
    /// The bots, best first. A challenger's field is not ranked.
    pub ranking: Vec<Standing>,
    /// Each ranked bot against each opponent, in the order of the ranking and hardest first.
    pub pairings: Vec<Pairing>,
    /// Faults and sandbox usage, the field's included.
    pub health: Health,
}

/// One bot's line in the ranking. Each figure is the mean over opponents of the mean over battles.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    /// The side as it was given.
    pub name: String,
    /// How many battles it played.
    pub battles: u64,
    /// Its average percentage score.
    pub aps: f64,
    /// The interval of that.
    pub interval: [f64; 2],
    /// The pairings in which its share is above 50. A tie counts half.
    pub pwin: f64,
    /// From the pairings that it surely wins to those that it may win.
    pub pwin_interval: [f64; 2],
    /// The rounds that it won.
    pub survival: f64,
    /// The interval of that.
    pub survival_interval: [f64; 2],
    /// Hits for each shot, if it fired.
    pub hit_rate: Option<f64>,
    /// The interval of that.
    pub hit_rate_interval: Option<[f64; 2]>,
    /// Bullet damage per round.
    pub damage: f64,
    /// The interval of that.
    pub damage_interval: [f64; 2],
    /// How often its bots broke down, in all.
    pub faults: u64,
    /// The battles in which one did.
    pub fault_rate: f64,
    /// The interval of that.
    pub fault_rate_interval: [f64; 2],
    /// The most that it needed, if it is sandboxed.
    pub usage: Option<Usage>,
    /// Its worst battles, the worst first.
    pub worst: Vec<WorstBattle>,
}

/// One bot against one opponent.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Pairing {
    /// Whose figures these are.
    pub bot: String,
    /// Against whom.
    pub opponent: String,
    /// How often they met.
    pub battles: u64,
    /// The mean of its part of what the two scored.
    pub share: f64,
    /// The interval of that.
    pub interval: [f64; 2],
    /// The rounds that it won.
    pub survival: f64,
    /// Hits for each shot, if it fired.
    pub hit_rate: Option<f64>,
    /// Bullet damage per round.
    pub damage: f64,
}

/// A battle worth a look.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WorstBattle {
    /// Its number in the tournament.
    pub battle: u64,
    /// The bot's share in it.
    pub share: f64,
    /// Who else was in it.
    pub opponents: Vec<String>,
    /// The command that opens it in the viewer.
    pub command: String,
}

impl Report {
    /// Every opponent: the ranked ones in their order, then the field.
    pub fn opponents(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.pairings.iter().map(|row| row.opponent.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        let rank = |name: &str| self.ranking.iter().position(|bot| bot.name == name);
        names.sort_by_cached_key(|name| rank(name).unwrap_or(usize::MAX));
        names
    }

    /// A row for each ranked bot and a column for each of the [opponents](Self::opponents), with
    /// the share, or on the range the damage per round. NaN where two have not met.
    pub fn grid(&self) -> Vec<Vec<f64>> {
        let columns: BTreeMap<_, _> = self.opponents().into_iter().zip(0..).collect();
        let row = |pairings: &[Pairing]| {
            let mut row = vec![f64::NAN; columns.len()];
            for pairing in pairings {
                let value = if self.settings.range { pairing.damage } else { pairing.share };
                row[columns[pairing.opponent.as_str()]] = value;
            }
            row
        };
        self.pairings.chunk_by(|a, b| a.bot == b.bot).map(row).collect()
    }

    /// The ranking as people read it: a header, and a row of cells for each bot.
    pub fn table(&self) -> (Vec<&'static str>, Vec<Vec<String>>) {
        let cell = |value: f64, [low, high]: [f64; 2]| format!("{value:.1} [{low:.1}, {high:.1}]");
        let row = |(place, bot): (u32, &Standing)| {
            let mut row = vec![place.to_string(), bot.name.clone()];
            if self.settings.range {
                row.push(cell(bot.damage, bot.damage_interval));
            } else {
                let (pwin, [low, high]) = (bot.pwin, bot.pwin_interval);
                row.push(cell(bot.aps, bot.interval));
                row.push(format!("{pwin:.0} [{low:.0}, {high:.0}]"));
                row.push(cell(bot.survival, bot.survival_interval));
            }
            let hit_rate = bot.hit_rate.zip(bot.hit_rate_interval);
            row.push(hit_rate.map_or("-".to_owned(), |(rate, interval)| cell(rate, interval)));
            row.push(match bot.faults {
                0 => "0".to_owned(),
                faults => format!(
                    "{faults} in {}% of battles",
                    cell(bot.fault_rate, bot.fault_rate_interval)
                ),
            });
            row
        };
        let figures: &[_] =
            if self.settings.range { &["damage per round"] } else { &["APS", "PWIN", "survival"] };
        let header = [&["", "bot"], figures, &["hit rate", "faults"]].concat();
        (header, (1..).zip(&self.ranking).map(row).collect())
    }
}
