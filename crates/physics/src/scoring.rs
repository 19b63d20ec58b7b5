//! Harm done by one tank to another, and the points that it earns.

use tankard_rules::tank::RAM_DAMAGE;
use tankard_rules::{Score, TankId};

use crate::fleet::Fleet;

const RAM_POINTS: f64 = 1.2;
const BULLET_KILL_SHARE: f64 = 0.2;
const RAM_KILL_SHARE: f64 = 0.3;

/// The harm that enemies have done to one tank.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ledger {
    /// In the order of their ids.
    by_attacker: Vec<(TankId, f64)>,
    /// The part that was not done by ramming.
    shot_away: f64,
}

impl Ledger {
    pub(crate) fn clear(&mut self) {
        self.by_attacker.clear();
        self.shot_away = 0.0;
    }

    fn add(&mut self, attacker: TankId, harm: f64) {
        match self.by_attacker.binary_search_by_key(&attacker, |&(id, _)| id) {
            Ok(place) => self.by_attacker[place].1 += harm,
            Err(place) => self.by_attacker.insert(place, (attacker, harm)),
        }
    }
}

/// A bullet or missile of `attacker` hits `victim`.
pub(crate) fn strike(fleet: &mut Fleet, attacker: TankId, victim: TankId, damage: f64) {
    if fleet.are_enemies(attacker, victim) {
        let harm = damage.min(fleet[victim].energy);
        fleet[attacker].score.bullet_damage += harm;
        fleet[victim].ledger.add(attacker, harm);
        fleet[victim].ledger.shot_away += harm;
    }
    fleet.add_energy(victim, -damage);
    if fleet[victim].energy == 0.0 {
        fleet.destroy(victim);
        fleet[attacker].score.bullet_bonus +=
            kill_bonus(fleet, attacker, victim, BULLET_KILL_SHARE);
    }
}

/// `rammer` drives into `victim`.
pub(crate) fn ram(fleet: &mut Fleet, rammer: TankId, victim: TankId) {
    if fleet.are_enemies(rammer, victim) {
        fleet[rammer].score.ram_damage += RAM_POINTS;
        fleet[victim].ledger.add(rammer, RAM_DAMAGE);
    }
    fleet.add_energy(rammer, -RAM_DAMAGE);
    fleet.add_energy(victim, -RAM_DAMAGE);
    if fleet[victim].energy == 0.0 {
        fleet.destroy(victim);
        fleet[rammer].score.ram_bonus += kill_bonus(fleet, rammer, victim, RAM_KILL_SHARE);
    }
}

/// The killer's share of what its whole side did to the victim. Teammates are in no ledger.
fn kill_bonus(fleet: &Fleet, killer: TankId, victim: TankId, share: f64) -> f64 {
    let ledger = fleet[victim].ledger.by_attacker.iter();
    let own_side = ledger.filter(|&&(attacker, _)| !fleet.are_enemies(attacker, killer));
    own_side.map(|(_, harm)| harm * share).sum()
}

/// A tank's score on the range, where only the first tank's bullet damage counts, against the energy
/// that its targets began with. Its share is then the part of that energy that it took.
pub(crate) fn on_the_range(fleet: &Fleet, id: TankId) -> Score {
    let tank = &fleet[id];
    let Score { bullet_damage, firsts, seconds, thirds, shots, hits, .. } = tank.score;
    let is_target = fleet.are_enemies(id, TankId(0));
    let spared = (tank.member.starting_energy() - tank.ledger.shot_away).max(0.0);
    let objective = if is_target { spared } else { 0.0 };
    Score { bullet_damage, objective, firsts, seconds, thirds, shots, hits, ..Score::default() }
}
