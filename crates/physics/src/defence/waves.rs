//! The plan of an attack. It follows from the seed alone, so every contestant meets the same.

use tankard_geometry::Vec2;
use tankard_rules::defence::{DefenceRules, ThreatId, ThreatKind};
use tankard_rules::{Field, Random};

/// The calm before a wave's first threat and after its last.
const LULL_TICKS: u32 = 20;
/// A wave's warheads and bombers all appear within this time.
const RAID_TICKS: u32 = 300;
/// With each wave after the first, this many more of the warheads split, up to a half.
const SPLITTING_GROWTH: f64 = 0.08;
/// How many warheads one that splits adds to itself.
const SPLINTERS: usize = 2;
const BOMBS_PER_BOMBER: usize = 3;
/// A bomb's speed, as a part of its bomber's.
const BOMB_PACE: f64 = 0.6;

/// The whole flight of one threat, unless it is shot down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Course {
    /// Which threat it is.
    pub id: ThreatId,
    /// What it is.
    pub kind: ThreatKind,
    /// Where it appears.
    pub origin: Vec2,
    /// Its step in each tick.
    pub velocity: Vec2,
    /// The tick of the wave in which it appears.
    pub starts: u32,
    /// The tick of the wave in which it lands, or leaves the field.
    pub ends: u32,
    /// The base that it falls on.
    pub base: Option<usize>,
    /// The threat that releases it, and that has to be in the air to do so.
    pub carrier: Option<ThreatId>,
}

impl Course {
    /// Where it is in this tick of the wave.
    #[inline]
    pub fn at(&self, tick: u32) -> Vec2 {
        self.origin + self.velocity * (f64::from(tick) - f64::from(self.starts))
    }

    /// The tick by which it has flown this part of its way.
    fn tick_at(&self, part: f64) -> u32 {
        self.starts + (f64::from(self.ends - self.starts) * part).ceil() as u32
    }
}

/// One wave of an attack.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wave {
    /// Its place in the round, from 1.
    pub number: u32,
    /// Its threats, in the order of their appearance and of their ids.
    pub courses: Vec<Course>,
    /// How long it lasts, whatever is shot down.
    pub ticks: u32,
}

impl Wave {
    /// Plans the wave with this number. Its threats take the ids from `first_id` on.
    pub fn plan(rules: &DefenceRules, field: Field, number: u32, first_id: u32, seed: u64) -> Self {
        let (waves, earlier) = (rules.waves, number - 1);
        let mut planner = Planner {
            rules,
            field,
            speed: waves.speed + waves.more_speed * f64::from(earlier),
            random: Random::new(seed),
            courses: Vec::new(),
        };
        for _ in 0..waves.warheads + waves.more_warheads * earlier {
            planner.warhead((SPLITTING_GROWTH * f64::from(earlier)).min(0.5));
        }
        for _ in 0..number / 2 {
            planner.bomber();
        }
        let mut courses = planner.courses;
        courses.sort_by_key(|course| course.starts);
        let mut ids = vec![ThreatId(0); courses.len()];
        for (course, id) in courses.iter_mut().zip(first_id..) {
            // A carrier appears before what it carries, so it has its lasting id by now.
            ids[course.id.index()] = ThreatId(id);
            course.id = ThreatId(id);
            course.carrier = course.carrier.map(|carrier| ids[carrier.index()]);
        }
        let last = courses.iter().map(|course| course.ends).max().unwrap_or(0);
        Self { number, courses, ticks: last + LULL_TICKS }
    }
}

struct Planner<'a> {
    rules: &'a DefenceRules,
    field: Field,
    speed: f64,
    random: Random,
    /// Here a threat's id is its place.
    courses: Vec<Course>,
}

impl Planner<'_> {
    fn warhead(&mut self, splitting: f64) {
        let origin = Vec2::new(self.random.range(0.0..self.field.width), self.field.height);
        let (starts, speed) = self.entrance();
        let whole = self.fall(ThreatKind::Warhead, origin, starts, speed, None);
        if self.random.chance(splitting) {
            let tick = whole.tick_at(self.random.range(0.2..0.5));
            for _ in 0..SPLINTERS {
                self.fall(ThreatKind::Warhead, whole.at(tick), tick, speed, Some(whole.id));
            }
        }
    }

    fn bomber(&mut self) {
        let Field { width, height } = self.field;
        let height = height * self.random.range(0.3..0.45);
        let [from, to] = if self.random.chance(0.5) { [0.0, width] } else { [width, 0.0] };
        let (starts, speed) = self.entrance();
        let way = [from, to].map(|x| Vec2::new(x, height));
        let bomber = self.add(ThreatKind::Bomber, way, starts, speed, None, None);
        for _ in 0..BOMBS_PER_BOMBER {
            let tick = bomber.tick_at(self.random.range(0.05..0.6));
            self.fall(ThreatKind::Bomb, bomber.at(tick), tick, speed * BOMB_PACE, Some(bomber.id));
        }
    }

    /// When a threat enters the field, and how fast.
    fn entrance(&mut self) -> (u32, f64) {
        (LULL_TICKS + self.random.below(RAID_TICKS), self.speed * self.random.range(0.8..1.2))
    }

    fn fall(
        &mut self,
        kind: ThreatKind,
        origin: Vec2,
        starts: u32,
        speed: f64,
        carrier: Option<ThreatId>,
    ) -> Course {
        let base = self.random.below(self.rules.bases) as usize;
        let way = [origin, self.rules.base(base, self.field)];
        self.add(kind, way, starts, speed, Some(base), carrier)
    }

    fn add(
        &mut self,
        kind: ThreatKind,
        [origin, end]: [Vec2; 2],
        starts: u32,
        speed: f64,
        base: Option<usize>,
        carrier: Option<ThreatId>,
    ) -> Course {
        let ticks = (origin.distance(end) / speed).ceil().max(1.0);
        let id = ThreatId::from_index(self.courses.len());
        let (velocity, ends) = ((end - origin) / ticks, starts + ticks as u32);
        let course = Course { id, kind, origin, velocity, starts, ends, base, carrier };
        self.courses.push(course);
        course
    }
}
