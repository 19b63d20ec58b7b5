//! The way out of a dead end: an A* search over a lattice that is looked at only where needed.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};

use tankard_bot::geometry::Segment;
use tankard_bot::prelude::*;

use super::clearance::Ground;

/// The lattice's spacing. It finds every gap that is at least this much wider than a tank needs.
const SPACING: f64 = 16.0;
/// The most points that one search visits, whatever the size of the map.
const BUDGET: usize = 12_000;
/// Overrating the distance left makes the search much shorter, and the route a little longer.
const GREED: f64 = 1.6;
/// How far ahead a tank looks for a short cut.
const SHORT_CUT: f64 = 160.0;
/// A tank is slow to thread a tight gap, so a route goes this much farther to avoid a step in one.
const SQUEEZE: f64 = 300.0;
/// Clockwise, so that opposite steps are four apart.
const STEPS: [Node; 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// A lattice point, counted from the start of the search.
type Node = (i32, i32);

/// Waypoints to a goal, or to the nearest place to it that the search found.
#[derive(Clone, Debug, Default)]
pub(super) struct Waypoints {
    pub(super) goal: Vec2,
    /// The next one is last.
    pub(super) points: Vec<Vec2>,
    /// How many lattice points the search looked at.
    pub(super) effort: usize,
}

impl Waypoints {
    pub(super) fn find(ground: Ground, start: Vec2, goal: Vec2) -> Self {
        let place = |(x, y): Node| start + Vec2::new(x.into(), y.into()) * SPACING;
        let mut rooms = HashMap::new();
        let mut parents = HashMap::from([((0, 0), None)]);
        // Lengths are never negative, so their bits sort as they do.
        let mut open = BinaryHeap::from([Reverse((0, 0.0_f64.to_bits(), (0, 0)))]);
        let mut nearest = (f64::INFINITY, (0, 0));
        for _ in 0..BUDGET {
            let Some(Reverse((_, driven, node))) = open.pop() else { break };
            let left = place(node).distance(goal);
            if left < nearest.0 {
                nearest = (left, node);
            }
            if left < tank::SIZE {
                break;
            }
            let around = STEPS.map(|(x, y)| (node.0 + x, node.1 + y));
            let roomy = around
                .map(|next| *rooms.entry(next).or_insert_with(|| ground.has_room_at(place(next))));
            let is_squeezed = (0..4).any(|step| !roomy[step] && !roomy[step + 4]);
            let driven = f64::from_bits(driven) + if is_squeezed { SQUEEZE } else { 0.0 };
            for (next, _) in around.into_iter().zip(roomy).filter(|&(_, roomy)| roomy) {
                let Entry::Vacant(entry) = parents.entry(next) else { continue };
                entry.insert(Some(node));
                let driven = driven + place(node).distance(place(next));
                let estimate = driven + GREED * place(next).distance(goal);
                open.push(Reverse((estimate.to_bits(), driven.to_bits(), next)));
            }
        }
        let back = std::iter::successors(Some(nearest.1), |node| parents[node]);
        Self { goal, points: back.map(place).collect(), effort: rooms.len() }
    }

    /// The waypoint to drive at from `position`, or `None` at the end.
    pub(super) fn next(&mut self, ground: Ground, position: Vec2) -> Option<Vec2> {
        while let [.., after, next] = self.points[..] {
            let in_reach = after.distance(position) < SHORT_CUT
                && ground.is_drivable(Segment::new(position, after));
            if !in_reach && next.distance(position) > SPACING / 2.0 {
                return Some(next);
            }
            self.points.pop();
        }
        self.points.pop_if(|last| last.distance(position) < SPACING);
        self.points.last().copied()
    }
}
