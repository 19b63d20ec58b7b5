use tankard_bot::geometry::Segment;
use tankard_bot::prelude::*;

use super::{Enemy, Intel};
use crate::{Aim, Contact};

/// A moving enemy is shot at only if it was seen within this many ticks.
const FRESH: u32 = 4;
/// It stays a target for this long.
const STALE: u32 = 16;
/// The gun is aimed with care, and the radar held on the target, from this heat down.
const NEARLY_COOL: f64 = 0.35;
/// Within this distance a shot has full power. Beyond it the power falls off.
const POINT_BLANK: f64 = 220.0;
/// No shot is fired at a moving enemy beyond this distance.
const LONGEST_SHOT: f64 = 750.0;
/// Most shots miss, so the line must be free of teammates for this far past a moving enemy.
const OVERSHOOT: f64 = 350.0;
/// No shot costs more than this part of the tank's energy.
const THRIFT: f64 = 1.0 / 8.0;

/// The radar and gun of a tank in a team.
///
/// It shoots at the easiest enemy that anyone in the team has seen, and holds its fire while a
/// teammate is in the line or about to drive into it.
#[derive(Clone, Debug, Default)]
pub struct TeamGun {
    target: Option<TankId>,
    line: Option<Segment>,
}

impl TeamGun {
    /// Turns the radar and the gun, and fires. Call it every tick.
    pub fn shoot(&mut self, obs: &Observation, cmd: &mut Commands, intel: &Intel) {
        cmd.adjust_radar_for_gun(true).spin_radar();
        let enemy = self.choose(obs, intel);
        (self.target, self.line) = (enemy.map(|enemy| enemy.contact.scan.tank), None);
        let Some(enemy) = enemy else { return };
        let (me, direct) = (&obs.me, Heading::between(obs.me.position, enemy.position));
        let distance = me.position.distance(enemy.position);
        let is_last_enemy =
            obs.others as usize == intel.team().len() && enemy.contact.seen == obs.tick;
        if is_last_enemy || me.gun_heat > 0.0 && me.gun_heat <= NEARLY_COOL {
            cmd.lock_radar(
                obs,
                &Scan { bearing: direct - me.heading, distance, ..enemy.contact.scan },
            );
        }
        if me.gun_heat > NEARLY_COOL {
            cmd.aim_gun(obs, direct);
            return;
        }

        let (power, age) = (power(me, enemy, distance), obs.tick - enemy.contact.seen);
        let solve =
            |from, age| Aim::Circular.solve(from, power, &aged(&enemy.contact, age), obs.field);
        let next_position = me.position + me.heading.direction() * me.velocity;
        cmd.aim_gun(obs, solve(next_position, age + 1).map_or(direct, |next| next.heading));
        let worth_it = !enemy.is_mobile() || age <= FRESH && distance < LONGEST_SHOT;
        if me.can_fire()
            && worth_it
            && me.energy > power
            && let Some(shot) = solve(me.position, age)
            && shot.should_fire(me.gun, obs.field.bounds())
        {
            let line = Segment::new(me.position, me.position + me.gun.direction() * shot.distance);
            let beyond =
                if enemy.is_mobile() { line.at(1.0 + OVERSHOOT / shot.distance) } else { line.end };
            if intel.terrain().is_open(line.start, line.end)
                && spares_teammates(intel, Segment::new(line.start, beyond), bullet::speed(power))
            {
                cmd.fire(power);
                self.line = Some(line);
            }
        }
    }

    /// Draws the line of a shot as it is fired.
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(Segment { start, end }) = self.line {
            canvas.line(start, end, Colour::ORANGE.faded(0.4));
        }
    }

    /// The enemy in sight that is nearest, with a leaning to the weak, the docked and the last one.
    fn choose<'a>(&self, obs: &Observation, intel: &'a Intel) -> Option<&'a Enemy> {
        let difficulty = |enemy: &&Enemy| {
            let Scan { tank, docked, energy, .. } = enemy.contact.scan;
            let ease =
                if docked { 0.5 } else { 1.0 } * if self.target == Some(tank) { 0.8 } else { 1.0 };
            (ease * (enemy.position.distance(obs.me.position) + energy)).to_bits()
        };
        let known = intel
            .enemies()
            .iter()
            .filter(|enemy| !enemy.is_mobile() || obs.tick - enemy.contact.seen <= STALE);
        let in_sight =
            known.take(8).filter(|enemy| intel.terrain().is_open(obs.me.position, enemy.position));
        in_sight.min_by_key(difficulty)
    }
}

fn power(me: &TankState, enemy: &Enemy, distance: f64) -> f64 {
    let by_range = if enemy.is_mobile() { (POINT_BLANK / distance).min(1.0) } else { 1.0 };
    let to_kill = enemy.contact.scan.energy / bullet::damage(1.0) + bullet::MIN_POWER;
    (bullet::MAX_POWER * by_range).min(to_kill).min(me.energy * THRIFT).max(bullet::MIN_POWER)
}

/// `contact` as it should be `ticks` after it was seen.
fn aged(contact: &Contact, ticks: u32) -> Contact {
    let (mut aged, ticks) = (*contact, f64::from(ticks));
    aged.scan.position = Aim::Circular.target(contact).position_at(ticks);
    aged.scan.heading += contact.turn_rate * ticks;
    aged
}

/// Whether a bullet along `line` passes every teammate.
fn spares_teammates(intel: &Intel, line: Segment, speed: f64) -> bool {
    !intel.traffic().iter().any(|other| {
        let ticks = other.position().distance(line.start) / speed;
        let sweep = Rect::spanning(other.position(), other.position() + other.velocity * ticks);
        let margin = if other.is_parked() { 4.0 } else { 4.0 + ticks };
        line.touches(sweep.grown(tank::HALF_SIZE + margin)) && !intel.is_enemy(other.tank)
    })
}
