//! The defence mode: a separate world for each contestant, and the same waves falling on all.

mod battery;
mod flight;
#[cfg(test)]
mod tests;
mod waves;

use battery::Battery;
pub use flight::{Flight, FlightEnd};
use tankard_rules::defence::{DefenceRules, Sky};
use tankard_rules::tank::START_ENERGY;
use tankard_rules::{
    BattleHash, Commands, Event, Field, Frame, Observation, Score, TankId, TankState, derive_seed,
};
pub use waves::{Course, Wave};

use crate::{DroppedOrder, Game, TurnOrder};

/// The worlds of all the contestants, one round at a time. A contestant is out when its last base
/// falls, and the round ends after the last wave or when all are out.
///
/// ```
/// # use tankard_physics::{Game, TurnOrder, defence::Defence};
/// # use tankard_rules::{Commands, Field, TankId, defence::DefenceRules};
/// let mut unguarded = Defence::new(DefenceRules::default(), Field::CLASSIC, 1);
/// unguarded.start_round(7);
/// while !unguarded.is_decided() {
///     unguarded.step_with(&[Commands::default()], TurnOrder::Shuffled(0));
/// }
/// assert!(unguarded.score(TankId(0)).total() < 600.0); // less than one whole wave survived
/// ```
#[derive(Clone, Debug)]
pub struct Defence {
    rules: DefenceRules,
    field: Field,
    seed: u64,
    tick: u32,
    decided: bool,
    wave: Wave,
    wave_tick: u32,
    /// The threats of the round's earlier waves.
    earlier_threats: u32,
    batteries: Vec<Battery>,
    present: Vec<TankId>,
    in_play: u32,
    retired: Vec<TankId>,
    dropped: Vec<DroppedOrder>,
    /// These two are lent to each contestant in turn.
    observation: Observation,
    commands: Commands,
}

impl Defence {
    /// Worlds with no round started.
    pub fn new(rules: DefenceRules, field: Field, contestants: usize) -> Self {
        Self {
            rules,
            field,
            seed: 0,
            tick: 0,
            decided: true,
            wave: Wave::default(),
            wave_tick: 0,
            earlier_threats: 0,
            batteries: vec![Battery::new(&rules); contestants],
            present: Vec::new(),
            in_play: contestants as u32,
            retired: Vec::new(),
            dropped: Vec::new(),
            commands: Commands::default(),
            observation: Observation { field, ..Observation::default() },
        }
    }

    /// Rebuilds every base and goes to tick 0. `seed` plans the waves.
    pub fn start_round(&mut self, seed: u64) {
        let count = self.batteries.len();
        let present = (0..count).map(TankId::from_index).collect();
        *self = Self { seed, decided: false, present, ..Self::new(self.rules, self.field, count) };
        self.start_wave();
    }

    fn start_wave(&mut self) {
        let number = self.wave.number + 1;
        let seed = derive_seed(self.seed, number.into());
        self.earlier_threats += self.wave.courses.len() as u32;
        self.wave = Wave::plan(&self.rules, self.field, number, self.earlier_threats, seed);
        self.wave_tick = 0;
    }

    /// Equal scores share a place, and no points earn no place.
    fn end_round(&mut self) {
        self.decided = true;
        let points: Vec<_> = self.batteries.iter().map(|battery| battery.score.total()).collect();
        for Battery { score, .. } in &mut self.batteries {
            if score.total() > 0.0 {
                score.add_place(points.iter().filter(|&&other| other > score.total()).count());
            }
        }
    }

    /// A contestant as a tank: it stands at the middle silo, and its bases are its energy.
    fn tank(&self, battery: &Battery) -> TankState {
        let standing = battery.standing();
        TankState {
            position: DefenceRules::silos(self.field)[1],
            energy: START_ENERGY * standing as f64 / f64::from(self.rules.bases),
            alive: standing > 0,
            ..TankState::default()
        }
    }

    fn events(&self, battery: &Battery) -> impl Iterator<Item = Event> + use<> {
        let ended = self.decided.then_some(Event::RoundEnded);
        let won = (battery.score.firsts > 0).then_some(Event::Win);
        ended.into_iter().chain(won).chain((battery.standing() == 0).then_some(Event::Death))
    }
}

impl Game for Defence {
    fn step(&mut self, _: TurnOrder) {
        let Self { rules, batteries, present, wave, .. } = self;
        present.retain(|id| batteries[id.index()].standing() > 0);
        self.tick += 1;
        self.wave_tick += 1;
        self.in_play = 0;
        let tick = self.wave_tick;
        let due = |tick| wave.courses.partition_point(|course| course.starts < tick);
        let arrivals = &wave.courses[due(tick)..due(tick + 1)];

        for &id in present.iter() {
            let battery = &mut batteries[id.index()];
            if self.retired.contains(&id) {
                battery.fall();
                continue;
            }
            battery.advance(tick, arrivals, rules);
            if battery.standing() == 0 {
                battery.fall();
                continue;
            }
            self.in_play += 1;
            if tick == wave.ticks {
                battery.end_wave(rules);
            }
        }

        let wave_over = tick == wave.ticks;
        if self.in_play == 0 || (wave_over && wave.number == rules.waves.count) {
            self.end_round();
        } else if wave_over {
            self.start_wave();
        }
    }

    fn retire(&mut self, id: TankId) {
        self.retired.push(id);
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn is_decided(&self) -> bool {
        self.decided
    }

    fn present(&self) -> &[TankId] {
        &self.present
    }

    fn score(&self, id: TankId) -> Score {
        self.batteries[id.index()].score
    }

    fn dropped_orders(&self) -> &[DroppedOrder] {
        &self.dropped
    }

    fn ask(&mut self, mut bot: impl FnMut(TankId, &mut Observation, &mut Commands)) {
        self.dropped.clear();
        for &id in &self.present {
            let battery = &self.batteries[id.index()];
            let (me, events) = (self.tank(battery), self.events(battery));
            let observation = &mut self.observation;
            (observation.tick, observation.me) = (self.tick, me);
            observation.others = self.in_play - u32::from(me.alive);
            observation.events.clear();
            observation.events.extend(events);
            let report = observation.extras.defence.get_or_insert_default();
            report.wave = self.wave.number;
            battery.report(self.wave_tick, report);
            self.commands.clear();
            bot(id, observation, &mut self.commands);
            if self.decided || !me.alive {
                continue;
            }
            let battery = &mut self.batteries[id.index()];
            for &order in &self.commands.extras.defence {
                if let Err(order) = battery.obey(order, self.wave_tick, &self.rules, self.field) {
                    self.dropped.push(DroppedOrder { tank: id, order });
                }
            }
        }
    }

    fn absorb_into(&self, hash: &mut BattleHash) {
        self.present.iter().for_each(|id| self.batteries[id.index()].absorb_into(hash));
    }

    fn describe(&self, frame: &mut Frame) {
        frame.tanks.clear();
        frame.tanks.extend(self.batteries.iter().map(|battery| self.tank(battery)));
        frame.events.clear();
        for &id in &self.present {
            frame.events.extend(self.events(&self.batteries[id.index()]).map(|event| (id, event)));
        }
        frame.skies.resize_with(self.batteries.len(), Sky::default);
        for (battery, sky) in self.batteries.iter().zip(&mut frame.skies) {
            sky.wave = self.wave.number;
            battery.describe(self.wave_tick, sky);
        }
    }
}
