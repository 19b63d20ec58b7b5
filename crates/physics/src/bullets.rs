//! The second phase: bullets fly, and hit walls, tanks and each other.

use std::f64::consts::PI;

use tankard_geometry::{Heading, Rect, Segment, Vec2};
use tankard_rules::bullet::{self, MIN_POWER, WALL_MARGIN};
use tankard_rules::tank::HALF_SIZE;
use tankard_rules::{Bullet, BulletId, Event, Field, TankId};

use crate::fleet::Fleet;
use crate::grid::{Grid, Point, within};
use crate::order::First;
use crate::tank::Life;
use crate::terrain::Terrain;
use crate::{TurnOrder, scoring};

/// The longest step, with room for rounding.
const STEP: f64 = bullet::speed(MIN_POWER) + 0.1;
/// A step can touch a tank only if its middle is this near the tank's centre.
const TANK_REACH: f64 = HALF_SIZE + STEP / 2.0;
/// Two bullets can meet only if they start the tick this near each other.
const BULLET_REACH: f64 = 2.0 * STEP;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Flight {
    pub(crate) bullet: Bullet,
    step: Vec2,
    /// Where its latest step began. With no step yet the track has no length, and crosses nothing.
    before: Vec2,
    near_another: bool,
    pub(crate) ended: bool,
}

impl Flight {
    pub(crate) fn track(&self) -> Segment {
        Segment::new(self.before, self.bullet.position)
    }

    #[inline]
    fn next_track(&self) -> Segment {
        Segment::new(self.bullet.position, self.bullet.position + self.step)
    }

    #[inline]
    fn fly(&mut self, track: Segment) {
        (self.before, self.bullet.position) = (track.start, track.end);
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Bullets {
    /// In the order of their ids.
    pub(crate) flights: Vec<Flight>,
    fired: u32,
    /// Where the bullets began this tick.
    grid: Grid,
    /// Those that might hit something in this tick, with their ranks.
    contested: Vec<(u64, usize)>,
}

impl Bullets {
    pub(crate) fn clear(&mut self) {
        self.flights.clear();
        self.fired = 0;
    }

    pub(crate) fn add(&mut self, owner: TankId, power: f64, position: Vec2, heading: Heading) {
        self.flights.push(Flight {
            bullet: Bullet { id: BulletId(self.fired), owner, power, heading, position },
            step: heading.direction() * bullet::speed(power),
            before: position,
            near_another: false,
            ended: false,
        });
        self.fired += 1;
    }

    /// Most bullets have nothing near them, and just move. The rest go in turn.
    #[inline]
    pub(crate) fn advance(&mut self, fleet: &mut Fleet, terrain: &Terrain, order: TurnOrder) {
        if self.flights.len() > 1 {
            self.mark_neighbours(terrain.field);
        }
        for (index, flight) in self.flights.iter_mut().enumerate() {
            let track = flight.next_track();
            if flight.near_another
                | reaches_wall(track.end, terrain.field)
                | passes_a_tank(track, flight.bullet.owner, fleet)
                || terrain.cut(track).is_some()
            {
                self.contested.push((order.bullet_rank(flight.bullet.id), index));
            } else {
                flight.fly(track);
            }
        }
        if !self.contested.is_empty() {
            self.advance_contested(fleet, terrain, order);
        }
    }

    pub(crate) fn remove_ended(&mut self) {
        self.flights.retain(|flight| !flight.ended);
    }

    #[inline]
    fn mark_neighbours(&mut self, field: Field) {
        let flights = self.flights.as_mut_slice();
        let point =
            |(index, flight): (_, &Flight)| Point { position: flight.bullet.position, index };
        self.grid.rebuild(field, flights.iter().enumerate().map(point));
        self.grid.close_pairs(BULLET_REACH, |a, b| {
            if flights[a].bullet.owner != flights[b].bullet.owner {
                flights[a].near_another = true;
                flights[b].near_another = true;
            }
        });
    }

    #[inline(never)]
    fn advance_contested(&mut self, fleet: &mut Fleet, terrain: &Terrain, order: TurnOrder) {
        self.contested.sort_unstable();
        for place in 0..self.contested.len() {
            let (_, index) = self.contested[place];
            if !self.flights[index].ended {
                self.flights[index].ended = self.fly_into_something(index, fleet, terrain, order);
                self.flights[index].near_another = false;
            }
        }
        self.contested.clear();
        self.remove_ended();
    }

    /// Takes one bullet's step, and says whether that ended it.
    fn fly_into_something(
        &mut self,
        index: usize,
        fleet: &mut Fleet,
        terrain: &Terrain,
        order: TurnOrder,
    ) -> bool {
        let flight = &mut self.flights[index];
        let cut = terrain.cut(flight.next_track());
        flight.fly(cut.unwrap_or(flight.next_track()));
        let flight = *flight;
        let bullet = flight.bullet;

        let at_wall = reaches_wall(bullet.position, terrain.field);
        if !at_wall && let Some(victim) = first_tank_on(flight.track(), bullet.owner, fleet, order)
        {
            hit_tank(fleet, bullet, victim);
        } else if at_wall || cut.is_some() {
            fleet.tell(bullet.owner, Event::BulletMissed { bullet });
        } else if let Some(other) = self.first_bullet_across(&flight, order) {
            self.flights[other].ended = true;
            let [bullet, other] = [&flight, &self.flights[other]]
                .map(|flight| Bullet { position: flight.before, ..flight.bullet });
            fleet.tell(bullet.owner, Event::BulletHitBullet { bullet, other });
            fleet.tell(other.owner, Event::BulletHitBullet { bullet: other, other: bullet });
        } else {
            return false;
        }
        true
    }

    fn first_bullet_across(&self, flight: &Flight, order: TurnOrder) -> Option<usize> {
        if !flight.near_another {
            return None;
        }
        let mut first = First::new();
        let area = || Rect::around(flight.before, BULLET_REACH);
        self.grid.around(area, |Point { position, index }| {
            let other = &self.flights[index];
            if within(position, flight.before, BULLET_REACH)
                && !other.ended
                && other.bullet.owner != flight.bullet.owner
                && flight.track().crosses(other.track())
            {
                first.offer(order.bullet_rank(other.bullet.id), index);
            }
        });
        first.get()
    }
}

#[inline]
fn reaches_wall(Vec2 { x, y }: Vec2, field: Field) -> bool {
    (x - WALL_MARGIN <= 0.0)
        | (y - WALL_MARGIN <= 0.0)
        | (x + WALL_MARGIN >= field.width)
        | (y + WALL_MARGIN >= field.height)
}

#[inline]
fn passes_a_tank(track: Segment, owner: TankId, fleet: &Fleet) -> bool {
    let middle = (track.start + track.end) / 2.0;
    let mut passes = false;
    fleet.grid.around(
        || Rect::around(middle, TANK_REACH),
        |tank| passes |= within(tank.position, middle, TANK_REACH) & (tank.index != owner.index()),
    );
    passes
}

/// The first living tank in the turn order, other than `owner`, that `track` touches.
pub(crate) fn first_tank_on(
    track: Segment,
    owner: TankId,
    fleet: &Fleet,
    order: TurnOrder,
) -> Option<TankId> {
    let mut first = First::new();
    let area = track.bounds().grown(HALF_SIZE + 1.0);
    fleet.grid.around(
        || area,
        |Point { position, index }| {
            let id = TankId::from_index(index);
            if area.contains(position)
                && id != owner
                && fleet[id].is_alive()
                && track.touches(fleet[id].hit_box)
            {
                first.offer(order.tank_rank(id), id);
            }
        },
    );
    first.get()
}

fn hit_tank(fleet: &mut Fleet, bullet: Bullet, victim: TankId) {
    let owner = bullet.owner;
    fleet[owner].score.hits += u64::from(fleet.are_enemies(owner, victim));
    scoring::strike(fleet, owner, victim, bullet::damage(bullet.power));
    if fleet[owner].life != Life::Dead {
        fleet.add_energy(owner, bullet::reward(bullet.power));
    }
    let bearing = fleet[victim].bearing(bullet.heading.to_radians() + PI);
    fleet.tell(victim, Event::HitByBullet { bearing, bullet });
    fleet.tell(owner, Event::BulletHit { tank: victim, energy: fleet[victim].energy, bullet });
}
