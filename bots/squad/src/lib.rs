//! A team that harasses, defends, attacks and captures. Give every seat of a side this bot.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tankard_bot::prelude::*;
use tankard_tactics::team::{Intel, Pilot, Report, Role, Roles, TeamGun};

/// The captain gives out roles this often.
const ORDERS_EVERY: u32 = 6;
/// The team passes on about this many sightings in a tick, each tank those nearest to it.
const SIGHTINGS: usize = 40;

/// All that the tanks of a squad say to each other.
#[derive(Serialize, Deserialize)]
enum Word {
    Here(Report),
    Seen(Scan),
    Orders(BTreeMap<TankId, Role>),
}

/// One tank of the squad. The living one with the lowest id is the captain, and gives out roles.
pub struct Squad {
    roles: Roles,
    intel: Intel,
    pilot: Pilot,
    gun: TeamGun,
    orders: BTreeMap<TankId, Role>,
    reports: Vec<Report>,
    sightings: Vec<Scan>,
    position: Vec2,
}

impl Bot for Squad {
    fn new(setup: &mut Setup) -> Self {
        Self {
            roles: Roles::new(setup),
            intel: Intel::new(setup),
            pilot: Pilot::new(setup),
            gun: TeamGun::default(),
            orders: BTreeMap::new(),
            reports: Vec::new(),
            sightings: Vec::new(),
            position: Vec2::ZERO,
        }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        self.position = obs.me.position;
        self.listen(obs);
        let is_captain = self.intel.team()[0].course.tank == self.intel.id();
        // A tank that has just entered the field has heard from nobody, and only seems to be alone.
        if is_captain && !obs.is_start() && obs.tick % ORDERS_EVERY == 1 {
            self.orders = self.roles.assign(&self.intel, &self.orders);
            say(cmd, &Word::Orders(self.orders.clone()));
        }

        let intent = self.roles.intent(obs, &self.intel, self.role());
        let report = self.pilot.drive(obs, cmd, &self.intel, intent);
        self.gun.shoot(obs, cmd, &self.intel);

        say(cmd, &Word::Here(report));
        for &enemy in obs.enemies().take(SIGHTINGS.div_ceil(self.intel.team().len())) {
            say(cmd, &Word::Seen(enemy));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if let Some(role) = self.role() {
            canvas.text(self.position - Vec2::new(0.0, 44.0), role, Colour::WHITE);
        }
        self.pilot.draw(canvas);
        self.gun.draw(canvas);
    }
}

impl Squad {
    fn listen(&mut self, obs: &Observation) {
        if obs.is_start() {
            self.orders.clear();
        }
        for (_, word) in obs.messages() {
            match word {
                Word::Here(report) => self.reports.push(report),
                Word::Seen(scan) => self.sightings.push(scan),
                Word::Orders(orders) => self.orders = orders,
            }
        }
        self.intel.update(obs, self.reports.drain(..), self.sightings.drain(..));
    }

    fn role(&self) -> Option<Role> {
        self.orders.get(&self.intel.id()).copied()
    }
}

fn say(cmd: &mut Commands, word: &Word) {
    cmd.broadcast(word).expect("a tick's words are far below the limits, even in the largest team");
}
