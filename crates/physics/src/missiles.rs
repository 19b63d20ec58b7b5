//! Heat-seeking missiles, and the pickups that grant them.

use tankard_geometry::{Segment, Vec2};
use tankard_rules::{Event, Missile, MissileEnd, MissileId, MissileRules, Mode, Random};

use crate::bullets::{Bullets, first_tank_on};
use crate::fleet::Fleet;
use crate::terrain::Terrain;
use crate::turn_order::First;
use crate::{TurnOrder, guns, placement, scoring};

#[derive(Clone, Debug)]
pub(crate) struct Missiles {
    /// In the order of their ids.
    pub(crate) flying: Vec<Missile>,
    pub(crate) pickups: Vec<Vec2>,
    launched: u32,
    random: Random,
}

impl Missiles {
    pub(crate) fn new(seed: u64) -> Self {
        Self { flying: Vec::new(), pickups: Vec::new(), launched: 0, random: Random::new(seed) }
    }

    pub(crate) fn launch(&mut self, fleet: &mut Fleet, rules: &MissileRules, mode: &Mode) {
        for &owner in &fleet.present {
            let tank = &mut fleet.tanks[owner.index()];
            if tank.extras.launch_missile && tank.missiles > 0 && guns::is_armed(tank, mode, owner)
            {
                tank.missiles -= 1;
                self.flying.push(Missile {
                    id: MissileId(self.launched),
                    owner,
                    position: tank.motion.position,
                    heading: tank.turret.gun,
                    fuel: rules.fuel_ticks,
                });
                self.launched += 1;
            }
        }
    }

    pub(crate) fn advance(
        &mut self,
        fleet: &mut Fleet,
        bullets: &mut Bullets,
        rules: &MissileRules,
        terrain: &Terrain,
        order: TurnOrder,
    ) {
        self.flying.sort_unstable_by_key(|missile| (order.tank_rank(missile.owner), missile.id));
        self.flying.retain_mut(|missile| {
            if let Some(quarry) = nearest_enemy(missile, fleet, order) {
                missile.home_on(quarry, rules);
            }
            let step = Segment::new(missile.position, missile.next_position(rules));
            let end = shoot_down(missile, step, fleet, bullets, order)
                .or_else(|| fly(missile, step, fleet, rules, terrain, order));
            if let Some(end) = end {
                fleet.tell(missile.owner, Event::MissileEnded { missile: *missile, end });
            }
            end.is_none()
        });
        self.flying.sort_unstable_by_key(|missile| missile.id);
    }

    /// Hands each pickup to a tank that has reached it, and lays a new one when it is due.
    pub(crate) fn restock(
        &mut self,
        fleet: &mut Fleet,
        rules: &MissileRules,
        terrain: &Terrain,
        tick: u32,
        order: TurnOrder,
    ) {
        self.pickups.retain(|&position| {
            let mut first = First::new();
            for (id, tank) in fleet.living() {
                if tank.missiles < rules.capacity
                    && tank.motion.position.distance(position) <= MissileRules::PICKUP_RANGE
                {
                    first.offer(order.tank_rank(id), id);
                }
            }
            let Some(id) = first.get() else { return true };
            fleet[id].missiles += 1;
            fleet.tell(id, Event::PickedUp { position });
            false
        });
        if tick.is_multiple_of(rules.pickup_ticks) {
            // Drawn even if it is not laid, so that a seed's places do not depend on the play.
            let position = placement::free_place(terrain, &[], &mut self.random);
            if self.pickups.len() < rules.max_pickups as usize {
                self.pickups.push(position);
            }
        }
    }
}

fn nearest_enemy(missile: &Missile, fleet: &Fleet, order: TurnOrder) -> Option<Vec2> {
    let enemies = fleet.living().filter(|&(id, _)| fleet.are_enemies(id, missile.owner));
    let places = enemies.map(|(id, tank)| (id, tank.motion.position));
    let nearest = places.min_by_key(|&(id, place)| {
        (place.distance_squared(missile.position).to_bits(), order.tank_rank(id))
    });
    nearest.map(|(_, place)| place)
}

/// Spends the first enemy bullet that passes near `missile` while both take this tick's step.
fn shoot_down(
    missile: &Missile,
    step: Segment,
    fleet: &mut Fleet,
    bullets: &mut Bullets,
    order: TurnOrder,
) -> Option<MissileEnd> {
    let on_target = bullets.flights.iter_mut().filter(|flight| {
        let track = flight.track();
        let apart = Segment::new(track.start - step.start, track.end - step.end);
        apart.nearest_to(Vec2::ZERO).length() <= Missile::RADIUS
            && fleet.are_enemies(flight.bullet.owner, missile.owner)
    });
    let flight = on_target.min_by_key(|flight| order.bullet_rank(flight.bullet.id))?;
    flight.ended = true;
    let bullet = flight.bullet;
    bullets.remove_ended();
    fleet.tell(bullet.owner, Event::BulletHitMissile { bullet, missile: *missile });
    Some(MissileEnd::ShotDown(bullet.owner))
}

/// Takes `step`, or as much of it as is free.
fn fly(
    missile: &mut Missile,
    step: Segment,
    fleet: &mut Fleet,
    rules: &MissileRules,
    terrain: &Terrain,
    order: TurnOrder,
) -> Option<MissileEnd> {
    let cut = terrain.cut(step);
    let track = cut.unwrap_or(step);
    missile.position = terrain.field.bounds().nearest_to(track.end);
    missile.fuel = missile.fuel.saturating_sub(1);

    if let Some(victim) = first_tank_on(track, missile.owner, fleet, order) {
        scoring::strike(fleet, missile.owner, victim, rules.damage);
        fleet.tell(victim, Event::HitByMissile(*missile));
        Some(MissileEnd::Hit(victim))
    } else if cut.is_some() || missile.position != track.end {
        Some(MissileEnd::Crashed)
    } else {
        (missile.fuel == 0).then_some(MissileEnd::BurntOut)
    }
}
