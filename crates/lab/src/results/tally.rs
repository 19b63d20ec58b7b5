//! Adds battles up to a ranking. The order in which they come makes no difference to any bit.

use std::collections::BTreeMap;

use super::{Pairing, Record, SideRecord, Standing, WorstBattle};
use crate::measure::share_against;
use crate::stats::Moments;
use crate::{Estimate, Health, Incident, Trouble};

/// How many of each bot's worst battles are kept.
const WORST: usize = 5;

#[derive(Default)]
pub(super) struct Tally(BTreeMap<String, Bot>);

#[derive(Default)]
struct Bot {
    opponents: BTreeMap<String, Marks>,
    /// In a melee a bot's pairings rise and fall together, so its intervals come from whole battles.
    melees: Marks,
    worst: Vec<WorstBattle>,
    trouble: Trouble,
    first_fault_in: Option<u64>,
}

/// The moments of each figure below, in that order.
type Marks = [Moments; 5];
const SHARE: usize = 0;
const SURVIVAL: usize = 1;
const HIT_RATE: usize = 2;
const DAMAGE: usize = 3;
const FAULT_RATE: usize = 4;

impl Tally {
    pub(super) fn add(&mut self, record: &Record) {
        for (seat, side) in record.sides.iter().enumerate() {
            let bot = entry(&mut self.0, &side.name);
            bot.note_trouble(record, side);
            if side.ranked {
                bot.add(record, seat);
            }
        }
    }

    /// The standings, best first, and their pairings in the same order.
    pub(super) fn ranking(&self) -> (Vec<Standing>, Vec<Pairing>) {
        let ranked = self.0.iter().filter(|(_, bot)| !bot.opponents.is_empty());
        let mut rows: Vec<_> = ranked.map(|(name, bot)| bot.standing(name)).collect();
        rows.sort_by(|a, b| b.0.aps.total_cmp(&a.0.aps));
        let (standings, pairings): (_, Vec<_>) = rows.into_iter().unzip();
        (standings, pairings.into_iter().flatten().collect())
    }

    pub(super) fn health(&self) -> Health {
        let troubled = self.0.iter().filter(|(_, bot)| bot.trouble != Trouble::default());
        Health(troubled.map(|(name, bot)| (name.clone(), bot.trouble.clone())).collect())
    }
}

impl Bot {
    fn note_trouble(&mut self, record: &Record, side: &SideRecord) {
        self.trouble.add(side.faults, side.usage);
        if let Some(message) = &side.first_fault
            && self.first_fault_in.is_none_or(|first| record.battle < first)
        {
            self.first_fault_in = Some(record.battle);
            self.trouble.first_fault =
                Some(Incident { message: message.clone(), command: record.command() });
        }
    }

    fn add(&mut self, record: &Record, seat: usize) {
        let (side, rounds) = (&record.sides[seat], f64::from(record.rounds));
        let others = || record.sides[..seat].iter().chain(&record.sides[seat + 1..]);
        let mark = |marks: &mut Marks, share: f64| {
            marks[SHARE].add(share);
            marks[SURVIVAL].add((100.0 * f64::from(side.firsts) / rounds).min(100.0));
            if side.shots > 0 {
                marks[HIT_RATE].add((100.0 * side.hits as f64 / side.shots as f64).min(100.0));
            }
            marks[DAMAGE].add(side.damage / rounds);
            marks[FAULT_RATE].add(if side.faults > 0 { 100.0 } else { 0.0 });
        };
        let mut sum = 0.0;
        for other in others() {
            let share = share_against(side.share, other.share, record.range);
            mark(entry(&mut self.opponents, &other.name), share);
            sum += share;
        }
        let share = sum / (record.sides.len() - 1) as f64;
        if record.sides.len() > 2 {
            mark(&mut self.melees, share);
        }

        let battle = record.battle;
        let place = self.worst.partition_point(|kept| (kept.share, kept.battle) < (share, battle));
        if place < WORST {
            let opponents = others().map(|other| other.name.to_string()).collect();
            let command = format!("{} --watch", record.command());
            self.worst.insert(place, WorstBattle { battle, share, opponents, command });
            self.worst.truncate(WORST);
        }
    }

    fn standing(&self, name: &str) -> (Standing, Vec<Pairing>) {
        let pairing = |(opponent, marks): (&String, &Marks)| {
            let Estimate { value: share, interval } = estimate(SHARE, &[marks[SHARE]]);
            Pairing {
                bot: name.to_owned(),
                opponent: opponent.clone(),
                battles: marks[SHARE].count(),
                share,
                interval,
                survival: marks[SURVIVAL].mean(),
                hit_rate: (marks[HIT_RATE].count() > 0).then(|| marks[HIT_RATE].mean()),
                damage: marks[DAMAGE].mean(),
            }
        };
        let mut pairings: Vec<_> = self.opponents.iter().map(pairing).collect();
        pairings.sort_by(|a, b| a.share.total_cmp(&b.share));
        let pwin = |pick: fn(&Pairing) -> f64| {
            let won =
                |share: f64| if share == 50.0 { 50.0 } else { 100.0 * f64::from(share > 50.0) };
            pairings.iter().map(pick).map(won).sum::<f64>() / pairings.len() as f64
        };
        let [aps, survival, hit_rate, damage, fault_rate] =
            [SHARE, SURVIVAL, HIT_RATE, DAMAGE, FAULT_RATE].map(|figure| self.overall(figure));
        let has_fired = pairings.iter().any(|pairing| pairing.hit_rate.is_some());
        let duels = || pairings.iter().map(|pairing| pairing.battles).sum();
        let standing = Standing {
            name: name.to_owned(),
            battles: Some(self.melees[SHARE].count())
                .filter(|&count| count > 0)
                .unwrap_or_else(duels),
            aps: aps.value,
            interval: aps.interval,
            pwin: pwin(|pairing| pairing.share),
            pwin_interval: [
                pwin(|pairing| pairing.interval[0]),
                pwin(|pairing| pairing.interval[1]),
            ],
            survival: survival.value,
            survival_interval: survival.interval,
            hit_rate: has_fired.then_some(hit_rate.value),
            hit_rate_interval: has_fired.then_some(hit_rate.interval),
            damage: damage.value,
            damage_interval: damage.interval,
            faults: self.trouble.faults,
            fault_rate: fault_rate.value,
            fault_rate_interval: fault_rate.interval,
            usage: self.trouble.usage,
            worst: self.worst.clone(),
        };
        (standing, pairings)
    }

    /// The mean over opponents of the mean against each.
    fn overall(&self, figure: usize) -> Estimate {
        let strata: Vec<_> = self.opponents.values().map(|marks| marks[figure]).collect();
        let by_opponent = estimate(figure, &strata);
        if self.melees[figure].count() == 0 {
            return by_opponent;
        }
        let by_battle = estimate(figure, &[self.melees[figure]]).moved_to(by_opponent.value);
        by_battle.within(0.0, if figure == DAMAGE { f64::INFINITY } else { 100.0 })
    }
}

fn estimate(figure: usize, strata: &[Moments]) -> Estimate {
    // Damage has no ceiling, but an interval from one battle needs some end.
    let highest = strata.iter().map(Moments::mean).fold(100.0, f64::max);
    Moments::estimate(strata, if figure == DAMAGE { 2.0 * highest } else { 100.0 })
}

/// Unlike the map's own `entry`, this copies the key only when it is new.
fn entry<'a, T: Default>(map: &'a mut BTreeMap<String, T>, key: &str) -> &'a mut T {
    if !map.contains_key(key) {
        map.insert(key.to_owned(), T::default());
    }
    map.get_mut(key).expect("it is there now")
}
