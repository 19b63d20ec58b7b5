//! Runs the physics free on a recorded battle's commands, and compares all the rest.

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use tankard_physics::{Game, Member, Start, TurnOrder, World};
use tankard_rules::geometry::{Heading, Vec2};
use tankard_rules::{Arena, Score, SideId, TankId};

use super::{compare, records};

#[derive(Deserialize)]
struct Header {
    format: u32,
    width: f64,
    height: f64,
    cooling_rate: f64,
    inactivity_time: u32,
    robots: Vec<Robot>,
}

#[derive(Deserialize)]
struct Robot {
    team: Option<u32>,
    leader: bool,
    droid: bool,
}

struct Replay {
    members: Vec<Member>,
    world: World,
    round: Value,
    /// The trace lists a tank's points only when they change.
    recorded_scores: Vec<Value>,
    totals: Vec<Score>,
    ticks: u64,
}

/// Returns how many ticks were compared.
pub(super) fn check<'a>(mut lines: impl Iterator<Item = &'a str>) -> Result<u64> {
    let mut replay = Replay::new(serde_json::from_str(lines.next().unwrap_or_default())?)?;
    for line in lines {
        let record: Value = serde_json::from_str(line)?;
        let (place, result) = match record["type"].as_str() {
            Some("round") => ("start".to_owned(), replay.start_round(&record)),
            // Robocode plays on after the deciding turn, and we do not.
            Some("turn") if replay.world.is_decided() => continue,
            Some("turn") => (format!("turn {}", record["turn"]), replay.turn(&record)),
            Some("round_end") => ("end".to_owned(), replay.end_round(&record)),
            Some("battle_end") => return replay.end_battle(&record).map(|()| replay.ticks),
            _ => bail!("unknown record type {}", record["type"]),
        };
        result.with_context(|| format!("round {}, {place}", replay.round))?;
    }
    bail!("the trace stops before its `battle_end`")
}

impl Replay {
    fn new(header: Header) -> Result<Self> {
        ensure!(header.format == 1, "trace format {} is unknown", header.format);
        let arena = Arena {
            gun_cooling_rate: header.cooling_rate,
            inactivity_ticks: header.inactivity_time,
            ..Arena::open(header.width, header.height)
        };
        let mut sides = Vec::new();
        let member = |&Robot { team, leader, droid }: &Robot| {
            let known = team.and_then(|_| sides.iter().position(|&side| side == team));
            let side = known.unwrap_or_else(|| {
                sides.push(team);
                sides.len() - 1
            });
            Member { side: SideId::from_index(side), leader, droid }
        };
        let members: Vec<_> = header.robots.iter().map(member).collect();
        Ok(Self {
            world: World::new(&arena, &members),
            round: Value::Null,
            recorded_scores: Vec::new(),
            totals: vec![Score::default(); members.len()],
            ticks: 0,
            members,
        })
    }

    fn ids(&self) -> impl Iterator<Item = TankId> + use<> {
        (0..self.members.len()).map(TankId::from_index)
    }

    fn start_round(&mut self, record: &Value) -> Result<()> {
        self.round = record["round"].clone();
        let start = |(index, member): (usize, &Member)| {
            let robot = &record["robots"][index];
            let [x, y, heading] =
                ["x", "y", "heading"].map(|key| records::read_number(&robot[key]));
            let usual = member.start(Vec2::new(x?, y?), Heading::radians(heading?));
            Ok(Start { overshooting: robot["overshooting"] == true, ..usual })
        };
        let starts = self.members.iter().enumerate().map(start).collect::<Result<Vec<_>>>()?;
        self.world.start_round(&starts, records::read_number(&record["loss_pool"])?, 0);
        self.recorded_scores =
            self.ids().map(|id| records::columns(id.index(), &Score::default())).collect();

        let state = |id: TankId| {
            let mut state = records::state(&self.world.tank(id));
            state["overshooting"] = starts[id.index()].overshooting.into();
            state
        };
        compare::fields(record, &json!({ "robots": self.ids().map(state).collect::<Value>() }))
    }

    fn turn(&mut self, record: &Value) -> Result<()> {
        let commands = self.ids().map(|id| records::read_commands(&record["commands"][id.index()]));
        self.world.step_with(&commands.collect::<Result<Vec<_>>>()?, TurnOrder::ById);
        self.ticks += 1;

        let world = &self.world;
        let present = |id| world.present().contains(&id);
        let state = |id| present(id).then(|| records::state(&world.tank(id)));
        let heard = |id| if present(id) { world.events(id) } else { &[] };
        let events = |id| heard(id).iter().filter_map(records::event).collect::<Value>();
        let ours = json!({
            "turn": world.tick(),
            "robots": self.ids().map(state).collect::<Value>(),
            "bullets": world.bullets().map(records::bullet).collect::<Value>(),
            "events": self.ids().map(events).collect::<Value>(),
            "quiet_turns": world.inactivity().quiet_ticks,
            "loss_pool": world.inactivity().loss_pool,
        });
        compare::fields(record, &ours)?;

        for changed in record["scores"].as_array().into_iter().flatten() {
            let robot = changed["robot"]
                .as_u64()
                .and_then(|robot| self.recorded_scores.get_mut(robot as usize));
            *robot.context("a score is for no robot")? = changed.clone();
        }
        let scores: Value =
            self.ids().map(|id| records::columns(id.index(), &world.score(id))).collect();
        compare::fields(&json!({ "scores": self.recorded_scores }), &json!({ "scores": scores }))
    }

    fn end_round(&mut self, record: &Value) -> Result<()> {
        for id in self.ids() {
            self.totals[id.index()] += self.world.score(id);
        }
        let ours = json!({
            "decided_turn": self.world.is_decided().then(|| self.world.tick()),
            "totals": self.totals.iter().map(records::figures).collect::<Value>(),
        });
        compare::fields(record, &ours)
    }

    fn end_battle(&self, record: &Value) -> Result<()> {
        let robots_of = |side| -> Vec<_> {
            (0..self.members.len())
                .filter(|&robot| self.members[robot].side == SideId(side))
                .collect()
        };
        let sides: Vec<_> = (0..).map(robots_of).take_while(|robots| !robots.is_empty()).collect();
        let score =
            |robots: &Vec<usize>| robots.iter().map(|&robot| self.totals[robot]).sum::<Score>();
        let ours = json!({
            "results": sides.iter().map(|robots| records::result(robots, &score(robots))).collect::<Value>(),
            "ranking": Score::ranking(sides.iter().map(score)),
        });
        compare::fields(record, &ours).context("end of the battle")
    }
}
