//! Rounds, faults, the hash and frames, for any kind of world.

use std::hint::cold_path;
use std::sync::Arc;

use tankard_bot::host::{Briefing, Invocation};
use tankard_physics::{Member, TurnOrder};
use tankard_rules::{
    BattleHash, BattleInfo, Canvas, Failure, Frame, Outcome, Score, SideOutcome, TankId, TankInfo,
    Usage, derive_seed,
};

use super::Detail;
use super::stage::Stage;
use crate::Battle;
use crate::seat::{Moment, Seat, Trouble};
use crate::seeds::{self, Stream};

/// All of a battle under way but its world.
pub(super) struct Rounds {
    battle: Battle,
    detail: Detail,
    invocation: Arc<Invocation>,
    briefing: Briefing,
    pub(super) members: Vec<Member>,
    seats: Vec<Seat>,
    /// Bots that have just broken down, or could not be built.
    failures: Vec<(TankId, Failure)>,
    round: u32,
    rounds_done: u32,
    order_seed: u64,
    ticks: u64,
    hash: BattleHash,
    /// Each tank's score over the finished rounds.
    totals: Vec<Score>,
    troubles: Vec<Trouble>,
    frame: Frame,
}

impl Rounds {
    pub(super) fn new(battle: Battle, detail: Detail) -> Self {
        let mut seats = Seat::all(&battle);
        let invocation = Arc::new(battle.invocation());
        let mut briefing = Briefing {
            arena: battle.venue.arena.as_ref().clone(),
            rounds: battle.rounds,
            tank_count: seats.len() as u32,
            ..Briefing::default()
        };
        let failures = build_missing(&mut seats, &mut briefing, &invocation, 1);
        let member = |seat: &Seat| {
            let first =
                seat.id.index().checked_sub(1).is_none_or(|before| seats[before].side != seat.side);
            let leader = first && battle.sides[seat.side.index()].members.len() > 1;
            Member { side: seat.side, leader, droid: seat.droid }
        };
        let members: Vec<_> = seats.iter().map(member).collect();
        Self {
            totals: vec![Score::default(); seats.len()],
            troubles: vec![Trouble::default(); battle.sides.len()],
            frame: Frame::default(),
            hash: BattleHash::default(),
            round: 0,
            rounds_done: 0,
            order_seed: 0,
            ticks: 0,
            battle,
            detail,
            invocation,
            briefing,
            members,
            seats,
            failures,
        }
    }

    pub(super) fn info(&self) -> BattleInfo {
        let tank = |(seat, member): (&Seat, &Member)| TankInfo {
            name: seat.entrant.name().to_owned(),
            side: member.side,
            leader: member.leader,
            droid: member.droid,
            params: seat
                .entrant
                .values()
                .map(|(name, value)| (name.to_owned(), value.to_string()))
                .collect(),
        };
        BattleInfo {
            seed: self.battle.seed,
            rounds: self.battle.rounds,
            arena: self.briefing.arena.clone(),
            sides: self.battle.sides.iter().map(|side| side.name.clone()).collect(),
            tanks: self.seats.iter().zip(&self.members).map(tank).collect(),
        }
    }

    pub(super) fn outcome(&self) -> Outcome {
        let mut seats = self.seats.iter().zip(&self.totals);
        let side = |(side, trouble): (&crate::Side, &Trouble)| {
            let own: Vec<_> = seats.by_ref().take(side.members.len()).collect();
            SideOutcome {
                name: side.name.clone(),
                score: own.iter().map(|&(_, score)| *score).sum(),
                share: 0.0,
                faults: trouble.faults.clone(),
                fault_count: trouble.fault_count,
                warnings: trouble.warnings.clone(),
                usage: own.iter().filter_map(|(seat, _)| seat.usage()).reduce(Usage::max),
            }
        };
        let mut sides: Vec<_> = self.battle.sides.iter().zip(&self.troubles).map(side).collect();
        let (all, count) = (sides.iter().map(|side| side.score.total()).sum::<f64>(), sides.len());
        for side in &mut sides {
            side.share = if all > 0.0 { side.score.total() / all } else { 1.0 / count as f64 };
        }
        Outcome {
            seed: self.battle.seed,
            rounds: self.rounds_done,
            ticks: self.ticks,
            hash: self.hash,
            sides,
        }
    }

    pub(super) fn next_frame(&mut self, world: &mut impl Stage) -> Option<&Frame> {
        self.advance(world).then(|| {
            // The bots take the events with them, so the field goes first.
            self.describe_field(world);
            self.conclude(world);
            self.describe_bots(world)
        })
    }

    pub(super) fn finish(&mut self, world: &mut impl Stage) {
        self.detail = Detail::default();
        while self.advance(world) {
            self.conclude(world);
        }
    }

    /// Plays one tick, or starts the next round. False after the last round.
    #[inline(always)]
    fn advance(&mut self, world: &mut impl Stage) -> bool {
        if !world.is_decided() {
            self.step(world);
        } else if self.round < self.battle.rounds {
            self.start_round(world);
        } else {
            return false;
        }
        world.absorb_into(&mut self.hash);
        true
    }

    /// What follows each [`Self::advance`].
    #[inline(always)]
    fn conclude(&mut self, world: &mut impl Stage) {
        self.ask_bots(world);
        if world.is_decided() {
            self.end_round(world);
        }
    }

    #[inline(always)]
    fn step(&mut self, world: &mut impl Stage) {
        let order = TurnOrder::Shuffled(derive_seed(self.order_seed, world.tick().into()));
        world.step(order);
        self.ticks += 1;
    }

    #[inline(always)]
    fn ask_bots(&mut self, world: &mut impl Stage) {
        world.ask(
            #[inline(always)]
            |id, observation, commands| {
                observation.round = self.round;
                commands.log.listen(self.detail.logs);
                if let Some(driver) = &mut self.seats[id.index()].driver
                    && let Err(failure) = driver.tick(observation, commands)
                {
                    cold_path();
                    self.failures.push((id, *failure));
                }
                if !commands.log.lines().is_empty() {
                    cold_path();
                    self.frame
                        .logs
                        .extend(commands.log.lines().iter().map(|line| (id, line.clone())));
                }
            },
        );
        if !self.failures.is_empty() || !world.dropped_orders().is_empty() {
            self.note_troubles(world);
        }
    }

    /// The orders that a bot gave before it broke down come to nothing: its tank is destroyed
    /// before they are carried out.
    #[cold]
    fn note_troubles(&mut self, world: &mut impl Stage) {
        let now = Moment { round: self.round, tick: world.tick() };
        for (id, failure) in self.failures.drain(..) {
            let seat = &mut self.seats[id.index()];
            let fault = seat.fail(failure, now);
            self.troubles[seat.side.index()].record(&fault);
            self.frame.faults.push(fault);
            world.retire(id);
        }
        for dropped in world.dropped_orders() {
            let seat = &mut self.seats[dropped.tank.index()];
            seat.warn("NaN", now, &mut self.troubles[seat.side.index()], || {
                format!("its `{}` order was NaN; such orders are dropped", dropped.order)
            });
        }
    }

    #[cold]
    fn start_round(&mut self, world: &mut impl Stage) {
        // If nobody asks for frames, these would pile up.
        self.frame.faults.clear();
        self.round += 1;
        self.order_seed = seeds::for_round(self.battle.seed, Stream::TurnOrder, self.round);
        world.open(&self.battle, self.round);
        if self.round > 1 {
            self.failures =
                build_missing(&mut self.seats, &mut self.briefing, &self.invocation, self.round);
        }
    }

    #[cold]
    fn end_round(&mut self, world: &impl Stage) {
        self.rounds_done = self.round;
        for (index, total) in self.totals.iter_mut().enumerate() {
            *total += world.score(TankId::from_index(index));
            self.hash.absorb([total.total()]);
        }
    }

    fn describe_field(&mut self, world: &impl Stage) {
        let frame = &mut self.frame;
        frame.faults.clear();
        frame.logs.clear();
        frame.round = self.round;
        frame.tick = world.tick();
        frame.decided = world.is_decided();
        world.describe(frame);
    }

    /// Completes the frame with scores and drawings.
    fn describe_bots(&mut self, world: &impl Stage) -> &Frame {
        let frame = &mut self.frame;
        frame.scores.clone_from(&self.totals);
        if !frame.decided {
            for (index, score) in frame.scores.iter_mut().enumerate() {
                *score += world.score(TankId::from_index(index));
            }
        }
        frame.drawings.resize_with(self.seats.len(), Canvas::default);
        frame.drawings.iter_mut().for_each(Canvas::clear);
        for &id in world.present() {
            if self.detail.drawings && frame.tanks[id.index()].alive {
                let seat = &mut self.seats[id.index()];
                let now = Moment { round: frame.round, tick: frame.tick };
                seat.draw(
                    &mut frame.drawings[id.index()],
                    now,
                    &mut self.troubles[seat.side.index()],
                );
            }
        }
        frame
    }
}

/// Builds a bot for each seat that has none, and returns the failures.
fn build_missing(
    seats: &mut [Seat],
    briefing: &mut Briefing,
    invocation: &Arc<Invocation>,
    round: u32,
) -> Vec<(TankId, Failure)> {
    let empty = seats.iter_mut().filter(|seat| seat.driver.is_none());
    empty
        .filter_map(|seat| Some((seat.id, seat.build(briefing, invocation, round).err()?)))
        .collect()
}
