//! The first phase: each tank takes its bot's orders, and fires.

use tankard_geometry::Angle;
use tankard_rules::tank::{BODY_TURN_RATE, MAX_SPEED};
use tankard_rules::{Commands, Docking, Mode, TankId, bullet};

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
    mode: &Mode,
    bullets: &mut Bullets,
    dropped: &mut Vec<DroppedOrder>,
) {
    for place in 0..fleet.present.len() {
        let id = fleet.present[place];
        let (tank, commands) = (&mut fleet[id], &commands[id.index()]);
        let mut checked = |order, argument: Option<f64>| {
            if argument.is_some_and(f64::is_nan) {
                drop_order(dropped, DroppedOrder { tank: id, order });
                return None;
            }
            argument
        };
        let radians = |angle: Option<Angle>| angle.map(Angle::to_radians);

        let (motion, turret) = (&mut tank.motion, &mut tank.turret);
        let mobile = tank.energy > 0.0 && tank.docking == Docking::Free;
        if let Some(distance) = checked("ahead", commands.ahead)
            && mobile
            && !is_pinned(mode, id)
        {
            motion.distance_remaining = distance;
        }
        if let Some(turn) = checked("turn", radians(commands.turn))
            && mobile
        {
            motion.turn_remaining = Angle::radians(turn);
        }
        if let Some(turn) = checked("turn_gun", radians(commands.turn_gun)) {
            turret.gun_remaining = Angle::radians(turn);
        }
        if let Some(turn) = checked("turn_radar", radians(commands.turn_radar)) {
            turret.radar_remaining = Angle::radians(turn);
        }
        if let Some(speed) = checked("max_velocity", commands.max_velocity) {
            motion.max_velocity = speed.abs().min(MAX_SPEED);
        }
        if let Some(rate) = checked("max_turn_rate", radians(commands.max_turn_rate)) {
            motion.max_turn_rate = Angle::radians(rate.abs()).min(BODY_TURN_RATE);
        }
        turret.gun_for_body = commands.adjust_gun_for_body.unwrap_or(turret.gun_for_body);
        turret.radar_for_gun = commands.adjust_radar_for_gun.unwrap_or(turret.radar_for_gun);
        turret.radar_for_body = commands.adjust_radar_for_body.or(turret.radar_for_body);
        tank.scanning = commands.scan;

        if let Some(request) = checked("fire", commands.fire)
            && tank.gun_heat <= 0.0
            && is_armed(tank, mode, id)
        {
            fire(fleet, id, request, bullets);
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

#[inline(never)]
fn fire(fleet: &mut Fleet, id: TankId, request: f64, bullets: &mut Bullets) {
    let power = bullet::power(request, fleet[id].energy);
    fleet.add_energy(id, -power);
    let tank = &mut fleet[id];
    tank.gun_heat = bullet::heat(power);
    tank.score.shots += 1;
    bullets.add(id, power, tank.motion.position, tank.turret.gun);
}
