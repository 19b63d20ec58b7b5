//! The four roles, and who gets which.

mod attack;
mod capture;
mod defend;
mod harass;

use std::collections::BTreeMap;
use std::fmt;

pub use attack::Attack;
pub use capture::Capture;
pub use defend::Defend;
pub use harass::Harass;
use serde::{Deserialize, Serialize};
use tankard_bot::prelude::*;
use tankard_bot::rules::{Docking, Outpost, OutpostId};

use super::clearance::is_roomy;
use super::intel::nearest;
use super::{Intel, Intent, Report};

/// A tank's job in its team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// See [`Harass`].
    Harass,
    /// See [`Defend`].
    Defend(OutpostId),
    /// See [`Attack`].
    Attack,
    /// See [`Capture`].
    Capture(OutpostId),
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Harass => "harass",
            Self::Defend(_) => "defend",
            Self::Attack => "attack",
            Self::Capture(_) => "capture",
        })
    }
}

/// The roles that a team plays. One that is `None` is never given out.
#[derive(Clone, Copy, Debug)]
pub struct Roles {
    /// For one tank.
    pub harass: Option<Harass>,
    /// For one tank at each outpost under threat.
    pub defend: Option<Defend>,
    /// For tanks with an enemy in range, and for those with nothing to capture.
    pub attack: Option<Attack>,
    /// For the rest.
    pub capture: Option<Capture>,
}

impl Roles {
    /// Declares the parameters `harass`, `defend`, `attack` and `capture`, which switch a role off
    /// when they are 0, and those of each role.
    pub fn new(setup: &mut Setup) -> Self {
        let [harass, defend, attack, capture] =
            ["harass", "defend", "attack", "capture"].map(|role| setup.whole(role, 1, 0..=1) == 1);
        Self {
            harass: harass.then_some(Harass::new(setup)),
            defend: defend.then_some(Defend::new(setup)),
            attack: attack.then_some(Attack::new(setup)),
            capture: capture.then_some(Capture::new(setup)),
        }
    }

    /// Gives out roles to [`Intel::team`]. `before` is the last result, so that the harasser keeps
    /// its job. A tank for which no role is left is not listed.
    pub fn assign(&self, intel: &Intel, before: &BTreeMap<TankId, Role>) -> BTreeMap<TankId, Role> {
        let mut roles = BTreeMap::new();
        if let Some(tank) = self.harasser(intel, before) {
            roles.insert(tank, Role::Harass);
        }
        for (outpost, ..) in intel.outposts() {
            if let Some(tank) = self.defender(intel, outpost, &roles) {
                roles.insert(tank, Role::Defend(outpost));
            }
        }
        let mut bound = vec![0; intel.outposts().count()];
        for mate in intel.team() {
            if !roles.contains_key(&mate.course.tank)
                && let Some(role) = self.attack_or_capture(intel, mate, &mut bound)
            {
                roles.insert(mate.course.tank, role);
            }
        }
        roles
    }

    /// What a tank with this role does now. Without one it searches.
    pub fn intent(&self, obs: &Observation, intel: &Intel, role: Option<Role>) -> Intent {
        let intent = role.and_then(|role| match role {
            Role::Harass => self.harass.map(|part| part.intent(obs, intel)),
            Role::Defend(outpost) => self.defend.map(|part| part.intent(obs, intel, outpost)),
            Role::Attack => self.attack.map(|part| part.intent(obs, intel)),
            Role::Capture(outpost) => self.capture.map(|part| part.intent(obs, intel, outpost)),
        });
        intent.unwrap_or_default()
    }

    /// The last free tank, since the leader comes first. A lone tank has better things to do.
    fn harasser(&self, intel: &Intel, before: &BTreeMap<TankId, Role>) -> Option<TankId> {
        self.harass?;
        let is_needed =
            intel.team().len() == 1 && (self.attack.is_some() || self.capture.is_some());
        let free = free_tanks(intel).map(|mate| mate.course.tank).filter(|_| !is_needed);
        free.max_by_key(|tank| before.get(tank) == Some(&Role::Harass))
    }

    fn defender(
        &self,
        intel: &Intel,
        outpost: OutpostId,
        roles: &BTreeMap<TankId, Role>,
    ) -> Option<TankId> {
        let defend = self.defend?;
        let post = defend.post(intel, outpost)?;
        let idle = free_tanks(intel).filter(|mate| !roles.contains_key(&mate.course.tank));
        let course = nearest(post, idle, |mate| mate.course.position())?.course;
        (course.position().distance(post) < defend.range).then_some(course.tank)
    }

    fn attack_or_capture(&self, intel: &Intel, mate: &Report, bound: &mut [u32]) -> Option<Role> {
        let position = mate.course.position();
        if let Docking::Docking(outpost) | Docking::Docked(outpost) = mate.docking {
            let alarmed = self.attack.is_some_and(|part| part.is_alarmed(intel, position));
            return Some(if alarmed { Role::Attack } else { Role::Capture(outpost) });
        }
        let engaged = self.attack.is_some_and(|part| {
            part.quarry(intel, position).is_some() || part.is_alarmed(intel, position)
        });
        let capture = self.capture.filter(|_| !engaged);
        match capture.and_then(|part| part.choose(intel, position, |id| bound[id.index()])) {
            Some(outpost) => {
                bound[outpost.index()] += 1;
                Some(Role::Capture(outpost))
            }
            None => self.attack.map(|_| Role::Attack),
        }
    }
}

fn free_tanks(intel: &Intel) -> impl Iterator<Item = &Report> {
    intel.team().iter().filter(|mate| mate.docking == Docking::Free)
}

/// Places `gap` from the rim of `outpost` that have room for a tank.
fn ring(intel: &Intel, outpost: &Outpost, gap: f64) -> impl Iterator<Item = Vec2> {
    const PLACES: u32 = 16;
    let (centre, radius) = (outpost.body.centre, outpost.body.radius + gap);
    let way = |place| Heading::degrees(360.0 * f64::from(place) / f64::from(PLACES)).direction();
    let places = (0..PLACES).map(move |place| centre + way(place) * radius);
    places.filter(|&place| is_roomy(intel.terrain(), place))
}

/// The next place on a drive round `outpost`, which brings every tank docked there into sight.
fn round_the_base(intel: &Intel, outpost: &Outpost, position: Vec2) -> Vec2 {
    let centre = outpost.body.centre;
    let (out, far) = (position - centre, outpost.body.radius + 120.0);
    let ahead = centre + (out - out.perp() * 1.5).normalize_or(Vec2::Y) * far;
    if is_roomy(intel.terrain(), ahead) {
        return ahead;
    }
    nearest(ahead, ring(intel, outpost, Outpost::DOCKING_RANGE), |&place| place).unwrap_or(ahead)
}
