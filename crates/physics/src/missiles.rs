//! Heat-seeking missiles, and the pickups that grant them.

use tankard_geometry::{Heading, Segment, Vec2};
use tankard_rules::{Commands, Event, Missile, MissileEnd, MissileId, MissileRules, Mode, Random};

use crate::bullets::{Bullets, first_tank_on};
use crate::fleet::Fleet;
use crate::order::First;
use crate::terrain::Terrain;
use crate::{TurnOrder, orders, placement, scoring};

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

    pub(crate) fn launch(
        &mut self,
        fleet: &mut Fleet,
        commands: &[Commands],
        rules: &MissileRules,
        mode: &Mode,
    ) {
        for &owner in &fleet.present {
            let tank = &mut fleet.tanks[owner.index()];
            if commands[owner.index()].extras.launch_missile
                && tank.missiles > 0
                && orders::is_armed(tank, mode, owner)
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
            let end = shoot_down(missile, fleet, bullets, order)
                .or_else(|| fly(missile, fleet, rules, terrain, order));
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

/// Spends the first enemy bullet whose latest step passed through `missile`.
fn shoot_down(
    missile: &Missile,
    fleet: &mut Fleet,
    bullets: &mut Bullets,
    order: TurnOrder,
) -> Option<MissileEnd> {
    let on_target = bullets.flights.iter_mut().filter(|flight| {
        flight.track().nearest_to(missile.position).distance(missile.position) <= Missile::RADIUS
            && fleet.are_enemies(flight.bullet.owner, missile.owner)
    });
    let flight = on_target.min_by_key(|flight| order.bullet_rank(flight.bullet.id))?;
    flight.ended = true;
    let bullet = flight.bullet;
    bullets.remove_ended();
    fleet.tell(bullet.owner, Event::BulletHitMissile { bullet, missile: *missile });
    Some(MissileEnd::ShotDown(bullet.owner))
}

/// Turns toward the nearest enemy and takes a step.
fn fly(
    missile: &mut Missile,
    fleet: &mut Fleet,
    rules: &MissileRules,
    terrain: &Terrain,
    order: TurnOrder,
) -> Option<MissileEnd> {
    let from = missile.position;
    let enemies = fleet.living().filter(|&(id, _)| fleet.are_enemies(id, missile.owner));
    let nearest = enemies.min_by_key(|(id, tank)| {
        (tank.motion.position.distance_squared(from).to_bits(), order.tank_rank(*id))
    });
    if let Some((_, enemy)) = nearest {
        let turn = Heading::between(from, enemy.motion.position) - missile.heading;
        missile.heading += turn.limit(rules.turn_rate);
    }
    let step = Segment::new(from, from + missile.heading.direction() * rules.speed);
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
