use serde::{Deserialize, Serialize};
use tankard_bot::prelude::*;
use tankard_bot::rules::{Docking, Outpost, OutpostId, OutpostState, SideId};

use super::Course;
use super::gunfire::Gunfire;
use crate::{Contact, Terrain};

/// A moving enemy is forgotten when nobody has seen it for this many ticks.
const MEMORY: u32 = 80;
/// A docked one is remembered for longer, while its outpost stays in enemy hands.
const DOCKED_MEMORY: u32 = 240;
/// One sweep of a radar. An unseen tank is taken to drive on for this long.
const SWEEP: u32 = 8;
/// The chance that an enemy shoots at this tank when a teammate is clearly nearer to it.
const BYSTANDER: f64 = 0.25;

/// What a tank tells its teammates of itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// Who and where it is, and where it is going.
    pub course: Course,
    /// Whether it is attached to an outpost.
    pub docking: Docking,
}

/// An enemy that someone in the team has seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    /// The latest sighting. Its bearing and distance are those of whoever saw it.
    pub contact: Contact,
    /// Where it probably is now.
    pub position: Vec2,
}

impl Enemy {
    /// Whether it can move and fire.
    #[inline]
    pub fn is_mobile(&self) -> bool {
        !self.contact.scan.docked
    }
}

/// What a tank knows, from its own radar and from its teammates. It also serves a tank on its own.
///
/// ```
/// # use tankard_bot::{host::Briefing, prelude::*};
/// # use tankard_tactics::team::Intel;
/// # let (mut obs, briefing) = (Observation::default(), Briefing::default());
/// let mut intel = Intel::new(&mut Setup::new(&briefing));
/// obs.tick = 5;
/// let position = Vec2::new(300.0, 200.0);
/// let told = Scan { tank: TankId(1), position, velocity: 8.0, ..Scan::default() };
/// intel.update(&obs, [], [told]); // a teammate saw it a tick ago, driving north
/// assert_eq!(intel.enemies()[0].position, Vec2::new(300.0, 208.0));
/// ```
#[derive(Clone, Debug)]
pub struct Intel {
    id: TankId,
    side: SideId,
    terrain: Terrain,
    outposts: Vec<Outpost>,
    states: Vec<OutpostState>,
    /// In the order of their ids, teammates that send no reports included.
    contacts: Vec<Contact>,
    enemies: Vec<Enemy>,
    team: Vec<Report>,
    traffic: Vec<Course>,
    pub(super) gunfire: Gunfire,
}

impl Intel {
    /// Knows the map, and nothing else yet.
    pub fn new(setup: &mut Setup) -> Self {
        Self {
            id: setup.id(),
            side: setup.side(),
            terrain: Terrain::new(setup.arena()),
            outposts: setup.arena().outposts().to_vec(),
            states: Vec::new(),
            contacts: Vec::new(),
            enemies: Vec::new(),
            team: Vec::new(),
            traffic: Vec::new(),
            gunfire: Gunfire::default(),
        }
    }

    /// Takes in this tick, with the reports and sightings that teammates sent in the last one.
    /// Call it every tick, before the parts that read it.
    pub fn update(
        &mut self,
        obs: &Observation,
        reports: impl IntoIterator<Item = Report>,
        sightings: impl IntoIterator<Item = Scan>,
    ) {
        if obs.is_start() {
            self.contacts.clear();
        }
        self.states.clone_from(&obs.extras.outposts);
        self.gunfire.begin_tick(obs);
        self.muster(obs, reports);
        sightings.into_iter().for_each(|scan| self.sight(obs, &scan, obs.tick.saturating_sub(1)));
        obs.scans().for_each(|scan| self.sight(obs, scan, obs.tick));

        let mut contacts = std::mem::take(&mut self.contacts);
        contacts.retain(|contact| self.is_believed(obs, contact));
        self.contacts = contacts;
        self.reckon(obs);
    }

    /// This tank.
    pub fn id(&self) -> TankId {
        self.id
    }

    /// The walls and obstacles.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// This tank and the teammates that report to it, in the order of their ids.
    pub fn team(&self) -> &[Report] {
        &self.team
    }

    /// The enemies that the team knows of, nearest to this tank first.
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    /// The enemies that can move and fire, nearest to this tank first.
    pub fn mobile_enemies(&self) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(|enemy| enemy.is_mobile())
    }

    /// The courses of all other tanks whose places are known.
    pub fn traffic(&self) -> &[Course] {
        &self.traffic
    }

    /// Whether a mobile enemy within `range` of `place` has a clear shot at it.
    pub fn is_exposed(&self, place: Vec2, range: f64) -> bool {
        self.mobile_enemies().any(|enemy| {
            enemy.position.distance(place) < range && self.terrain.is_open(enemy.position, place)
        })
    }

    /// Whether a bullet may be on its way to this tank.
    pub fn is_under_fire(&self) -> bool {
        !self.gunfire.shots.is_empty()
    }

    /// Whether `tank` is an enemy that the team knows of.
    pub fn is_enemy(&self, tank: TankId) -> bool {
        self.enemies.iter().any(|enemy| enemy.contact.scan.tank == tank)
    }

    /// Every outpost, as it is now.
    pub fn outposts(&self) -> impl Iterator<Item = (OutpostId, &Outpost, &OutpostState)> {
        let both = self.outposts.iter().zip(&self.states).enumerate();
        both.map(|(index, (outpost, state))| (OutpostId::from_index(index), outpost, state))
    }

    /// The outpost with this id, if the arena has it.
    pub fn outpost(&self, id: OutpostId) -> Option<&Outpost> {
        self.outposts.get(id.index())
    }

    /// Whether another side owns an outpost in this state.
    pub fn is_hostile(&self, state: &OutpostState) -> bool {
        state.owner.is_some_and(|owner| owner != self.side)
    }

    /// Of the outposts that other sides own, the nearest to `place`.
    pub fn nearest_hostile_outpost(&self, place: Vec2) -> Option<&Outpost> {
        nearest(place, self.hostile_outposts(), |outpost| outpost.body.centre)
    }

    fn hostile_outposts(&self) -> impl Iterator<Item = &Outpost> {
        self.outposts().filter(|(.., state)| self.is_hostile(state)).map(|(_, outpost, _)| outpost)
    }

    fn muster(&mut self, obs: &Observation, reports: impl IntoIterator<Item = Report>) {
        self.team.clear();
        self.team.extend(reports.into_iter().map(|mut report| {
            report.course.path.start += report.course.velocity;
            report
        }));
        let course = Course::straight_on(self.id, obs.me.position, Vec2::ZERO);
        self.team.push(Report { course, docking: obs.me.docking });
        self.team.sort_by_key(|report| report.course.tank);
    }

    fn sight(&mut self, obs: &Observation, scan: &Scan, tick: u32) {
        match self.contacts.binary_search_by_key(&scan.tank, |contact| contact.scan.tank) {
            Err(place) => self.contacts.insert(place, Contact::new(scan, tick)),
            Ok(place) if self.contacts[place].seen < tick => {
                let before = self.contacts[place];
                self.contacts[place].update(scan, tick);
                if !scan.teammate && !scan.docked {
                    let concern = || concern(obs, scan.position, &self.team, &self.terrain);
                    self.gunfire.notice(obs, &before, &self.contacts[place], concern);
                }
            }
            Ok(_) => {}
        }
    }

    fn is_believed(&self, obs: &Observation, Contact { scan, seen, .. }: &Contact) -> bool {
        let age = obs.tick - seen;
        let is_held = || self.hostile_outposts().any(|outpost| outpost.in_reach(scan.position));
        let reports =
            || self.team.binary_search_by_key(&scan.tank, |mate| mate.course.tank).is_ok();
        let missed =
            || age > 2 * SWEEP && obs.me.position.distance(scan.position) < 3.0 * tank::SIZE;
        let remembered = if scan.docked && is_held() { age < DOCKED_MEMORY } else { age < MEMORY };
        let is_dead = || obs.deaths().any(|dead| dead == scan.tank);
        remembered && !(reports() || missed() || is_dead())
    }

    /// Works out where everyone is now.
    fn reckon(&mut self, obs: &Observation) {
        self.traffic.clear();
        self.traffic.extend(
            self.team.iter().map(|mate| mate.course).filter(|course| course.tank != self.id),
        );
        self.enemies.clear();
        for &contact in &self.contacts {
            let (scan, age) = (contact.scan, obs.tick - contact.seen);
            let velocity = scan.heading.direction() * scan.velocity;
            let position = scan.position + velocity * f64::from(age.min(SWEEP));
            let position = if age > 0 && self.terrain.has_room_at(position) {
                position
            } else {
                scan.position
            };
            if age <= 2 * SWEEP || scan.docked {
                self.traffic.push(Course::straight_on(scan.tank, position, velocity));
            }
            if !scan.teammate {
                self.enemies.push(Enemy { contact, position });
            }
        }
        self.enemies
            .sort_by_key(|enemy| enemy.position.distance_squared(obs.me.position).to_bits());
    }
}

/// How likely a shot from `muzzle` is to be meant for this tank.
fn concern(obs: &Observation, muzzle: Vec2, team: &[Report], terrain: &Terrain) -> f64 {
    let range = muzzle.distance(obs.me.position);
    if range > tank::RADAR_RANGE || !terrain.is_open(muzzle, obs.me.position) {
        0.0
    } else if team.iter().any(|mate| mate.course.position().distance(muzzle) < 0.7 * range) {
        BYSTANDER
    } else {
        1.0
    }
}

/// The item whose place is nearest to `point`.
pub(super) fn nearest<T>(
    point: Vec2,
    items: impl IntoIterator<Item = T>,
    place: impl Fn(&T) -> Vec2,
) -> Option<T> {
    items.into_iter().min_by_key(|item| place(item).distance_squared(point).to_bits())
}
