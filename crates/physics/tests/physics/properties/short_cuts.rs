//! The grid, the forecasts and the rough sectors hide nothing: after each tick, plain tests of every pair
//! find no hit or ram that did not happen, and the very scans that did.

use std::collections::BTreeMap;
use std::f64::consts::{PI, TAU};

use tankard_physics::{Game, Member, TurnOrder, World};
use tankard_rules::bullet::WALL_MARGIN;
use tankard_rules::geometry::{Angle, Circle, Heading, Rect, Segment, Vec2, math};
use tankard_rules::tank::{RADAR_RANGE, hit_box};
use tankard_rules::{
    Arena, BulletId, Commands, Event, Mode, Obstacle, Outpost, OutpostRules, Random, SideId,
    TankId, TankState,
};

/// Each bullet's owner and latest step.
type Tracks = BTreeMap<BulletId, (TankId, Segment)>;

/// One tick, played with tanks and bullets in the order of their ids.
struct Tick<'a> {
    arena: &'a Arena,
    world: &'a World,
    before: &'a [TankState],
}

impl Tick<'_> {
    /// The tanks that lived through it, as they were before and after.
    fn survivors(&self) -> impl Iterator<Item = (TankId, TankState, TankState)> {
        let both = |&id: &TankId| (id, self.before[id.index()], self.world.tank(id));
        self.world.present().iter().map(both).filter(|(_, before, now)| before.alive && now.alive)
    }

    fn is_blocked(&self, path: Segment) -> bool {
        self.arena.solids().any(|solid| solid.entry(path).is_some())
    }

    fn check_bullets(&self, old: &Tracks) -> Tracks {
        let mut new = Tracks::new();
        for bullet in self.world.bullets() {
            let own_old = old.get(&bullet.id).map(|&(_, track)| track);
            let start = own_old.map_or(self.before[bullet.owner.index()].position, |old| old.end);
            let track = Segment::new(start, bullet.position);
            assert!(self.arena.field.bounds().grown(-WALL_MARGIN).contains(track.end));
            assert!(!self.is_blocked(track), "{bullet:?} went through a solid");
            for (id, tank, _) in self.survivors().filter(|&(id, ..)| id != bullet.owner) {
                assert!(!track.touches(hit_box(tank.position)), "{bullet:?} went through {id}");
            }
            for (id, &(_, earlier)) in new.iter().filter(|(_, (owner, _))| *owner != bullet.owner) {
                let met = track.crosses(earlier) || own_old.is_some_and(|old| earlier.crosses(old));
                assert!(!met, "{bullet:?} went through bullet {id}");
            }
            new.insert(bullet.id, (bullet.owner, track));
        }
        new
    }

    /// A tank that rams stops, so one that is still moving drove into nobody.
    fn check_rams(&self) {
        for (id, _, mover) in self.survivors().filter(|(.., now)| now.velocity != 0.0) {
            for (other, before, now) in self.survivors().filter(|&(other, ..)| other != id) {
                let position = if other < id { now.position } else { before.position };
                let rammed = |event: &Event| matches!(event, Event::HitTank { at_fault: true, .. });
                // A rammer's box stays for a while where its move ended, which nothing reports.
                let box_unknown = other < id && self.world.events(other).iter().any(rammed);
                let toward = mover.heading.direction().dot(position - mover.position);
                let overlap = hit_box(position).overlaps(hit_box(mover.position));
                let at_fault = toward * mover.velocity > 1e-9;
                assert!(box_unknown || !overlap || !at_fault, "{id} drove through {other}");
            }
        }
    }

    fn check_scans(&self, commands: &[Commands]) {
        for (id, before, now) in self.survivors() {
            let pose = |tank: TankState| (tank.position, tank.heading, tank.gun, tank.radar);
            let scanning = commands[id.index()].scan || pose(before) != pose(now);
            let in_view = |&(other, _, target): &(TankId, TankState, TankState)| {
                other != id
                    && scanning
                    && in_beam(now.position, before.radar, now.radar, hit_box(target.position))
                    && !self.is_blocked(Segment::new(now.position, target.position))
            };
            let distance = |offset: Vec2| math::hypot(offset.x, offset.y);
            let mut expected: Vec<_> = (self.survivors().filter(in_view))
                .map(|(other, _, target)| (distance(target.position - now.position), other))
                .collect();
            expected.sort_by(|a, b| a.0.total_cmp(&b.0));
            for ties in expected.chunk_by_mut(|a, b| b.0 - a.0 < 1.0) {
                ties.sort_by_key(|&(_, other)| other);
            }
            let scans = self.world.events(id).iter().filter_map(|event| match event {
                Event::Scanned(scan) => Some((scan.distance, scan.tank)),
                _ => None,
            });
            assert_eq!(Vec::from_iter(scans), expected, "the scans of {id}");
        }
    }
}

fn in_beam(origin: Vec2, start: Heading, end: Heading, target: Rect) -> bool {
    let offset = target.nearest_to(origin) - origin;
    if offset.length() > RADAR_RANGE {
        return false;
    }
    let sweep = end.to_radians() - start.to_radians();
    let sweep = if sweep.abs() > PI { sweep - TAU.copysign(sweep) } else { sweep };
    let edge_touches = |radians| {
        let tip = origin + Vec2::from(math::sin_cos(radians)) * RADAR_RANGE;
        Segment::new(origin, tip).touches(target)
    };
    let within = (0.0..=1.0).contains(&((Heading::of(offset) - start).to_radians() / sweep));
    edge_touches(start.to_radians())
        || sweep != 0.0 && (within || edge_touches(start.to_radians() + sweep))
}

fn arena(side: f64, solids: usize, random: &mut Random) -> Arena {
    let mut arena = Arena::open(side, side);
    let mut circle = || Circle { centre: random.point(arena.field.room()), radius: 30.0 };
    let outposts = (0..solids).map(|_| Outpost { body: circle(), docks: 4 }).collect();
    let obstacles = (0..solids).map(|_| Obstacle::Rect(Rect::around(circle().centre, 15.0)));
    arena.obstacles = obstacles.collect();
    if solids > 0 {
        let rules = OutpostRules { outposts, respawn_work: 10, ..OutpostRules::default() };
        arena.mode = Mode::Outposts(rules);
    }
    arena
}

fn restless_commands(random: &mut Random) -> Commands {
    let mut commands = Commands::default();
    if random.chance(0.1) {
        let mut turn = || Angle::degrees(random.range(-200.0..200.0));
        commands.turn_right(turn() / 2.0).turn_gun(turn()).turn_radar(turn());
        commands.ahead(random.range(-200.0..400.0)).dock();
    }
    commands.scan = random.chance(0.3);
    commands.fire(random.range(-1.0..3.0));
    commands
}

/// Checks every tick of these rounds, and returns the events.
fn play(rounds: u64, tanks: u32, side: f64, solids: usize) -> Vec<Event> {
    play_with(rounds, tanks, side, solids, |_| {})
}

/// The same, with `meddle` called before each tick.
fn play_with(
    rounds: u64,
    tanks: u32,
    side: f64,
    solids: usize,
    meddle: impl Fn(&mut World),
) -> Vec<Event> {
    let mut events = Vec::new();
    for seed in 0..rounds {
        let mut random = Random::new(seed);
        let arena = arena(side, solids, &mut random);
        let member = |tank| Member { side: SideId(tank % 7), ..Member::default() };
        let members: Vec<_> = (0..tanks).map(member).collect();
        let mut world = World::new(&arena, &members);
        let mut starts = world.placement(seed);
        starts.iter_mut().for_each(|start| start.state.energy = 30.0);
        world.start_round(&starts, 0.0, seed);
        let mut tracks = Tracks::new();
        while !world.is_decided() && world.tick() < 300 {
            let before: Vec<_> = (0..tanks).map(|id| world.tank(TankId(id))).collect();
            let commands: Vec<_> = members.iter().map(|_| restless_commands(&mut random)).collect();
            meddle(&mut world);
            world.step_with(&commands, TurnOrder::ById);
            let tick = Tick { arena: &arena, world: &world, before: &before };
            tracks = tick.check_bullets(&tracks);
            tick.check_rams();
            tick.check_scans(&commands);
            let mut gone = (0..tanks).map(TankId).filter(|id| !world.present().contains(id));
            assert!(gone.all(|id| world.events(id).is_empty()), "a wreck still has events");
            events.extend(world.present().iter().flat_map(|&id| world.events(id)));
        }
    }
    events
}

/// Without all of these the checks would have had little to find.
#[track_caller]
fn assert_eventful(events: &[Event]) {
    assert!(events.iter().any(|event| matches!(event, Event::Scanned(_))));
    assert!(events.iter().any(|event| matches!(event, Event::HitTank { .. })));
    assert!(events.iter().any(|event| matches!(event, Event::BulletHit { .. })));
    assert!(events.iter().any(|event| matches!(event, Event::BulletHitBullet { .. })));
}

#[test]
fn nothing_is_hidden_in_a_duel() {
    assert_eventful(&play(300, 2, 400.0, 0));
}

#[test]
fn nothing_is_hidden_in_a_melee() {
    assert_eventful(&play(20, 11, 700.0, 0));
    assert_eventful(&play(5, 18, 2500.0, 0));
}

#[test]
fn nothing_is_hidden_when_a_crowd_becomes_a_melee_at_once() {
    let thin_out = |world: &mut World| {
        if world.tick() == 42 {
            (0..90).for_each(|id| world.retire(TankId(id)));
        }
    };
    assert_eventful(&play_with(3, 100, 1200.0, 0, thin_out));
}

#[test]
fn nothing_is_hidden_in_a_crowd_that_is_sorted_into_cells() {
    assert_eventful(&play(1, 120, 3000.0, 0));
}

#[test]
fn nothing_is_hidden_among_solids_and_respawning_tanks() {
    let events = [play(10, 14, 700.0, 4), play(1, 90, 1800.0, 15)];
    for events in &events {
        assert_eventful(events);
        assert!(events.iter().any(|event| matches!(event, Event::Respawned { .. })));
    }
}
