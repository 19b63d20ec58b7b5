use tankard_rules::{BattleHash, Commands, Frame, Observation, Score, TankId};

use crate::{DroppedOrder, TurnOrder};

/// A round under way in either kind of world: a [`World`](crate::World) of tanks, or a
/// [`Defence`](crate::defence::Defence). Each starts its rounds in its own way.
pub trait Game {
    /// Shows each [present](Self::present) seat its observation, in which all but the round is filled
    /// in, and takes its orders, which arrive empty. That uses up this tick's events.
    fn ask(&mut self, bot: impl FnMut(TankId, &mut Observation, &mut Commands));
    /// Plays one tick. Each step follows one [`Self::ask`].
    fn step(&mut self, order: TurnOrder);
    /// Plays one tick with these commands, one set for each seat.
    fn step_with(&mut self, commands: &[Commands], order: TurnOrder) {
        self.ask(|id, _, own| own.clone_from(&commands[id.index()]));
        self.step(order);
    }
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
    /// The orders of the latest [`Self::ask`] that were NaN.
    fn dropped_orders(&self) -> &[DroppedOrder];
    /// Mixes this tick into a battle's hash.
    fn absorb_into(&self, hash: &mut BattleHash);
    /// Fills in what is on the field, and the events.
    fn describe(&self, frame: &mut Frame);
}
