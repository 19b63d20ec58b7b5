//! The first phase: each tank forgets the last tick's events, takes its bot's orders, and fires.

use tankard_geometry::Angle;
use tankard_rules::tank::{BODY_TURN_RATE, MAX_SPEED};
use tankard_rules::{Arena, Commands, Docking, Mode, TankId, bullet};

use crate::Inactivity;
use crate::bullets::Bullets;
use crate::fleet::Fleet;
use crate::tank::Tank;

/// An order that was not carried out because its argument was NaN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DroppedOrder {
    /// Who gave it.
    pub tank: TankId,
    /// The name of the order, such as `turn_gun`.
    pub order: &'static str,
}

#[inline]
pub(crate) fn obey(
    fleet: &mut Fleet,
    commands: &[Commands],
    arena: &Arena,
    tick: u32,
    bullets: &mut Bullets,
    dropped: &mut Vec<DroppedOrder>,
) {
    let Fleet { tanks, present, clock, .. } = fleet;
    for &id in present.iter() {
        let commands = &commands[id.index()];
        let tank = &mut tanks[id.index()];
        if tank.is_alive() {
            tank.events.clear();
        }
        if has_course(commands) {
            set_course(
                tank,
                commands,
                is_pinned(&arena.mode, id),
                &mut Sifter { tank: id, dropped },
            );
        }
        // Most orders to fire find the gun hot, so one test for both is easier to predict.
        let ready = commands.fire.is_some() & (tank.gun_heat <= 0.0);
        if ready | commands.fire.is_some_and(f64::is_nan)
            && let Some(request) = (Sifter { tank: id, dropped }).number("fire", commands.fire)
            && is_armed(tank, &arena.mode, id)
        {
            let power = fire(tank, request, clock);
            bullets.add(id, power, tank, arena.field, tick);
        }
    }
}

/// Simple bots are silent in most ticks.
#[inline(always)]
fn has_course(commands: &Commands) -> bool {
    let numbers = commands.ahead.is_some() | commands.max_velocity.is_some();
    let turns =
        commands.turn.is_some() | commands.turn_gun.is_some() | commands.turn_radar.is_some();
    let adjustments = commands.adjust_gun_for_body.is_some()
        | commands.adjust_radar_for_body.is_some()
        | commands.adjust_radar_for_gun.is_some();
    numbers | turns | commands.max_turn_rate.is_some() | adjustments
}

/// Drops the orders of one tank that are NaN.
struct Sifter<'a> {
    tank: TankId,
    dropped: &'a mut Vec<DroppedOrder>,
}

impl Sifter<'_> {
    #[inline(always)]
    fn number(&mut self, order: &'static str, argument: Option<f64>) -> Option<f64> {
        let number = argument?;
        if number.is_nan() {
            drop_order(self.dropped, DroppedOrder { tank: self.tank, order });
            return None;
        }
        argument
    }

    #[inline(always)]
    fn angle(&mut self, order: &'static str, argument: Option<Angle>) -> Option<Angle> {
        self.number(order, argument.map(Angle::to_radians)).map(Angle::radians)
    }
}

#[inline(never)]
fn set_course(tank: &mut Tank, commands: &Commands, pinned: bool, sifter: &mut Sifter) {
    let (motion, turret) = (&mut tank.motion, &mut tank.turret);
    let mobile = tank.energy > 0.0 && tank.docking == Docking::Free;
    if let Some(distance) = sifter.number("ahead", commands.ahead)
        && mobile
        && !pinned
    {
        motion.distance_remaining = distance;
    }
    if let Some(turn) = sifter.angle("turn", commands.turn)
        && mobile
    {
        motion.turn_remaining = turn;
    }
    if let Some(turn) = sifter.angle("turn_gun", commands.turn_gun) {
        turret.gun_remaining = turn;
    }
    if let Some(turn) = sifter.angle("turn_radar", commands.turn_radar) {
        turret.radar_remaining = turn;
    }
    if let Some(speed) = sifter.number("max_velocity", commands.max_velocity) {
        motion.max_velocity = speed.abs().min(MAX_SPEED);
    }
    if let Some(rate) = sifter.angle("max_turn_rate", commands.max_turn_rate) {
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

/// Whether a tank may use its weapons at all.
#[inline]
pub(crate) fn is_armed(tank: &Tank, mode: &Mode, id: TankId) -> bool {
    let target_practice = matches!(mode, Mode::Range) && !is_pinned(mode, id);
    tank.is_alive() && tank.energy > 0.0 && tank.docking == Docking::Free && !target_practice
}

#[inline]
fn is_pinned(mode: &Mode, id: TankId) -> bool {
    matches!(mode, Mode::Range) && id == TankId(0)
}

#[cold]
fn drop_order(dropped: &mut Vec<DroppedOrder>, order: DroppedOrder) {
    dropped.push(order);
}

/// Pays for a shot, and returns its power.
#[inline(never)]
fn fire(tank: &mut Tank, request: f64, clock: &mut Inactivity) -> f64 {
    let power = bullet::power(request, tank.energy);
    clock.report_loss(tank.add_energy(-power));
    tank.gun_heat = bullet::heat(power);
    tank.score.shots += 1;
    power
}
