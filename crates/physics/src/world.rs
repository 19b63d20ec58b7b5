use tankard_rules::{
    Arena, BattleHash, Bullet, Commands, Event, Frame, Mode, Observation, ObservationExtras,
    Random, Score, TankId, TankState,
};

use crate::bullets::Bullets;
use crate::driving::Traffic;
use crate::fleet::Fleet;
use crate::missiles::Missiles;
use crate::outposts::Outposts;
use crate::radar::Radar;
use crate::terrain::Terrain;
use crate::{
    DroppedOrder, Inactivity, Member, Start, TurnOrder, mail, orders, placement, referee, scoring,
};

/// An arena with its tanks and bullets, one round at a time.
///
/// ```
/// # use tankard_physics::{Member, TurnOrder, World};
/// # use tankard_rules::{Arena, Commands, SideId, TankId};
/// let members = [0, 1].map(|side| Member { side: SideId(side), ..Member::default() });
/// let mut world = World::new(&Arena::default(), &members);
/// world.start_round(&world.placement(7), 0.0, 7);
/// let mut commands = vec![Commands::default(); 2];
/// commands[0].ahead(100.0);
/// world.step(&commands, TurnOrder::Shuffled(1));
/// assert_eq!(world.tank(TankId(0)).velocity, 1.0);
/// ```
#[derive(Clone, Debug)]
pub struct World {
    arena: Arena,
    members: Vec<Member>,
    has_teams: bool,
    /// Whether observations can have extras.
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
    /// Taken out of this round by [`Self::retire`].
    retired: Vec<TankId>,
    dropped: Vec<DroppedOrder>,
}

impl World {
    /// A world with no round started.
    pub fn new(arena: &Arena, members: &[Member]) -> Self {
        let fleet = Fleet::new(members);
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
            radar: Radar::new(),
            outposts: Outposts::default(),
            missiles: Missiles::new(0),
            retired: Vec::new(),
            dropped: Vec::new(),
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
        self.dropped.clear();
    }

    /// Plays one tick, with one set of commands for each tank.
    pub fn step(&mut self, commands: &[Commands], order: TurnOrder) {
        let Self { arena, terrain, fleet, bullets, outposts, missiles, .. } = self;
        self.tick += 1;
        self.dropped.clear();
        fleet.begin_tick();
        for &id in &self.retired {
            if fleet[id].is_alive() {
                fleet[id].events.clear();
                fleet[id].disable();
                fleet.destroy(id);
            }
        }

        if let Mode::Outposts(rules) = &arena.mode {
            outposts.take_orders(fleet, commands, rules, self.tick, order);
        }
        orders::obey(fleet, commands, arena, self.tick, bullets, &mut self.dropped);
        bullets.advance(fleet, terrain, self.tick, order);
        if let Some(rules) = &arena.missiles {
            missiles.launch(fleet, commands, rules, &arena.mode);
            missiles.advance(fleet, bullets, rules, terrain, order);
            missiles.restock(fleet, rules, terrain, self.tick, order);
        }
        self.traffic.drive(fleet, arena, terrain, order);
        self.radar.sweep(fleet, commands, terrain, order);
        if !missiles.flying.is_empty() {
            self.radar.spot_missiles(fleet, commands, &missiles.flying, terrain);
        }
        if self.has_teams {
            mail::deliver(fleet, commands);
        }
        referee::settle_deaths(fleet);

        let (mut verdict, mut victory_points) = (referee::last_side_alive(fleet), 0.0);
        if let Mode::Outposts(rules) = &arena.mode {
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

    /// Destroys a tank at the start of the next tick, for the rest of the round.
    pub fn retire(&mut self, id: TankId) {
        self.retired.push(id);
    }

    /// The ticks played in this round.
    #[inline]
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Whether the round is over.
    #[inline]
    pub fn is_decided(&self) -> bool {
        self.decided
    }

    /// The tanks that are alive or died in this tick, in the order of their ids.
    #[inline]
    pub fn present(&self) -> &[TankId] {
        &self.fleet.present
    }

    /// A tank's state, or its last one.
    #[inline]
    pub fn tank(&self, id: TankId) -> TankState {
        self.fleet[id].state()
    }

    /// What a [present](Self::present) tank hears in this tick.
    #[inline]
    pub fn events(&self, id: TankId) -> &[Event] {
        &self.fleet[id].events
    }

    /// The bullets in flight, in the order of their ids.
    pub fn bullets(&self) -> impl Iterator<Item = Bullet> {
        self.bullets.flights.iter().map(|flight| flight.bullet)
    }

    /// A tank's score in this round so far.
    pub fn score(&self, id: TankId) -> Score {
        match self.arena.mode {
            Mode::Range => scoring::on_the_range(&self.fleet, id),
            _ => self.fleet[id].score,
        }
    }

    /// The state of the inactivity clock.
    pub fn inactivity(&self) -> Inactivity {
        self.fleet.clock
    }

    /// This tick's orders that were NaN.
    #[inline]
    pub fn dropped_orders(&self) -> &[DroppedOrder] {
        &self.dropped
    }

    /// Brings a present tank's observation up to date, but for its round and field.
    #[inline]
    pub fn observe(&self, id: TankId, observation: &mut Observation) {
        self.observe_all_but_events(id, observation);
        observation.events.clone_from(&self.fleet[id].events);
    }

    /// The same as [`Self::observe`], but moves the events, which is quicker than copying them.
    #[inline(always)]
    pub(crate) fn hand_over(&mut self, id: TankId, observation: &mut Observation) {
        std::mem::swap(&mut observation.events, &mut self.fleet[id].events);
        self.fleet[id].events.clear();
        self.observe_all_but_events(id, observation);
    }

    #[inline(always)]
    fn observe_all_but_events(&self, id: TankId, observation: &mut Observation) {
        let tank = &self.fleet[id];
        observation.tick = self.tick;
        observation.others = (self.fleet.alive() - usize::from(tank.is_alive())) as u32;
        observation.me = tank.state();
        if self.has_extras {
            self.observe_extras(id, &mut observation.extras);
        }
    }

    #[inline(never)]
    fn observe_extras(&self, id: TankId, extras: &mut ObservationExtras) {
        extras.mail.clear();
        self.fleet[id].inbox.letters().for_each(|letter| extras.mail.deliver(letter));
        extras.outposts.clone_from(&self.outposts.states);
        extras.pickups.clone_from(&self.missiles.pickups);
    }

    /// Mixes this tick into a battle's hash. Bullets follow from the guns and the energy.
    #[inline]
    pub fn absorb_into(&self, hash: &mut BattleHash) {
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

    /// Fills in what is on the field, and the events.
    pub fn describe(&self, frame: &mut Frame) {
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
