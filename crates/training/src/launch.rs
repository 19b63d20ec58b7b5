//! Launches, drawn from the arena's waves in balanced sets.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tankard_physics::defence::{Course, Wave};
use tankard_rules::defence::{DefenceRules, SILOS};
use tankard_rules::geometry::Vec2;
use tankard_rules::{Field, Random, derive_seed};

use crate::{Error, perfect};

/// An arena is hopeless if this many draws in a row give no launch of the kind wanted.
const MAX_DRAWS: u32 = 5000;

/// The defence arena that launches take place in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Theatre {
    /// Its size.
    pub field: Field,
    /// Its settings.
    pub rules: DefenceRules,
}

/// One interceptor against one threat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Launch {
    /// Where the interceptor starts.
    pub silo: Vec2,
    /// The threat.
    pub course: Course,
    /// The tick of the wave in which the order is given.
    pub tick: u32,
    /// Whether the threat crosses to the left, as seen from the silo.
    pub left: bool,
    /// Whether it is in the upper half of the field.
    pub high: bool,
    /// The ticks that guidance with perfect knowledge needs to hit it.
    pub par: u32,
    /// How many launches of its kind were drawn before it, and left out because even that missed.
    pub(crate) passed_over: u32,
}

impl Theatre {
    /// Launches that guidance with perfect knowledge can hit. Every four in a row hold one each of
    /// left and right, high and low.
    pub fn launches(&self, count: usize, seed: u64) -> Result<Vec<Launch>, Error> {
        // One of each kind first, so that the error does not depend on the threads.
        let launch = |place: usize| {
            let mut random = Random::new(derive_seed(seed, place as u64));
            self.launch(place & 1 == 0, place & 2 == 0, &mut random)
        };
        let mut launches = (0..count.min(4)).map(launch).collect::<Result<Vec<_>, _>>()?;
        launches.extend((4..count).into_par_iter().map(launch).collect::<Result<Vec<_>, _>>()?);
        Ok(launches)
    }

    fn launch(&self, left: bool, high: bool, random: &mut Random) -> Result<Launch, Error> {
        let mut passed_over = 0;
        for _ in 0..MAX_DRAWS {
            let Some(launch) = self.draw(random) else { continue };
            if (launch.left, launch.high) == (left, high) {
                match perfect::ticks_to_hit(&launch, &self.rules) {
                    Some(par) => return Ok(Launch { par, passed_over, ..launch }),
                    None => passed_over += 1,
                }
            }
        }
        Err(Error::Hopeless(if high { "high" } else { "low" }))
    }

    /// Any threat of any wave, at any point of its flight, from any silo whose seeker reaches it.
    fn draw(&self, random: &mut Random) -> Option<Launch> {
        let Self { field, rules } = self;
        let number = 1 + random.below(rules.waves.count);
        let courses = Wave::plan(rules, *field, number, 0, random.bits()).courses;
        let course = courses[random.below(courses.len() as u32) as usize];
        let tick = course.starts + random.below(course.ends - course.starts);
        let silo = DefenceRules::silos(*field)[random.below(SILOS as u32) as usize];
        let threat = course.at(tick);
        (silo.distance(threat) < rules.seeker.range).then(|| Launch {
            silo,
            course,
            tick,
            left: (threat - silo).perp_dot(course.velocity) > 0.0,
            high: threat.y > field.height / 2.0,
            par: 0,
            passed_over: 0,
        })
    }
}

#[cfg(test)]
mod tests {
    use tankard_targeting::guidance::Proportional;

    use super::*;
    use crate::Sortie;

    /// Or else the exam would leave out hard launches that can be hit.
    #[test]
    fn what_perfect_knowledge_misses_a_good_law_misses_too() {
        let (theatre, mut random) = (Theatre::default(), Random::new(1));
        let rules = &theatre.rules;
        let drawn = std::iter::repeat_with(|| theatre.draw(&mut random)).flatten();
        let left_out = drawn.filter(|launch| perfect::ticks_to_hit(launch, rules).is_none());
        let law = Proportional::new(rules.interceptor.turn_rate, Proportional::GAIN);
        let hits = left_out.take(2000).filter(|launch| Sortie::flown(launch, rules, law).has_hit());
        assert_eq!(hits.count(), 0);
    }
}
