use std::collections::BTreeMap;

use tankard_bot::prelude::*;
use tankard_bot::rules::Arena;
use tankard_sparring::{Duck, Wanderer};
use tankard_tactics::{Contact, Crossing, Leg, RadarLock, Route, Terrain, Wave};

use crate::{duel, notes};

/// Drives random routes, walls or no walls, and notes where it expected to be.
struct Joyrider {
    terrain: Terrain,
    random: Random,
    route: Route,
    expected: Vec<Motion>,
}

impl Bot for Joyrider {
    fn new(setup: &mut Setup) -> Self {
        let (terrain, random) = (Terrain::new(setup.arena()), setup.random());
        Self { terrain, random, route: Route::default(), expected: Vec::new() }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        if obs.is_start() || obs.rammed().is_some() {
            self.expected.clear();
        }
        if let Some(Motion { position, velocity, .. }) = self.expected.pop() {
            cmd.log(format_args!("{} {} {velocity}", position.x, position.y));
        }
        if self.expected.is_empty() && obs.rammed().is_none() {
            let mut until = obs.tick;
            self.route.legs = Vec::from_iter((0..6).map(|_| {
                until += 1 + self.random.below(30);
                let leg = Leg::along(self.random.heading().direction(), obs.me.heading, until);
                if self.random.chance(0.2) { Leg { ahead: 0.0, ..leg } } else { leg }
            }));
            self.expected.extend(self.route.predict(
                Motion::from(&obs.me),
                obs.tick,
                &self.terrain,
            ));
            self.expected.reverse();
        }
        if let Some(leg) = self.route.leg_at(obs.tick) {
            leg.order(obs, cmd);
        }
    }
}

#[test]
fn a_route_is_predicted_to_the_last_bit_through_turns_stops_and_wall_hits() {
    let (mut checked, mut wall_hits) = (0, 0);
    for frame in duel::<Joyrider, Duck>(Arena::default(), 10) {
        let me = frame.tanks[0];
        wall_hits +=
            frame.events.iter().filter(|(_, it)| matches!(it, Event::HitWall { .. })).count();
        // A disabled tank takes no orders.
        for note in notes(&frame).iter().filter(|_| me.energy > 0.0) {
            assert_eq!(note, &[me.position.x, me.position.y, me.velocity], "tick {}", frame.tick);
            checked += 1;
        }
    }
    assert!(checked > 5000 && wall_hits > 100, "{checked} ticks, {wall_hits} wall hits");
}

/// Sprays light shots around its enemy, and notes the tick in which a crossing says that one hits.
struct Sprayer {
    radar: RadarLock,
    random: Random,
    shots: Vec<(Wave, Angle, Crossing)>,
}

impl Bot for Sprayer {
    fn new(setup: &mut Setup) -> Self {
        Self { radar: RadarLock::default(), random: setup.random(), shots: Vec::new() }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        let Some(enemy) = self.radar.track(obs, cmd) else { return self.shots.clear() };
        if obs.me.can_fire() && obs.me.energy > 1.0 {
            let wave = Wave::new(
                obs.me.position,
                obs.tick,
                self.random.range(0.1..1.0),
                &enemy,
                obs.field,
            );
            self.shots.push((wave, obs.me.gun - wave.direct, Crossing::default()));
            cmd.fire(wave.power);
        }
        let direct = Heading::between(obs.me.position, enemy.scan.position);
        cmd.aim_gun(obs, direct + Angle::degrees(self.random.range(-10.0..10.0)));
        self.shots.retain_mut(|(wave, offset, crossing)| {
            crossing.add(wave, enemy.scan.position, obs.tick);
            let hits = crossing.span(wave).is_some_and(|span| span.contains(*offset));
            let end = wave.point(*offset, wave.radius(obs.tick + 1));
            if hits && obs.field.bounds().grown(-bullet::WALL_MARGIN).contains(end) {
                cmd.log(wave.power);
            }
            !hits && !crossing.is_over()
        });
    }
}

/// A wanderer that holds its fire, so that no bullet is shot down.
struct Pacifist(Wanderer);

impl Bot for Pacifist {
    fn new(setup: &mut Setup) -> Self {
        Self(Wanderer::new(setup))
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        self.0.tick(obs, cmd);
        cmd.fire = None;
    }
}

#[test]
fn a_crossing_foretells_every_hit_and_no_other() {
    let (mut foretold, mut hits) = (Vec::new(), 0);
    for frame in duel::<Sprayer, Pacifist>(Arena::default(), 20) {
        let landed = frame.events.iter().filter_map(|(_, event)| match event {
            Event::BulletHit { bullet, .. } => Some(vec![bullet.power]),
            _ => None,
        });
        let landed: Vec<_> = landed.collect();
        if !frame.decided && frame.tick > 0 {
            assert_eq!(landed, foretold, "round {}, tick {}", frame.round, frame.tick);
        }
        hits += landed.len();
        foretold = notes(&frame);
    }
    assert!(hits > 300, "{hits}");
}

#[test]
fn a_wall_narrows_the_escape_angles() {
    let terrain = Terrain::new(&Arena::default());
    let mut reach = BTreeMap::new();
    for x in [400, 740] {
        let position = Vec2::new(f64::from(x), 500.0);
        let scan = Scan { position, heading: Heading::EAST, velocity: 8.0, ..Scan::default() };
        let gun = position - Vec2::Y * 400.0;
        let wave = Wave::new(gun, 0, 2.0, &Contact::new(&scan, 0), Field::CLASSIC);
        reach.insert(x, wave.factor(wave.escape_angles(&terrain).right));
    }
    assert!(reach[&400] > 0.95 && reach[&740] < 0.3, "{reach:?}");
}
