//! Follows each bullet through the frames, remembering only as many ticks as a flight can last.

use std::collections::VecDeque;

use tankard_rules::bullet::{self, MAX_POWER, WALL_MARGIN};
use tankard_rules::geometry::{Angle, Heading, Vec2};
use tankard_rules::{BattleInfo, Bullet, Event, Field, Frame, Obstacle, SideId, TankId};

use super::wedge::Wave;
use super::{Shot, ShotEnd, Wedge};

/// A stored bullet is at most this far from where it really was.
const PRECISION: f64 = 1.0 / 64.0;

/// What is remembered of a tank in one tick.
#[derive(Clone, Copy)]
struct Sighting {
    position: Vec2,
    heading: Heading,
    velocity: f64,
    alive: bool,
}

struct Flight {
    bullet: Bullet,
    /// The tick that the shooter was looking at.
    tick: u32,
    end: ShotEnd,
    /// The enemy that it hit, and when.
    struck: Option<(TankId, u32)>,
}

pub(super) struct Follower {
    field: Field,
    solids: Vec<Obstacle>,
    sides: Vec<SideId>,
    pub longest_flight: u32,
    round: u32,
    /// The tanks in each tick, from `first_tick` on.
    history: VecDeque<Vec<Sighting>>,
    first_tick: u32,
    /// In the order of their ids.
    flights: VecDeque<Flight>,
    /// Bullets with lower ids have been seen.
    next_id: u32,
    pub shots: Vec<Shot>,
}

impl Follower {
    pub(super) fn new(info: &BattleInfo) -> Self {
        let field = info.arena.field;
        Self {
            field,
            solids: info.arena.solids().collect(),
            sides: info.tanks.iter().map(|tank| tank.side).collect(),
            longest_flight: (field.bounds().size().length() / bullet::speed(MAX_POWER)) as u32 + 2,
            round: 0,
            history: VecDeque::new(),
            first_tick: 0,
            flights: VecDeque::new(),
            next_id: 0,
            shots: Vec::new(),
        }
    }

    pub(super) fn watch(&mut self, frame: &Frame) {
        let ended = frame.events.iter().filter_map(|(_, event)| ended_bullet(event));
        let mut fired: Vec<_> = (frame.bullets.iter().copied().chain(ended))
            .filter(|bullet| bullet.id.0 >= self.next_id && bullet.owner.index() < self.sides.len())
            .collect();
        fired.sort_by_key(|bullet| bullet.id);
        self.next_id = fired.last().map_or(self.next_id, |bullet| bullet.id.0.saturating_add(1));

        if self.history.is_empty() {
            (self.round, self.first_tick) = (frame.round, frame.tick);
        } else {
            let (tick, end) = (frame.tick - 1, ShotEnd::InFlight);
            self.flights.extend(fired.iter().map(|&bullet| Flight {
                bullet,
                tick,
                end,
                struck: None,
            }));
        }
        for (_, event) in &frame.events {
            self.note_end(event, frame.tick);
        }

        let mut sightings = Vec::new();
        if self.history.len() > self.longest_flight as usize {
            self.settle_through(self.first_tick);
            sightings = self.history.pop_front().unwrap_or_default();
            sightings.clear();
            self.first_tick += 1;
        }
        sightings.extend(frame.tanks.iter().map(|tank| Sighting {
            position: tank.position,
            heading: tank.heading,
            velocity: tank.velocity,
            alive: tank.alive,
        }));
        self.history.push_back(sightings);
    }

    pub(super) fn end_round(&mut self) {
        self.settle_through(u32::MAX);
        self.history.clear();
        self.next_id = 0;
    }

    fn note_end(&mut self, event: &Event, tick: u32) {
        let Some(bullet) = ended_bullet(event) else { return };
        let Ok(place) = self.flights.binary_search_by_key(&bullet.id, |flight| flight.bullet.id)
        else {
            return;
        };
        let flight = &mut self.flights[place];
        let open_ground = self.field.bounds().grown(-WALL_MARGIN - PRECISION);
        let own_side = self.sides[flight.bullet.owner.index()];
        flight.end = match *event {
            Event::BulletHit { tank, .. } if self.sides.get(tank.index()) == Some(&own_side) => {
                ShotEnd::HitTeammate
            }
            Event::BulletHit { tank, .. } => {
                flight.struck = Some((tank, tick));
                ShotEnd::Hit
            }
            Event::BulletHitBullet { .. } => ShotEnd::Bullet,
            Event::BulletHitMissile { .. } => ShotEnd::Missile,
            _ if open_ground.contains(bullet.position) => ShotEnd::Obstacle,
            _ => ShotEnd::Wall,
        };
    }

    fn settle_through(&mut self, tick: u32) {
        while let Some(flight) = self.flights.pop_front_if(|flight| flight.tick <= tick) {
            self.shots.extend(self.explain(&flight));
        }
    }

    fn explain(&self, flight: &Flight) -> Option<Shot> {
        let Flight { bullet, tick, end, struck } = *flight;
        let start = (tick - self.first_tick) as usize;
        let at_firing = &self.history[start];
        let origin = at_firing[bullet.owner.index()].position;
        let target =
            struck.map(|(tank, _)| tank).or_else(|| self.likely_target(&bullet, at_firing))?;
        let seen = at_firing.get(target.index())?;
        let sight = Heading::between(origin, seen.position);

        // A bullet's step meets the tanks where the tick before left them. A target that dies in a
        // tick may have been gone when this bullet moved, unless this bullet is what hit it.
        let sightings = || self.history.range(start..).map(|tanks| tanks[target.index()]);
        let path = (tick + 1..).zip(sightings().zip(sightings().skip(1)));
        let path = path
            .take_while(|&(tick, (_, after))| {
                after.alive || struck.is_some_and(|hit| tick <= hit.1)
            })
            .map(|(_, (before, _))| before.position);
        let wave = Wave::new(origin, bullet::speed(bullet.power), path);

        Some(Shot {
            round: self.round,
            tick,
            bullet: bullet.id,
            shooter: bullet.owner,
            power: bullet.power,
            origin,
            heading: bullet.heading,
            target,
            sight,
            distance: origin.distance(seen.position),
            sideways_speed: sideways_speed(seen, sight),
            ranges: wave.ranges(sight, self.field, &self.solids),
            passed: tick + wave.steps.saturating_sub(1),
            end,
        })
    }

    /// The enemy that the shot points nearest to, allowing for any lead up to a full one. Of those
    /// that it points at, the nearest.
    fn likely_target(&self, bullet: &Bullet, tanks: &[Sighting]) -> Option<TankId> {
        let (origin, side) =
            (tanks[bullet.owner.index()].position, self.sides[bullet.owner.index()]);
        let enemies = (0..).map(TankId).zip(tanks);
        let enemies = enemies.filter(|(id, tank)| tank.alive && self.sides[id.index()] != side);
        let unlikeliness = |tank: &Sighting| {
            let sight = Heading::between(origin, tank.position);
            let distance = origin.distance(tank.position);
            let lead = Angle::asin(sideways_speed(tank, sight) / bullet::speed(bullet.power));
            let leads = Wedge { low: lead.min(Angle::ZERO), high: lead.max(Angle::ZERO) };
            // A degree off counts as much as 100 units further away.
            leads.gap_to(bullet.heading - sight).to_degrees() + distance / 100.0
        };
        let scored = enemies.map(|(id, tank)| (unlikeliness(tank), id));
        scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
    }
}

fn sideways_speed(tank: &Sighting, sight: Heading) -> f64 {
    tank.velocity * (tank.heading - sight).sin()
}

/// The bullet whose end its owner is told of.
fn ended_bullet(event: &Event) -> Option<Bullet> {
    match *event {
        Event::BulletMissed { bullet }
        | Event::BulletHit { bullet, .. }
        | Event::BulletHitBullet { bullet, .. }
        | Event::BulletHitMissile { bullet, .. } => Some(bullet),
        _ => None,
    }
}
