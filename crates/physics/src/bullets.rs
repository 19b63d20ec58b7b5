//! The second phase: bullets fly, and hit walls, tanks and each other.

use std::f64::consts::PI;
use std::hint::cold_path;

use tankard_geometry::{Segment, Vec2, glam};
use tankard_rules::bullet::{self, WALL_MARGIN};
use tankard_rules::tank::HALF_SIZE;
use tankard_rules::{Bullet, BulletId, Event, Field, Solids, TankId};

use crate::fleet::Fleet;
use crate::forecast::{Course, Forecast};
use crate::grid::{FEW, Grid};
use crate::quad::{Probe, Spot};
use crate::tank::{Life, Tank};
use crate::terrain::Terrain;
use crate::turn_order::First;
use crate::{TurnOrder, scoring};

/// How many ticks ahead a bullet looks. In a crowd or among obstacles, looking far costs more than
/// looking again.
const FAR_HORIZON: u32 = 100;
const NEAR_HORIZON: u32 = 12;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Flight {
    pub(crate) bullet: Bullet,
    course: Course,
    /// From the middle of a track, it finds every tank that the track touches.
    probe: Probe,
    half_step: glam::Vec2,
    /// Where its latest step began. With no step yet the track has no length, and crosses nothing.
    before: Vec2,
    /// The first tick in which it might meet a solid or another bullet.
    due: u32,
    pub(crate) ended: bool,
}

impl Flight {
    pub(crate) fn track(&self) -> Segment {
        Segment::new(self.before, self.bullet.position)
    }

    #[inline]
    fn next_track(&self) -> Segment {
        Segment::new(self.bullet.position, self.bullet.position + self.course.step)
    }

    /// Whether its next step might touch a tank.
    #[inline(always)]
    fn nears_tank(&self, tanks: &Grid) -> bool {
        let middle = Spot::at(self.bullet.position.as_vec2() + self.half_step);
        tanks.any(
            || self.next_track().bounds().grown(HALF_SIZE),
            move |quad| quad.found_by(&self.probe, middle),
        )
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
    /// How many were fired in this tick.
    new: usize,
    /// The earliest tick in which a bullet is due.
    due: u32,
    /// Where the bullets began this tick, if they are many.
    grid: Grid,
    /// The bullets that might hit something in this tick.
    contested: Vec<usize>,
    /// The bullets, of different owners, that might meet in this tick. Each pair is here both ways.
    close: Vec<[usize; 2]>,
}

impl Bullets {
    pub(crate) fn clear(&mut self) {
        self.flights.clear();
        self.fired = 0;
    }

    pub(crate) fn add(&mut self, owner: TankId, power: f64, tank: &Tank, field: Field, tick: u32) {
        let (position, heading) = (tank.motion.position, tank.turret.gun);
        let bullet = Bullet { id: BulletId(self.fired), owner, power, heading, position };
        let course = Course::new(&bullet, field, tick);
        let half_step = course.step / 2.0;
        self.flights.push(Flight {
            bullet,
            course,
            probe: Probe::new(half_step.abs() + HALF_SIZE, owner.index()),
            half_step: half_step.as_vec2(),
            before: position,
            due: 0,
            ended: false,
        });
        self.fired += 1;
        self.new += 1;
    }

    /// Bullets with nothing near them just move. The rest go in turn.
    #[inline(always)]
    pub(crate) fn advance(
        &mut self,
        fleet: &mut Fleet,
        terrain: &Terrain,
        tick: u32,
        order: TurnOrder,
    ) {
        if tick >= self.due || self.new > 0 {
            self.renew_forecasts(terrain, tick);
        }
        let tanks = &fleet.neighbours.grid;
        for (index, flight) in self.flights.iter_mut().enumerate() {
            if tick < flight.due && tick < flight.course.wall_tick && !flight.nears_tank(tanks) {
                flight.fly(flight.next_track());
            } else {
                cold_path();
                self.contested.push(index);
            }
        }
        if !self.contested.is_empty() {
            self.advance_contested(fleet, terrain, order);
        }
    }

    pub(crate) fn remove_ended(&mut self) {
        self.flights.retain(|flight| !flight.ended);
    }

    #[inline(never)]
    fn renew_forecasts(&mut self, terrain: &Terrain, tick: u32) {
        let many = self.flights.len() > FEW;
        if many {
            let points = self.flights.iter().map(|flight| flight.bullet.position).enumerate();
            self.grid.rebuild(terrain.field, 0.0, points);
        }
        let roomy = terrain.solids.is_empty() && !many;
        let horizon = if roomy { FAR_HORIZON } else { NEAR_HORIZON };
        let mut first = self.flights.len() - std::mem::take(&mut self.new);
        if tick >= self.due {
            (first, self.due) = (0, u32::MAX);
        }
        for index in first..self.flights.len() {
            if self.flights[index].due <= tick {
                self.forecast(index, many, horizon, &terrain.solids, tick);
            }
            self.due = self.due.min(self.flights[index].due);
        }
    }

    /// Of two bullets only the newer looks out for the other, and wakes it when they are close.
    #[inline(always)]
    fn forecast(&mut self, index: usize, many: bool, horizon: u32, solids: &Solids, tick: u32) {
        let (older, newer) = self.flights.split_at_mut(index);
        let Flight { bullet, course, due, .. } = &mut newer[0];
        let mut forecast = Forecast::new(bullet.position, course, horizon, solids);
        let area = forecast.bullet_area();
        let mut mind = |other: usize| {
            if let Some(rival) = older.get_mut(other)
                && forecast.nears(rival.bullet.position, &rival.course)
                && rival.bullet.owner != bullet.owner
                && forecast.mind_bullet(rival.bullet.position, &rival.course)
            {
                rival.due = tick;
                self.close.extend([[index, other], [other, index]]);
            }
        };
        if many {
            self.grid.inside(area, index, mind);
        } else {
            (0..index).for_each(&mut mind);
        }
        *due = tick + forecast.clear_ticks();
    }

    #[inline(never)]
    fn advance_contested(&mut self, fleet: &mut Fleet, terrain: &Terrain, order: TurnOrder) {
        self.contested
            .sort_unstable_by_key(|&index| order.bullet_rank(self.flights[index].bullet.id));
        self.close.sort_unstable();
        let mut any_ended = false;
        for place in 0..self.contested.len() {
            let index = self.contested[place];
            if !self.flights[index].ended && self.fly_into_something(index, fleet, terrain, order) {
                self.flights[index].ended = true;
                any_ended = true;
            }
        }
        self.contested.clear();
        self.close.clear();
        if any_ended {
            self.remove_ended();
        }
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
        let (bullet, track) = (flight.bullet, flight.track());

        let at_wall = reaches_wall(bullet.position, terrain.field);
        if !at_wall && let Some(victim) = first_tank_on(track, bullet.owner, fleet, order) {
            hit_tank(fleet, bullet, victim);
        } else if at_wall || cut.is_some() {
            fleet.tell(bullet.owner, Event::BulletMissed { bullet });
        } else if let Some(other) = self.first_bullet_across(index, order) {
            self.flights[other].ended = true;
            let [bullet, other] = [&self.flights[index], &self.flights[other]]
                .map(|flight| Bullet { position: flight.before, ..flight.bullet });
            fleet.tell(bullet.owner, Event::BulletHitBullet { bullet, other });
            fleet.tell(other.owner, Event::BulletHitBullet { bullet: other, other: bullet });
        } else {
            return false;
        }
        true
    }

    fn first_bullet_across(&self, index: usize, order: TurnOrder) -> Option<usize> {
        let track = self.flights[index].track();
        let close = &self.close[self.close.partition_point(|&[own, _]| own < index)..];
        let others = close.iter().map_while(|&[own, other]| (own == index).then_some(other));
        others
            .filter(|&other| {
                !self.flights[other].ended && track.crosses(self.flights[other].track())
            })
            .min_by_key(|&other| order.bullet_rank(self.flights[other].bullet.id))
    }
}

#[inline]
fn reaches_wall(Vec2 { x, y }: Vec2, field: Field) -> bool {
    (x - WALL_MARGIN <= 0.0)
        | (y - WALL_MARGIN <= 0.0)
        | (x + WALL_MARGIN >= field.width)
        | (y + WALL_MARGIN >= field.height)
}

/// The first living tank in the turn order, other than `owner`, that `track` touches.
#[inline]
pub(crate) fn first_tank_on(
    track: Segment,
    owner: TankId,
    fleet: &Fleet,
    order: TurnOrder,
) -> Option<TankId> {
    let mut first = First::new();
    fleet.neighbours.grid.inside(track.bounds().grown(HALF_SIZE), owner.index(), |index| {
        let id = TankId::from_index(index);
        if fleet[id].is_alive() && track.touches(fleet[id].hit_box()) {
            first.offer(order.tank_rank(id), id);
        }
    });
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
