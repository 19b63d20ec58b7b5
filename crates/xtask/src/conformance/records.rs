//! Translates between our data and the records of a trace; `robocode/README.md` has the format.

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use tankard_rules::geometry::Angle;
use tankard_rules::{Bullet, Commands, Event, Score, TankState};

pub(super) fn read_number(value: &Value) -> Result<f64> {
    match value.as_str() {
        Some("inf") => Ok(f64::INFINITY),
        Some("-inf") => Ok(f64::NEG_INFINITY),
        _ => value.as_f64().with_context(|| format!("{value} is not a number")),
    }
}

pub(super) fn read_commands(calls: &Value) -> Result<Commands> {
    let mut commands = Commands::default();
    for (call, value) in calls.as_object().into_iter().flatten() {
        let number = || read_number(value);
        let angle = || number().map(Angle::radians);
        let flag = || value.as_bool().with_context(|| format!("`{call}` takes true or false"));
        match call.as_str() {
            "ahead" => commands.ahead(number()?),
            "turn" => commands.turn_right(angle()?),
            "turn_gun" => commands.turn_gun(angle()?),
            "turn_radar" => commands.turn_radar(angle()?),
            "max_velocity" => commands.max_velocity(number()?),
            "max_turn_rate" => commands.max_turn_rate(angle()?),
            "adjust_gun_for_body" => commands.adjust_gun_for_body(flag()?),
            "adjust_radar_for_body" => commands.adjust_radar_for_body(flag()?),
            "adjust_radar_for_gun" => commands.adjust_radar_for_gun(flag()?),
            "fire" => commands.fire(number()?),
            "scan" if flag()? => commands.scan(),
            "scan" => continue,
            _ => bail!("unknown command `{call}`"),
        };
    }
    Ok(commands)
}

fn number(value: f64) -> Value {
    if value.is_finite() { value.into() } else { value.to_string().into() }
}

pub(super) fn state(tank: &TankState) -> Value {
    json!({
        "alive": tank.alive,
        "x": tank.position.x,
        "y": tank.position.y,
        "heading": tank.heading,
        "velocity": tank.velocity,
        "gun_heading": tank.gun,
        "radar_heading": tank.radar,
        "gun_heat": tank.gun_heat,
        "energy": tank.energy,
        "distance_remaining": number(tank.distance_remaining),
        "turn_remaining": number(tank.turn_remaining.to_radians()),
        "gun_turn_remaining": number(tank.gun_turn_remaining.to_radians()),
        "radar_turn_remaining": number(tank.radar_turn_remaining.to_radians()),
    })
}

pub(super) fn bullet(Bullet { id, owner, power, heading, position }: Bullet) -> Value {
    json!({ "id": id, "owner": owner, "power": power, "heading": heading, "x": position.x, "y": position.y })
}

/// The recorder leaves out the end of the round.
pub(super) fn event(event: &Event) -> Option<Value> {
    Some(match *event {
        Event::RoundEnded => return None,
        Event::Win => json!({ "kind": "win" }),
        Event::Death => json!({ "kind": "death" }),
        Event::TankDied { tank } => json!({ "kind": "robot_death", "robot": tank }),
        Event::HitWall { bearing } => json!({ "kind": "hit_wall", "bearing": bearing }),
        Event::BulletMissed { bullet: own } => {
            json!({ "kind": "bullet_missed", "bullet": bullet(own) })
        }
        Event::BulletHitBullet { bullet: own, other } => {
            json!({ "kind": "bullet_hit_bullet", "bullet": bullet(own), "other": bullet(other) })
        }
        Event::BulletHit { tank, energy, bullet: own } => {
            json!({ "kind": "bullet_hit", "robot": tank, "energy": energy, "bullet": bullet(own) })
        }
        Event::HitByBullet { bearing, bullet: other } => {
            json!({ "kind": "hit_by_bullet", "bearing": bearing, "bullet": bullet(other) })
        }
        Event::HitTank { tank, energy, bearing, at_fault } => {
            json!({ "kind": "hit_robot", "robot": tank, "energy": energy, "bearing": bearing, "at_fault": at_fault })
        }
        Event::Scanned(scan) => json!({
            "kind": "scanned_robot",
            "robot": scan.tank,
            "energy": scan.energy,
            "heading": scan.heading,
            "velocity": scan.velocity,
            "bearing": scan.bearing,
            "distance": scan.distance,
        }),
        beyond_classic => json!(beyond_classic),
    })
}

fn points(score: &Score) -> [(&'static str, f64); 6] {
    [
        ("survival", score.survival),
        ("last_survivor_bonus", score.last_survivor_bonus),
        ("bullet_damage", score.bullet_damage),
        ("bullet_bonus", score.bullet_bonus),
        ("ram_damage", score.ram_damage),
        ("ram_bonus", score.ram_bonus),
    ]
}

/// A tank's points in a round, as `scores` lists them.
pub(super) fn columns(robot: usize, score: &Score) -> Value {
    points(score).into_iter().chain([("robot", robot as f64)]).collect()
}

pub(super) fn figures(score: &Score) -> Value {
    let places = [("firsts", score.firsts), ("seconds", score.seconds), ("thirds", score.thirds)];
    let places = places.map(|(name, count)| (name, f64::from(count)));
    points(score).into_iter().chain(places).chain([("total", score.total())]).collect()
}

pub(super) fn result(robots: &[usize], score: &Score) -> Value {
    let shown = std::iter::once(score.total()).chain(points(score).map(|(_, points)| points));
    let mut result = figures(score);
    result["robots"] = robots.into();
    result["shown"] = shown.map(Score::shown).collect();
    result
}
