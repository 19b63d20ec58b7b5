//! The last phases: deaths are scored, and the round is decided.

use tankard_rules::{Event, SideId};

use crate::fleet::Fleet;

const SURVIVAL_POINTS: f64 = 50.0;
const LAST_SURVIVOR_POINTS: f64 = 10.0;

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Won(SideId),
    Drawn,
}

#[inline]
pub(crate) fn settle_deaths(fleet: &mut Fleet) {
    for place in 0..fleet.deaths.len() {
        let dead = fleet.deaths[place];
        let side = fleet.side_of(dead);
        fleet.for_each_living(|tank| {
            tank.hear(Event::TankDied { tank: dead });
            if tank.member.side != side {
                tank.score.survival += SURVIVAL_POINTS;
            }
        });
        if fleet.sides[side.index()].alive == 0 {
            let ahead = fleet.sides_alive as usize;
            fleet[dead].score.add_place(ahead);
        }
    }
}

/// The verdict, if at most one side is alive.
#[inline]
pub(crate) fn last_side_alive(fleet: &Fleet) -> Option<Verdict> {
    (fleet.sides_alive <= 1).then(|| {
        fleet.living().next().map_or(Verdict::Drawn, |(_, tank)| Verdict::Won(tank.member.side))
    })
}

#[cold]
pub(crate) fn end_round(fleet: &mut Fleet, verdict: Verdict, victory_points: f64) {
    for id in &fleet.present {
        fleet.tanks[id.index()].hear(Event::RoundEnded);
    }
    let Verdict::Won(winner) = verdict else { return };
    let members = &fleet.sides[winner.index()].members;
    let enemies = fleet.tanks.len() - members.len();
    let leader = members.iter().copied().find(|&id| fleet[id].member.leader).unwrap_or(members[0]);
    fleet[leader].score.firsts += 1;
    fleet[leader].score.objective += victory_points;
    fleet.for_each_living(|tank| {
        if tank.member.side == winner {
            tank.hear(Event::Win);
            tank.score.last_survivor_bonus += LAST_SURVIVOR_POINTS * enemies as f64;
        }
    });
}
