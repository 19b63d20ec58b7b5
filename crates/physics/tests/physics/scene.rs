//! A world that a test sets up and drives by hand. Tanks are numbered in the order placed.

use tankard_physics::{Game, Member, Start, TurnOrder, World};
use tankard_rules::geometry::{Heading, Vec2};
use tankard_rules::{Arena, Commands, Event, Observation, Score, SideId, TankId, TankState};

pub(crate) const NORTH: Heading = Heading::NORTH;
pub(crate) const EAST: Heading = Heading::EAST;
pub(crate) const WEST: Heading = Heading::WEST;

pub(crate) struct Plan {
    arena: Arena,
    members: Vec<Member>,
    starts: Vec<Start>,
    seed: u64,
}

impl Plan {
    pub(crate) fn on(arena: Arena) -> Self {
        Self { arena, members: Vec::new(), starts: Vec::new(), seed: 1 }
    }

    /// Adds a tank with a cool gun.
    pub(crate) fn tank(mut self, side: u32, (x, y): (i32, i32), heading: Heading) -> Self {
        let member = Member { side: SideId(side), ..Member::default() };
        self.members.push(member);
        self.starts.push(member.start(Vec2::new(x.into(), y.into()), heading));
        self.with(|tank| tank.gun_heat = 0.0)
    }

    /// Changes the tank that was added last.
    pub(crate) fn with(mut self, change: impl FnOnce(&mut TankState)) -> Self {
        change(&mut self.starts.last_mut().unwrap().state);
        self
    }

    /// Sets the seed that places the pickups.
    pub(crate) fn seeded(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub(crate) fn start(self) -> Scene {
        let mut world = World::new(&self.arena, &self.members);
        world.start_round(&self.starts, 0.0, self.seed);
        let commands = vec![Commands::default(); self.members.len()];
        Scene { world, commands, order: TurnOrder::ById, heard: Vec::new() }
    }
}

pub(crate) struct Scene {
    pub(crate) world: World,
    pub(crate) order: TurnOrder,
    commands: Vec<Commands>,
    heard: Vec<(TankId, Event)>,
}

impl Scene {
    /// A tank's orders for the next tick.
    pub(crate) fn orders(&mut self, tank: usize) -> &mut Commands {
        &mut self.commands[tank]
    }

    /// Plays this many ticks, or to the end of the round.
    pub(crate) fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            if self.world.is_decided() {
                return;
            }
            self.world.step_with(&self.commands, self.order);
            self.commands.iter_mut().for_each(Commands::clear);
            for &id in self.world.present() {
                self.heard.extend(self.world.events(id).iter().map(|&event| (id, event)));
            }
        }
    }

    pub(crate) fn tank(&self, tank: u32) -> TankState {
        self.world.tank(TankId(tank))
    }

    pub(crate) fn score(&self, tank: u32) -> Score {
        self.world.score(TankId(tank))
    }

    /// Every event that a tank has had.
    pub(crate) fn events(&self, tank: u32) -> impl Iterator<Item = Event> {
        self.heard.iter().filter(move |(id, _)| id.0 == tank).map(|&(_, event)| event)
    }

    /// What a tank's bot would be told now.
    pub(crate) fn observation(&self, tank: u32) -> Observation {
        let mut told = None;
        self.world.clone().ask(|id, observation, _| {
            if id == TankId(tank) {
                told = Some(observation.clone());
            }
        });
        told.expect("the tank should be present")
    }
}
