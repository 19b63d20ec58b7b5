//! Each tank takes its bot's orders.

use std::hint::cold_path;

use tankard_geometry::Angle;
use tankard_rules::tank::{BODY_TURN_RATE, MAX_SPEED};
use tankard_rules::{Commands, Docking, Mode, TankId};

use crate::tank::Tank;

/// An order that was not carried out because its argument was NaN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DroppedOrder {
    /// Who gave it.
    pub tank: TankId,
    /// The name of the order, such as `turn_gun`.
    pub order: &'static str,
}

/// The orders of one tick that wait for something.
#[derive(Clone, Debug, Default)]
pub(crate) struct Orders {
    /// Who asks a cool gun to fire, and with what power, in the order of their ids.
    pub(crate) shots: Vec<(TankId, f64)>,
    pub(crate) dropped: Vec<DroppedOrder>,
}

impl Orders {
    #[inline(always)]
    pub(crate) fn take(&mut self, id: TankId, tank: &mut Tank, commands: &Commands, mode: &Mode) {
        tank.scan = commands.scan;
        if steers(commands) {
            self.steer(id, tank, commands, mode);
        }
        if let Some(power) = self.number(id, "fire", commands.fire)
            && tank.gun_heat <= 0.0
        {
            cold_path();
            self.shots.push((id, power));
        }
    }

    #[inline(never)]
    fn steer(&mut self, id: TankId, tank: &mut Tank, commands: &Commands, mode: &Mode) {
        let (motion, turret) = (&mut tank.motion, &mut tank.turret);
        let mobile = tank.energy > 0.0 && tank.docking == Docking::Free;
        if let Some(distance) = self.number(id, "ahead", commands.ahead)
            && mobile
            && !is_pinned(mode, id)
        {
            motion.distance_remaining = distance;
        }
        if let Some(turn) = self.angle(id, "turn", commands.turn)
            && mobile
        {
            motion.turn_remaining = turn;
        }
        if let Some(turn) = self.angle(id, "turn_gun", commands.turn_gun) {
            turret.gun_remaining = turn;
        }
        if let Some(turn) = self.angle(id, "turn_radar", commands.turn_radar) {
            turret.radar_remaining = turn;
        }
        if let Some(speed) = self.number(id, "max_velocity", commands.max_velocity) {
            motion.max_velocity = speed.abs().min(MAX_SPEED);
        }
        if let Some(rate) = self.angle(id, "max_turn_rate", commands.max_turn_rate) {
            motion.max_turn_rate = rate.abs().min(BODY_TURN_RATE);
        }
        if let Some(on) = commands.adjust_gun_for_body {
            turret.gun_for_body = on;
        }
        if let Some(on) = commands.adjust_radar_for_body {
            (turret.radar_for_body, turret.radar_for_body_chosen) = (on, true);
        }
        if let Some(on) = commands.adjust_radar_for_gun {
            turret.radar_for_gun = on;
            if !turret.radar_for_body_chosen {
                turret.radar_for_body = on;
            }
        }
    }

    /// The argument of an order, unless it is NaN.
    #[inline(always)]
    fn number(&mut self, tank: TankId, order: &'static str, argument: Option<f64>) -> Option<f64> {
        if argument?.is_nan() {
            self.note_dropped(tank, order);
            return None;
        }
        argument
    }

    #[inline(always)]
    fn angle(
        &mut self,
        tank: TankId,
        order: &'static str,
        argument: Option<Angle>,
    ) -> Option<Angle> {
        self.number(tank, order, argument.map(Angle::to_radians)).map(Angle::radians)
    }

    #[cold]
    #[inline(never)]
    fn note_dropped(&mut self, tank: TankId, order: &'static str) {
        self.dropped.push(DroppedOrder { tank, order });
    }
}

/// Simple bots are silent in most ticks.
#[inline(always)]
fn steers(commands: &Commands) -> bool {
    let numbers = commands.ahead.is_some() | commands.max_velocity.is_some();
    let turns =
        commands.turn.is_some() | commands.turn_gun.is_some() | commands.turn_radar.is_some();
    let adjustments = commands.adjust_gun_for_body.is_some()
        | commands.adjust_radar_for_body.is_some()
        | commands.adjust_radar_for_gun.is_some();
    numbers | turns | commands.max_turn_rate.is_some() | adjustments
}

/// Whether this is the gun that a range tests, which cannot move.
#[inline]
pub(crate) fn is_pinned(mode: &Mode, id: TankId) -> bool {
    matches!(mode, Mode::Range) && id == TankId(0)
}
