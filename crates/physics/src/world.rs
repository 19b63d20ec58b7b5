use std::hint::cold_path;

use tankard_rules::{
    Arena, BattleHash, Bullet, Commands, Event, Frame, Mode, Observation, Random, Score, TankId,
    TankState,
};

use crate::bullets::Bullets;
use crate::driving::Traffic;
use crate::fleet::Fleet;
use crate::missiles::Missiles;
use crate::orders::Orders;
use crate::outposts::Outposts;
use crate::radar::Radar;
use crate::terrain::Terrain;
use crate::{
    DroppedOrder, Game, Inactivity, Member, Start, TurnOrder, guns, mail, placement, radar,
    referee, scoring,
};

/// An arena with its tanks and bullets, one round at a time.
///
/// ```
/// # use tankard_physics::{Game, Member, TurnOrder, World};
/// # use tankard_rules::{Arena, Commands, SideId, TankId};
/// let members = [0, 1].map(|side| Member { side: SideId(side), ..Member::default() });
/// let mut world = World::new(&Arena::default(), &members);
/// world.start_round(&world.placement(7), 0.0, 7);
/// let mut commands = vec![Commands::default(); 2];
/// commands[0].ahead(100.0);
/// world.step_with(&commands, TurnOrder::Shuffled(1));
/// assert_eq!(world.tank(TankId(0)).velocity, 1.0);
/// ```
#[derive(Clone, Debug)]
pub struct World {
    arena: Arena,
    members: Vec<Member>,
    has_teams: bool,
    /// Whether observations and commands can have extras.
    has_extras: bool,
    terrain: Terrain,
    tick: u32,
    decided: bool,
    fleet: Fleet,
    bullets: Bullets,
    traffic: Traffic,
    radar: Radar,
    outposts: Outposts,
    missiles: Missiles,
    /// Taken out of this round by [`Game::retire`].
    retired: Vec<TankId>,
    orders: Orders,
    /// Lent to each bot in turn.
    commands: Commands,
}

impl World {
    /// A world with no round started.
    pub fn new(arena: &Arena, members: &[Member]) -> Self {
        let fleet = Fleet::new(members, arena.field);
        let has_teams = fleet.sides.len() < members.len();
        Self {
            arena: arena.clone(),
            members: members.to_vec(),
            has_teams,
            has_extras: has_teams || !arena.outposts().is_empty() || arena.missiles.is_some(),
            terrain: Terrain::new(arena),
            tick: 0,
            decided: true,
            fleet,
            bullets: Bullets::default(),
            traffic: Traffic::default(),
            radar: Radar::default(),
            outposts: Outposts::default(),
            missiles: Missiles::new(0),
            retired: Vec::new(),
            orders: Orders::default(),
            commands: Commands::default(),
        }
    }

    /// Where the tanks would start for this seed.
    pub fn placement(&self, seed: u64) -> Vec<Start> {
        placement::place(&self.members, &self.arena, &self.terrain, &mut Random::new(seed))
    }

    /// Clears the field and goes to tick 0. `loss_pool` is 0 in play, and is there to replay
    /// recordings in which it carried over. `seed` places the pickups.
    ///
    /// # Panics
    /// Unless there is one start for each tank.
    pub fn start_round(&mut self, starts: &[Start], loss_pool: f64, seed: u64) {
        self.tick = 0;
        self.decided = false;
        self.fleet.start_round(starts, loss_pool);
        self.fleet.update_grid(self.arena.field);
        self.bullets.clear();
        self.outposts.start_round(self.arena.outposts().len());
        self.missiles = Missiles::new(seed);
        self.retired.clear();
        self.orders.shots.clear();
    }

    /// A tank's state, or its last one.
    #[inline]
    pub fn tank(&self, id: TankId) -> TankState {
        self.fleet[id].state()
    }

    /// What a [present](Game::present) tank hears in this tick, until its bot is asked.
    #[inline]
    pub fn events(&self, id: TankId) -> &[Event] {
        &self.fleet[id].observation.events
    }

    /// The bullets in flight, in the order of their ids.
    pub fn bullets(&self) -> impl Iterator<Item = Bullet> {
        self.bullets.flights.iter().map(|flight| flight.bullet)
    }

    /// The state of the inactivity clock.
    pub fn inactivity(&self) -> Inactivity {
        self.fleet.clock
    }

    #[cold]
    fn share_extras(&mut self) {
        for id in &self.fleet.present {
            let extras = &mut self.fleet.tanks[id.index()].observation.extras;
            extras.outposts.clone_from(&self.outposts.states);
            extras.pickups.clone_from(&self.missiles.pickups);
        }
    }

    #[cold]
    fn destroy_retired(&mut self) {
        for &id in &self.retired {
            if self.fleet[id].is_alive() {
                self.fleet[id].disable();
                self.fleet.destroy(id);
            }
        }
    }
}

impl Game for World {
    #[inline(always)]
    fn ask(&mut self, mut bot: impl FnMut(TankId, &mut Observation, &mut Commands)) {
        if self.has_extras {
            self.share_extras();
        }
        self.orders.dropped.clear();
        let alive = self.fleet.alive() as u32;
        for &id in &self.fleet.present {
            let tank = &mut self.fleet.tanks[id.index()];
            tank.observation.tick = self.tick;
            tank.observation.others = alive - u32::from(tank.is_alive());
            tank.observation.me = tank.state();
            self.commands.clear();
            bot(id, &mut tank.observation, &mut self.commands);
            tank.observation.events.clear();
            // Right after the bot's own branches, those that take its orders are easy to predict.
            if tank.is_alive() {
                self.orders.take(id, tank, &self.commands, &self.arena.mode);
            }
            if self.has_extras {
                cold_path();
                std::mem::swap(&mut tank.extras, &mut self.commands.extras);
            }
        }
    }

    fn step(&mut self, order: TurnOrder) {
        self.tick += 1;
        self.fleet.begin_tick();
        if !self.retired.is_empty() {
            self.destroy_retired();
        }

        let Self { arena, terrain, fleet, bullets, outposts, missiles, .. } = self;
        if let Mode::Outposts(rules) = &arena.mode {
            cold_path();
            outposts.take_orders(fleet, rules, self.tick, order);
        }
        if !self.orders.shots.is_empty() {
            guns::fire(fleet, &mut self.orders.shots, bullets, arena, self.tick);
        }
        bullets.advance(fleet, terrain, self.tick, order);
        if let Some(rules) = &arena.missiles {
            cold_path();
            missiles.launch(fleet, rules, &arena.mode);
            missiles.advance(fleet, bullets, rules, terrain, order);
            missiles.restock(fleet, rules, terrain, self.tick, order);
        }
        self.traffic.drive(fleet, arena, terrain, order);
        self.radar.sweep(fleet, &terrain.solids, order);
        if !missiles.flying.is_empty() {
            cold_path();
            radar::spot_missiles(fleet, &missiles.flying, &terrain.solids);
        }
        if self.has_teams {
            cold_path();
            mail::deliver(fleet);
        }
        referee::settle_deaths(fleet);

        let (mut verdict, mut victory_points) = (referee::last_side_alive(fleet), 0.0);
        if let Mode::Outposts(rules) = &arena.mode {
            cold_path();
            outposts.hold(fleet, rules, self.tick);
            outposts.rebuild(fleet, rules, terrain, &self.retired, order);
            verdict = verdict.or_else(|| outposts.verdict(fleet, rules, self.tick));
            victory_points = rules.victory_points;
        }
        if let Some(verdict) = verdict {
            self.decided = true;
            referee::end_round(fleet, verdict, victory_points);
        }
        fleet.clock.quiet_ticks += 1;
    }

    fn retire(&mut self, id: TankId) {
        self.retired.push(id);
    }

    #[inline]
    fn tick(&self) -> u32 {
        self.tick
    }

    #[inline]
    fn is_decided(&self) -> bool {
        self.decided
    }

    #[inline]
    fn present(&self) -> &[TankId] {
        &self.fleet.present
    }

    fn score(&self, id: TankId) -> Score {
        match self.arena.mode {
            Mode::Range => scoring::on_the_range(&self.fleet, id),
            _ => self.fleet[id].score,
        }
    }

    #[inline]
    fn dropped_orders(&self) -> &[DroppedOrder] {
        &self.orders.dropped
    }

    /// Bullets follow from the guns and the energy, so they are left out.
    #[inline]
    fn absorb_into(&self, hash: &mut BattleHash) {
        for &id in &self.fleet.present {
            let tank = &self.fleet[id];
            let headings = [tank.motion.heading, tank.turret.gun, tank.turret.radar];
            let [body, gun, radar] = headings.map(|heading| heading.to_radians());
            hash.absorb([
                tank.motion.position.x,
                tank.motion.position.y,
                body,
                gun,
                radar,
                tank.energy,
            ]);
        }
    }

    fn describe(&self, frame: &mut Frame) {
        frame.tanks.clear();
        frame.tanks.extend(self.fleet.tanks.iter().map(|tank| tank.state()));
        frame.bullets.clear();
        frame.bullets.extend(self.bullets());
        frame.events.clear();
        for &id in self.present() {
            frame.events.extend(self.events(id).iter().map(|&event| (id, event)));
        }
        frame.events.extend_from_slice(&self.fleet.unheard);
        frame.outposts.clone_from(&self.outposts.states);
        frame.pickups.clone_from(&self.missiles.pickups);
        frame.missiles.clone_from(&self.missiles.flying);
    }
}
