use tankard_bot::prelude::*;
use tankard_bot::rules::Arena;
use tankard_sparring::{Rammer, Spinner, Wanderer};
use tankard_tactics::{EnemyTracker, LeadGun, RadarLock};

use crate::{duel, notes};

/// Stands still and notes the power of each shot that it detects.
struct Watcher<const SHOOTS: bool>(RadarLock, EnemyTracker, LeadGun);

impl<const SHOOTS: bool> Bot for Watcher<SHOOTS> {
    fn new(setup: &mut Setup) -> Self {
        Self(RadarLock::default(), EnemyTracker::new(setup), LeadGun::new(setup))
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        let enemy = self.0.track(obs, cmd);
        self.1.update(obs, enemy.as_ref());
        self.2.shoot(obs, cmd, enemy.as_ref().filter(|_| SHOOTS));
        if let Some(wave) = self.1.new_wave() {
            cmd.log(wave.power);
        }
    }
}

/// Checks each tick's verdict against the enemy's gun heat, and counts the shots. A crash at an
/// unseen speed can be read in two ways, so one in fifty of those may be wrong.
#[track_caller]
fn check<Me: Bot, Enemy: Bot>(arena: Arena) -> usize {
    let (mut heat, mut shots, mut crashes, mut misread) = (0.0, 0, 0, 0);
    for frame in duel::<Me, Enemy>(arena, 100) {
        let enemy = frame.tanks[1];
        let fired =
            (frame.tick > 0 && enemy.gun_heat > heat).then_some((enemy.gun_heat - 0.9) * 5.0);
        heat = enemy.gun_heat;
        // Energy stops at 0, which hides how much was lost.
        if !frame.decided && enemy.energy > 0.0 && frame.tanks[0].energy > 0.0 {
            let seen = notes(&frame).first().map(|note| note[0]);
            let rounded = |power: Option<f64>| power.map(|power| (power * 1e4).round());
            if frame.events.iter().any(|(_, event)| matches!(event, Event::HitWall { .. })) {
                crashes += 1;
                misread += usize::from(rounded(seen) != rounded(fired));
            } else {
                assert_eq!(
                    rounded(seen),
                    rounded(fired),
                    "round {}, tick {}",
                    frame.round,
                    frame.tick
                );
            }
            shots += usize::from(fired.is_some());
        }
    }
    assert!(misread * 50 <= crashes, "{misread} of {crashes}");
    shots
}

#[test]
fn shots_are_told_from_wall_hits_and_bullet_hits() {
    assert!(check::<Watcher<true>, Wanderer>(Arena::default()) > 100);
    assert!(check::<Watcher<true>, Spinner>(Arena::default()) > 50);
}

#[test]
fn shots_are_told_from_rams() {
    assert!(check::<Watcher<true>, Rammer>(Arena::default()) > 50);
}

#[test]
fn shots_are_told_from_the_inactivity_drain() {
    let impatient = Arena { inactivity_ticks: 20, ..Arena::default() };
    assert!(check::<Watcher<false>, Wanderer>(impatient) > 100);
}
