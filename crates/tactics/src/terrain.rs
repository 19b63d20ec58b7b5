use tankard_bot::prelude::*;
use tankard_bot::rules::{Arena, Obstacle, Solids};

use crate::Sense;

/// How far ahead a driver looks. A tank at top speed turns on a circle of radius 115.
const FEELER: f64 = 130.0;
/// The gap that smoothing leaves between a tank and whatever it passes.
const CLEARANCE: f64 = 6.0;
/// Where the way ahead is tested for obstacles. No gap is wide enough to hide one.
const PROBES: [f64; 4] = [20.0, 45.0, 70.0, 95.0];
/// How many headings are tried to get round an obstacle.
const DETOURS: u32 = 24;

/// The walls and obstacles of an arena, and how to keep off them.
///
/// ```
/// # use tankard_bot::{prelude::*, rules::Arena};
/// # use tankard_tactics::{Sense, Terrain};
/// let terrain = Terrain::new(&Arena::default());
/// // Driving north at the north wall, a clockwise tank bends east to run along it.
/// let way = terrain.smooth(Vec2::new(400.0, 576.0), Vec2::Y, Sense::Clockwise);
/// assert_eq!(way, Vec2::X);
/// ```
#[derive(Clone, Debug)]
pub struct Terrain {
    field: Field,
    solids: Solids,
}

impl Terrain {
    /// The terrain of `arena`.
    pub fn new(arena: &Arena) -> Self {
        Self { field: arena.field, solids: Solids::new(arena) }
    }

    /// The size of the ground.
    #[inline]
    pub fn field(&self) -> Field {
        self.field
    }

    /// Whether a tank can stand at `position`.
    #[inline]
    pub fn has_room_at(&self, position: Vec2) -> bool {
        self.field.room().contains(position) && !self.is_solid_at(position)
    }

    /// Whether an obstacle leaves no room for a tank at `position`.
    #[inline]
    pub fn is_solid_at(&self, position: Vec2) -> bool {
        !self.solids.is_empty() && self.solids.blocking(position).is_some()
    }

    /// The obstacles whose bounds meet `area`. One may come more than once.
    pub fn solids_near(&self, area: Rect) -> impl Iterator<Item = Obstacle> {
        self.solids.around(area).filter(move |solid| solid.bounds().meets(area))
    }

    /// Whether a tank at `position` is where a crash would have left it.
    pub(crate) fn touches(&self, position: Vec2) -> bool {
        let body = Rect::around(position, tank::HALF_SIZE + tank::MAX_SPEED);
        !self.field.room().grown(-1e-6).contains(position) || self.is_solid_in(body)
    }

    fn is_solid_in(&self, area: Rect) -> bool {
        self.solids.around(area).any(|solid| solid.overlaps(area))
    }

    /// Whether no obstacle would stop a bullet between the two points.
    pub fn is_open(&self, from: Vec2, to: Vec2) -> bool {
        !self.solids.hides(from, to)
    }

    /// Wall smoothing: bends `way`, a unit vector, in the given sense until a tank at `position`
    /// can follow it past walls and obstacles.
    #[inline]
    pub fn smooth(&self, position: Vec2, way: Vec2, sense: Sense) -> Vec2 {
        let way = self.along_walls(position, way, sense);
        if self.solids.is_empty() { way } else { self.round_solids(position, way, sense) }
    }

    #[inline]
    fn along_walls(&self, position: Vec2, mut way: Vec2, sense: Sense) -> Vec2 {
        let room = self.field.room().grown(-CLEARANCE);
        let (above, below) = (room.max - position, position - room.min);
        // In a corner, bending away from one wall can lead into the next.
        for _ in 0..2 {
            let reach = way * FEELER;
            if room.contains(position + reach) {
                break;
            }
            let walls =
                [(Vec2::Y, above.y), (Vec2::X, above.x), (-Vec2::Y, below.y), (-Vec2::X, below.x)];
            for (outward, gap) in walls {
                let most = gap / FEELER;
                if way.dot(outward) > most {
                    let along = -outward.perp() * sense.sign();
                    way = outward * most + along * (1.0 - most * most).sqrt();
                }
            }
        }
        way
    }

    fn round_solids(&self, position: Vec2, way: Vec2, sense: Sense) -> Vec2 {
        let is_clear = |way: &Vec2| {
            PROBES.iter().all(|&distance| {
                let point = position + *way * distance;
                let body = Rect::around(point, tank::HALF_SIZE + CLEARANCE);
                self.field.room().contains(point) && !self.is_solid_in(body)
            })
        };
        if self.solids_near(Rect::around(position, FEELER)).next().is_none() || is_clear(&way) {
            return way;
        }
        let (heading, step) = (Heading::of(way), Angle::FULL_TURN / f64::from(DETOURS));
        let detour = |count| (heading + step * sense.sign() * f64::from(count)).direction();
        (1..DETOURS).map(detour).find(is_clear).unwrap_or(way)
    }

    /// Whether a tank can make the next step of `motion` and then still brake in time.
    pub fn is_safe(&self, mut motion: Motion) -> bool {
        motion.turn();
        loop {
            motion.drive();
            if !self.has_room_at(motion.position) {
                return false;
            } else if motion.velocity == 0.0 {
                return true;
            }
            motion.distance_remaining = 0.0;
        }
    }

    /// Outlines where smoothing keeps a tank's centre.
    pub fn draw(&self, canvas: &mut Canvas) {
        let corners = self.field.room().grown(-CLEARANCE).corners();
        canvas.path(corners.into_iter().cycle().take(5), Colour::GREY.faded(0.4));
    }
}
