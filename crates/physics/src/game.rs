use tankard_rules::{BattleHash, Commands, Frame, Observation, Score, TankId};

use crate::{DroppedOrder, TurnOrder, World};

/// A round under way in either kind of world: a [`World`] of tanks, or a
/// [`Defence`](crate::defence::Defence). Each starts its rounds in its own way.
pub trait Game {
    /// Plays one tick, with one set of commands for each seat.
    fn step(&mut self, commands: &[Commands], order: TurnOrder);
    /// Takes a seat out at the start of the next tick, for the rest of the round.
    fn retire(&mut self, id: TankId);
    /// The ticks played in this round.
    fn tick(&self) -> u32;
    /// Whether the round is over.
    fn is_decided(&self) -> bool;
    /// The seats that are in play or went out in this tick, in the order of their ids.
    fn present(&self) -> &[TankId];
    /// A seat's score in this round so far.
    fn score(&self, id: TankId) -> Score;
    /// This tick's orders that were NaN.
    fn dropped_orders(&self) -> &[DroppedOrder];
    /// Brings a present seat's observation up to date, but for its round and field.
    fn observe(&self, id: TankId, observation: &mut Observation);
    /// The same, but the world may give up its own copy of the seat's events.
    fn hand_over(&mut self, id: TankId, observation: &mut Observation) {
        self.observe(id, observation);
    }
    /// Mixes this tick into a battle's hash.
    fn absorb_into(&self, hash: &mut BattleHash);
    /// Fills in what is on the field, and the events.
    fn describe(&self, frame: &mut Frame);
}

impl Game for World {
    #[inline]
    fn step(&mut self, commands: &[Commands], order: TurnOrder) {
        self.step(commands, order);
    }

    fn retire(&mut self, id: TankId) {
        self.retire(id);
    }

    #[inline]
    fn tick(&self) -> u32 {
        self.tick()
    }

    #[inline]
    fn is_decided(&self) -> bool {
        self.is_decided()
    }

    #[inline]
    fn present(&self) -> &[TankId] {
        self.present()
    }

    fn score(&self, id: TankId) -> Score {
        self.score(id)
    }

    #[inline]
    fn dropped_orders(&self) -> &[DroppedOrder] {
        self.dropped_orders()
    }

    #[inline]
    fn observe(&self, id: TankId, observation: &mut Observation) {
        self.observe(id, observation);
    }

    #[inline(always)]
    fn hand_over(&mut self, id: TankId, observation: &mut Observation) {
        self.hand_over(id, observation);
    }

    #[inline]
    fn absorb_into(&self, hash: &mut BattleHash) {
        self.absorb_into(hash);
    }

    fn describe(&self, frame: &mut Frame) {
        self.describe(frame);
    }
}
