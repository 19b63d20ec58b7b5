//! The cost of a tank for a tick, as crowds and maps grow.

use anyhow::Result;
use tankard_engine::Detail;
use tankard_rules::geometry::{Circle, Rect};
use tankard_rules::{Arena, Obstacle, Random};

use super::stopwatch::time;
use crate::scene;

/// The ground for each tank, as in the ten-tank melee.
const AREA_PER_TANK: f64 = 100_000.0;
/// The part of the field that obstacles cover, however many they are.
const COVER: f64 = 0.05;

pub(super) fn run() -> Result<()> {
    println!("{:<34}{:>14}{:>10}{:>8}  hash", "Scaling", "ns/tank/tick", "", "growth");
    series(&[(10, 0, 600), (100, 0, 40), (1000, 0, 4)])?;
    series(&[(100, 10, 10), (100, 1000, 10)])
}

/// Each step has its tanks, obstacles and rounds.
fn series(steps: &[(usize, usize, u32)]) -> Result<()> {
    let mut smaller = None;
    for &(tanks, obstacles, rounds) in steps {
        let bots = vec![scene::MELEE; tanks / 10].join(" ");
        let battle = scene::battle(&bots, arena(tanks, obstacles), rounds)?;
        let (mut run, mut tank_ticks) = (battle.start(Detail::default()), 0);
        while let Some(frame) = run.next_frame() {
            tank_ticks += frame.tanks.iter().filter(|tank| tank.alive).count();
        }
        let (seconds, outcome) = time(|| Ok(battle.play()))?;
        let cost = 1e9 * seconds / tank_ticks as f64;
        let growth = smaller
            .replace(cost)
            .map_or(String::new(), |smaller| format!("{:.2}x", cost / smaller));
        let name = format!("{tanks} tanks, {obstacles} obstacles");
        println!("{name:<34}{cost:>14.0}{growth:>18}  {}", outcome.hash);
    }
    Ok(())
}

fn arena(tanks: usize, obstacles: usize) -> Arena {
    let area = tanks as f64 * AREA_PER_TANK;
    let mut arena = Arena::open(area.sqrt().round(), area.sqrt().round());
    let radius = (area * COVER / obstacles as f64).sqrt() / 2.0;
    let mut random = Random::new(1);
    for index in 0..obstacles {
        let centre = random.point(arena.field.bounds().grown(-radius));
        arena.obstacles.push(match index % 2 {
            0 => Obstacle::Circle(Circle { centre, radius }),
            _ => Obstacle::Rect(Rect::around(centre, radius)),
        });
    }
    arena
}
