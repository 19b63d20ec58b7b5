//! The first phase: guns fire.

use tankard_rules::{Arena, Docking, Mode, TankId, bullet};

use crate::bullets::Bullets;
use crate::fleet::Fleet;
use crate::orders::is_pinned;
use crate::tank::Tank;

/// Fires each of `shots`, a tank with a cool gun and the power that it asks for.
#[cold]
pub(crate) fn fire(
    fleet: &mut Fleet,
    shots: &mut Vec<(TankId, f64)>,
    bullets: &mut Bullets,
    arena: &Arena,
    tick: u32,
) {
    for (id, request) in shots.drain(..) {
        let tank = &mut fleet.tanks[id.index()];
        if is_armed(tank, &arena.mode, id) {
            let power = bullet::power(request, tank.energy);
            fleet.clock.report_loss(tank.add_energy(-power));
            tank.gun_heat = bullet::heat(power);
            tank.score.shots += 1;
            bullets.add(id, power, tank, arena.field, tick);
        }
    }
}

/// Whether a tank may use its weapons at all.
#[inline]
pub(crate) fn is_armed(tank: &Tank, mode: &Mode, id: TankId) -> bool {
    let target_practice = matches!(mode, Mode::Range) && !is_pinned(mode, id);
    tank.is_alive() && tank.energy > 0.0 && tank.docking == Docking::Free && !target_practice
}
