//! The steps that drive, turn and fire.

use tankard_geometry::{Angle, Heading, Vec2};
use tankard_rules::{Commands, TankState};

use super::Tank;

impl Tank {
    /// Drives this far, backward if negative. It ends early against a wall or a tank.
    pub async fn ahead(&self, distance: f64) {
        self.carry_out(Part::Tracks, distance).await;
    }

    /// Reverses this far.
    pub async fn back(&self, distance: f64) {
        self.ahead(-distance).await;
    }

    /// Turns the body clockwise, and with it the gun and the radar.
    pub async fn turn_right(&self, turn: Angle) {
        self.carry_out(Part::Body, turn.to_radians()).await;
    }

    /// Turns the body anticlockwise.
    pub async fn turn_left(&self, turn: Angle) {
        self.turn_right(-turn).await;
    }

    /// Turns the body to `heading`, the short way round.
    pub async fn turn_to(&self, heading: Heading) {
        self.turn_right(heading - self.me().heading).await;
    }

    /// Turns toward `point`, and then drives there. It ends early against a wall or a tank.
    pub async fn go_to(&self, point: Vec2) {
        if self.me().velocity != 0.0 {
            // The way is measured from where the tank comes to rest.
            self.ahead(0.0).await;
        }
        self.turn_right(self.me().bearing_to(point)).await;
        self.ahead(self.me().position.distance(point)).await;
    }

    /// Turns the gun clockwise, and with it the radar.
    pub async fn turn_gun(&self, turn: Angle) {
        self.carry_out(Part::Gun, turn.to_radians()).await;
    }

    /// Turns the gun to `heading`. From now on the gun keeps its aim while the body turns.
    pub async fn aim_gun(&self, heading: Heading) {
        self.order(|_, cmd| _ = cmd.adjust_gun_for_body(true));
        self.turn_gun(heading - self.me().gun).await;
    }

    /// Turns the radar clockwise.
    pub async fn turn_radar(&self, turn: Angle) {
        self.carry_out(Part::Radar, turn.to_radians()).await;
    }

    /// Fires with a power from 0.1 to 3, which takes one tick. Returns whether the gun could fire:
    /// a hot gun drops the order.
    pub async fn fire(&self, power: f64) -> bool {
        let ready = self.me().can_fire();
        self.order(|_, cmd| _ = cmd.fire(power));
        self.wait(1).await;
        ready
    }

    /// Gives an order, and waits until the part has finished it, or whatever replaced it.
    async fn carry_out(&self, part: Part, amount: f64) {
        self.order(|_, cmd| part.order(cmd, amount));
        let mut step = UnderWay { tank: self, part, order: Some(self.orders[part as usize].get()) };
        self.wait_until(|obs| part.remaining(&obs.me) == 0.0).await;
        step.order = None;
    }
}

/// Stops its part if the step is called off, unless the part has had another order since.
struct UnderWay<'a> {
    tank: &'a Tank,
    part: Part,
    order: Option<u64>,
}

impl Drop for UnderWay<'_> {
    fn drop(&mut self) {
        if self.order == Some(self.tank.orders[self.part as usize].get()) {
            self.tank.order(|_, cmd| self.part.order(cmd, 0.0));
        }
    }
}

/// What can be busy with an order. Amounts are in units for the tracks, and otherwise in radians.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Tracks,
    Body,
    Gun,
    Radar,
}

impl Part {
    pub(super) const ALL: [Self; 4] = [Self::Tracks, Self::Body, Self::Gun, Self::Radar];

    #[inline]
    pub(super) fn ordered(self, cmd: &Commands) -> Option<f64> {
        match self {
            Self::Tracks => cmd.ahead,
            Self::Body => cmd.turn.map(Angle::to_radians),
            Self::Gun => cmd.turn_gun.map(Angle::to_radians),
            Self::Radar => cmd.turn_radar.map(Angle::to_radians),
        }
    }

    #[inline]
    fn order(self, cmd: &mut Commands, amount: f64) {
        match self {
            Self::Tracks => cmd.ahead(amount),
            Self::Body => cmd.turn_right(Angle::radians(amount)),
            Self::Gun => cmd.turn_gun(Angle::radians(amount)),
            Self::Radar => cmd.turn_radar(Angle::radians(amount)),
        };
    }

    #[inline]
    fn remaining(self, me: &TankState) -> f64 {
        match self {
            Self::Tracks => me.distance_remaining,
            Self::Body => me.turn_remaining.to_radians(),
            Self::Gun => me.gun_turn_remaining.to_radians(),
            Self::Radar => me.radar_turn_remaining.to_radians(),
        }
    }
}
