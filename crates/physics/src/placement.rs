//! Who takes part, and where they start.

use tankard_geometry::{Heading, Rect, Vec2};
use tankard_rules::tank::{self, SIZE, hit_box};
use tankard_rules::{Arena, Random, SideId, Spawn, TankState};

use crate::terrain::Terrain;

/// After this many draws a tank may start on another.
const DRAWS_FOR_ROOM: u32 = 1000;
/// Arena files must leave open ground, so only a map built in code can need this many.
const DRAWS_FOR_GROUND: u32 = 100_000;

/// A tank's part in a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Member {
    /// Its side. Sides are numbered without gaps.
    pub side: SideId,
    /// It has extra energy, and its teammates suffer if it dies.
    pub leader: bool,
    /// It has extra energy and no radar.
    pub droid: bool,
}

impl Member {
    /// The usual start at this place: at rest, with full energy and a hot gun.
    pub fn start(self, position: Vec2, heading: Heading) -> Start {
        let state = TankState {
            position,
            heading,
            gun: heading,
            radar: heading,
            gun_heat: tank::START_GUN_HEAT,
            energy: self.starting_energy(),
            alive: true,
            ..TankState::default()
        };
        Start { state, overshooting: false }
    }

    pub(crate) fn starting_energy(self) -> f64 {
        tank::starting_energy(self.leader, self.droid)
    }
}

/// How a tank enters a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Start {
    /// Its state at tick 0. It is alive and undocked, whatever this says.
    pub state: TankState,
    /// See [`Motion::overshooting`](tankard_rules::Motion::overshooting).
    pub overshooting: bool,
}

/// The arena's spawns for as long as they last, and random free places after that.
pub(crate) fn place(
    members: &[Member],
    arena: &Arena,
    terrain: &Terrain,
    random: &mut Random,
) -> Vec<Start> {
    let mut free = arena.spawns.clone();
    let mut claim = |member: &Member| {
        let open = free.iter().position(|spawn| spawn.side.is_none_or(|side| side == member.side));
        open.map(|place| free.remove(place))
    };
    let spawns: Vec<_> = members.iter().map(&mut claim).collect();
    let mut taken: Vec<_> = spawns.iter().flatten().map(|spawn| hit_box(spawn.position)).collect();
    let start = |(member, spawn): (&Member, Option<Spawn>)| match spawn {
        Some(spawn) => member.start(spawn.position, spawn.heading),
        None => {
            let position = free_place(terrain, &taken, random);
            taken.push(hit_box(position));
            member.start(position, random.heading())
        }
    };
    members.iter().zip(spawns).map(start).collect()
}

/// A random place where a tank would touch no solid and, if there is room, none of `taken`.
pub(crate) fn free_place(terrain: &Terrain, taken: &[Rect], random: &mut Random) -> Vec2 {
    let area = terrain.field.bounds().grown(-SIZE);
    let mut draws = 0;
    loop {
        draws += 1;
        let position = random.point(area);
        let own = hit_box(position);
        let has_room = draws >= DRAWS_FOR_ROOM || !taken.iter().any(|other| other.overlaps(own));
        if has_room && (draws >= DRAWS_FOR_GROUND || terrain.solids.blocking(position).is_none()) {
            return position;
        }
    }
}
