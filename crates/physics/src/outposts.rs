//! Docking, holding outposts, and bringing teammates back.

use tankard_geometry::{Angle, Heading};
use tankard_rules::tank::hit_box;
use tankard_rules::{
    Docking, Event, Outpost, OutpostId, OutpostRules, OutpostState, SideId, TankId,
};

use crate::fleet::Fleet;
use crate::referee::Verdict;
use crate::tank::Life;
use crate::terrain::Terrain;
use crate::{Member, Start, TurnOrder};

/// The places tried for a respawn, on a ring round the outpost.
const RESPAWN_PLACES: u32 = 16;
/// From the rim to that ring. A tank that appears there is near enough to dock.
const RESPAWN_GAP: f64 = Outpost::DOCKING_RANGE - 5.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Outposts {
    pub(crate) states: Vec<OutpostState>,
    /// Destroyed tanks that can come back, longest dead first.
    fallen: Vec<TankId>,
    /// Those that want to dock in this tick.
    arrivals: Vec<TankId>,
}

impl Outposts {
    pub(crate) fn start_round(&mut self, count: usize) {
        self.states.clear();
        self.states.resize(count, OutpostState::default());
        self.fallen.clear();
    }

    /// Starts the dockings and undockings that were ordered. Rivals for a dock go in turn order.
    pub(crate) fn take_orders(
        &mut self,
        fleet: &mut Fleet,
        rules: &OutpostRules,
        tick: u32,
        order: TurnOrder,
    ) {
        let done = tick + rules.docking_ticks;
        for &id in &fleet.present {
            let tank = &mut fleet.tanks[id.index()];
            match (tank.extras.dock, tank.docking) {
                (Some(true), Docking::Free) if tank.is_alive() && tank.energy > 0.0 => {
                    self.arrivals.push(id);
                }
                (Some(false), Docking::Docking(outpost) | Docking::Docked(outpost)) => {
                    (tank.docking, tank.docking_done) = (Docking::Undocking(outpost), done);
                }
                _ => {}
            }
        }
        order.sort(&mut self.arrivals);
        for id in self.arrivals.drain(..) {
            let tank = &mut fleet[id];
            let admits = |(outpost, state): (&Outpost, &OutpostState)| {
                outpost.in_reach(tank.motion.position)
                    && state.occupied < outpost.docks
                    && state.owner.is_none_or(|owner| owner == tank.member.side)
            };
            if let Some(index) = rules.outposts.iter().zip(&self.states).position(admits) {
                self.states[index].owner = Some(tank.member.side);
                self.states[index].occupied += 1;
                tank.docking = Docking::Docking(OutpostId::from_index(index));
                tank.docking_done = done;
                tank.motion.halt();
                tank.forget_move();
            }
        }
    }

    /// Finishes dockings, pays the docked tanks, and works out who owns what.
    pub(crate) fn hold(&mut self, fleet: &mut Fleet, rules: &OutpostRules, tick: u32) {
        for state in &mut self.states {
            (state.occupied, state.docked) = (0, 0);
        }
        fleet.for_each_living(|tank| {
            tank.docking = match tank.docking {
                Docking::Docking(outpost) if tick >= tank.docking_done => Docking::Docked(outpost),
                Docking::Undocking(_) if tick >= tank.docking_done => Docking::Free,
                unchanged => unchanged,
            };
            let Some(outpost) = tank.docking.outpost() else { return };
            let state = &mut self.states[outpost.index()];
            state.occupied += 1;
            if tank.docking == Docking::Docked(outpost) {
                state.docked += 1;
                tank.score.objective += rules.points_per_tick;
            }
        });
        for state in self.states.iter_mut().filter(|state| state.occupied == 0) {
            *state = OutpostState::default();
        }
    }

    /// Works toward bringing back the fallen. A tank in `retired` stays out.
    pub(crate) fn rebuild(
        &mut self,
        fleet: &mut Fleet,
        rules: &OutpostRules,
        terrain: &Terrain,
        retired: &[TankId],
        order: TurnOrder,
    ) {
        self.fallen.extend(&fleet.deaths);
        self.fallen.retain(|id| !retired.contains(id));
        for (index, (outpost, state)) in rules.outposts.iter().zip(&mut self.states).enumerate() {
            let Some(owner) = state.owner else { continue };
            let awaited = |&id: &TankId| fleet.side_of(id) == owner && fleet[id].life == Life::Dead;
            let Some(place) = self.fallen.iter().position(awaited) else { continue };
            state.work = (state.work + state.docked).min(rules.respawn_work);
            let member = fleet[self.fallen[place]].member;
            if state.work == rules.respawn_work
                && let Some(start) = respawn_start(member, outpost, fleet, terrain, order)
            {
                let id = self.fallen.remove(place);
                state.work = 0;
                fleet.enter(id, &start);
                fleet.tell(id, Event::Respawned { outpost: OutpostId::from_index(index) });
                fleet.update_grid(terrain.field);
            }
        }
    }

    /// The verdict, if one side holds every outpost or time is up.
    pub(crate) fn verdict(
        &self,
        fleet: &Fleet,
        rules: &OutpostRules,
        tick: u32,
    ) -> Option<Verdict> {
        let holder = |state: &OutpostState| state.owner.filter(|_| state.docked > 0);
        if let Some(side) = self.states.first().and_then(holder)
            && self.states.iter().all(|state| holder(state) == Some(side))
        {
            return Some(Verdict::Won(side));
        }
        (tick >= rules.tick_limit).then(|| on_points(fleet, rules))
    }
}

/// The living side with the most outpost points, unless it has an equal.
fn on_points(fleet: &Fleet, rules: &OutpostRules) -> Verdict {
    let living = || fleet.sides.iter().enumerate().filter(|(_, side)| side.alive > 0);
    let points =
        |members: &[TankId]| members.iter().map(|&id| fleet[id].score.objective).sum::<f64>();
    let most = living().map(|(_, side)| points(&side.members)).fold(0.0, f64::max);
    // Equal times at the docks can add up to sums that differ in their last bits.
    let level = most - rules.points_per_tick / 2.0;
    let mut leaders = living().filter(|(_, side)| points(&side.members) >= level);
    match (leaders.next(), leaders.next()) {
        (Some((side, _)), None) => Verdict::Won(SideId::from_index(side)),
        _ => Verdict::Drawn,
    }
}

/// A free place beside `outpost`, facing away from it. A leader returns without its extra energy.
fn respawn_start(
    member: Member,
    outpost: &Outpost,
    fleet: &Fleet,
    terrain: &Terrain,
    order: TurnOrder,
) -> Option<Start> {
    let first = (order.rank(u64::MAX) % u64::from(RESPAWN_PLACES)) as u32;
    (first..first + RESPAWN_PLACES).find_map(|place| {
        let heading =
            Heading::NORTH + Angle::FULL_TURN * f64::from(place) / f64::from(RESPAWN_PLACES);
        let position =
            outpost.body.centre + heading.direction() * (outpost.body.radius + RESPAWN_GAP);
        let free = terrain.field.room().contains(position)
            && terrain.solids.blocking(position).is_none()
            && !fleet.living().any(|(_, tank)| tank.hit_box().overlaps(hit_box(position)));
        free.then(|| Member { leader: false, ..member }.start(position, heading))
    })
}
