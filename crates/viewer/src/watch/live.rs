//! A battle that is played as it is watched, and can be started over with other parameters.

use std::time::Instant;

use tankard_bot::Value;
use tankard_engine::{Battle, Detail, Entrant, EntrantError, Run};
use tankard_replay::{Replay, ReplayError, Tape};
use tankard_rules::{Outcome, TankId};

use super::Human;
use super::playback::Extent;

/// A trial of some parameters is this many rounds at most.
const TRIAL_ROUNDS: u32 = 100;

/// A battle under way, with all of it so far on tape.
pub struct Live {
    battle: Battle,
    run: Run,
    tape: Tape,
    /// The round and tick last played, and whether that decided the round.
    played: (u32, u32, bool),
    rounds: u32,
    human: Option<Human>,
    /// The parameters as they were given, and as they are now if that differs.
    pub(super) given: Trial,
    pub(super) changed: Option<Trial>,
    pub(super) parameter_file: fn(&Entrant) -> String,
}

/// The whole battle, played unseen for its scores.
pub(super) struct Trial {
    /// Not started until someone looks.
    run: Option<Run>,
    battle: Battle,
    pub wanted: bool,
    pub outcome: Option<Outcome>,
}

impl Trial {
    fn of(battle: &Battle) -> Self {
        Self { run: None, battle: battle.clone(), wanted: false, outcome: None }
    }

    fn is_pending(&self) -> bool {
        self.wanted && self.outcome.is_none()
    }

    fn play_on(&mut self, deadline: Instant) {
        while self.is_pending() && Instant::now() < deadline {
            let run = self.run.get_or_insert_with(|| self.battle.start(Detail::default()));
            if run.next_frame().is_none_or(|frame| frame.decided && frame.round == TRIAL_ROUNDS) {
                self.outcome = self.run.take().map(|run| run.outcome());
            }
        }
    }
}

impl Live {
    /// Starts a battle. `human` is the seat that the keyboard drives, if the battle has it, and
    /// `parameter_file` words a bot's parameters for saving.
    pub fn new(
        battle: Battle,
        human: Option<Human>,
        parameter_file: fn(&Entrant) -> String,
    ) -> Result<Self, ReplayError> {
        let run = battle.start(Detail::ALL);
        let info = run.info();
        Ok(Self {
            tape: Tape::new(&info)?,
            played: (0, 0, true),
            rounds: info.rounds,
            given: Trial::of(&battle),
            changed: None,
            battle,
            run,
            human,
            parameter_file,
        })
    }

    /// All that has been played.
    pub fn replay(&mut self) -> Result<&mut Replay, ReplayError> {
        self.tape.replay()
    }

    /// The scores of the rounds that were played to their end.
    pub fn outcome(&self) -> Outcome {
        self.run.outcome()
    }

    pub(super) fn human(&self) -> Option<&Human> {
        self.human.as_ref()
    }

    /// Plays to the end of `round`, or with a human only to `tick` of it, for as long as there is time.
    pub(super) fn extent(
        &mut self,
        round: u32,
        tick: u32,
        deadline: Instant,
    ) -> Result<Extent, ReplayError> {
        let goal = (round, if self.human.is_some() { tick } else { u32::MAX });
        let is_whole = |(played, _, decided)| played > round || (played == round && decided);
        while !is_whole(self.played) && (self.played.0, self.played.1) < goal {
            let Some(frame) = self.run.next_frame() else { break };
            self.played = (frame.round, frame.tick, frame.decided);
            self.tape.push(frame)?;
            if Instant::now() >= deadline {
                break;
            }
        }
        // A human cannot skip a round.
        let within_reach = self.played.0 + u32::from(self.played.2);
        let rounds = if self.human.is_some() { within_reach.min(self.rounds) } else { self.rounds };
        Ok(Extent {
            rounds,
            last: self.tape.replay()?.last_tick(round).ok(),
            whole: is_whole(self.played),
        })
    }

    /// Plays more of the trials that are wanted, and says whether there was any to play.
    pub(super) fn try_on(&mut self, deadline: Instant) -> bool {
        let mut trials = self.changed.iter_mut().chain([&mut self.given]);
        trials.find(|trial| trial.is_pending()).map(|trial| trial.play_on(deadline)).is_some()
    }

    pub(super) fn entrant(&self, tank: TankId) -> Option<&Entrant> {
        self.battle.sides().iter().flat_map(|side| &side.members).nth(tank.index())
    }

    /// The battle with a parameter changed for a tank, and for its copies on the same side.
    pub(super) fn with(
        &self,
        tank: TankId,
        name: &str,
        value: Value,
    ) -> Result<Battle, EntrantError> {
        let (mut battle, seats) = (self.battle.clone(), self.run.info().tanks);
        let Some(old) = self.entrant(tank) else { return Ok(battle) };
        let new = old.clone().with(name, value)?;
        new.check()?;
        for (entrant, seat) in battle.entrants_mut().zip(&seats) {
            if seat.side == seats[tank.index()].side && entrant.spec() == old.spec() {
                *entrant = new.clone();
            }
        }
        Ok(battle)
    }

    /// Starts over with another battle, or with the one that was given.
    pub(super) fn restart(&mut self, battle: Option<Battle>) -> Result<(), ReplayError> {
        self.changed = battle.as_ref().map(Trial::of);
        self.battle = battle.unwrap_or_else(|| self.given.battle.clone());
        self.run = self.battle.start(Detail::ALL);
        self.tape = Tape::new(&self.run.info())?;
        self.played = (0, 0, true);
        Ok(())
    }
}
