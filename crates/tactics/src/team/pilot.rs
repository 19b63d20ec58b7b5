use tankard_bot::geometry::Segment;
use tankard_bot::prelude::*;
use tankard_bot::rules::{Docking, derive_seed};

use super::clearance::{is_drivable, is_roomy};
use super::{Evasion, Intel, Navigator, Report};

/// A traveller under fire stops dodging this near its goal.
const FINAL_APPROACH: f64 = 130.0;
/// A search moves on to another place after this many ticks.
const SEARCH_TICKS: u32 = 120;

/// What a tank means to do in this tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Intent {
    /// Drive to this place, and dodge bullets on the way.
    GoTo(Vec2),
    /// Keep out of harm's way, near a target.
    Evade {
        /// What to stay near and in sight of.
        target: Vec2,
        /// How near.
        range: f64,
    },
    /// Dock here, or stay docked.
    Dock,
    /// Drive about to find enemies. Teammates that search go to the same places.
    #[default]
    Search,
}

/// Carries out an [`Intent`], undocking first if need be.
#[derive(Clone, Debug)]
pub struct Pilot {
    navigator: Navigator,
    evasion: Evasion,
    evading: bool,
    goal: Option<Vec2>,
}

impl Pilot {
    /// Declares the parameters of [`Evasion`].
    pub fn new(setup: &mut Setup) -> Self {
        Self {
            navigator: Navigator::new(setup),
            evasion: Evasion::new(setup),
            evading: false,
            goal: None,
        }
    }

    /// Gives the body its orders, and returns what to tell teammates. Call it every tick.
    pub fn drive(
        &mut self,
        obs: &Observation,
        cmd: &mut Commands,
        intel: &Intel,
        intent: Intent,
    ) -> Report {
        (self.evading, self.goal) = (false, None);
        match intent {
            Intent::Dock => self.navigator.stop(obs, cmd.dock()),
            _ if obs.me.docking != Docking::Free => self.navigator.stop(obs, cmd.undock()),
            Intent::GoTo(goal) => self.travel(obs, cmd, intel, goal),
            Intent::Search => self.travel(obs, cmd, intel, place_to_search(obs, intel)),
            Intent::Evade { target, range } => self.evade(obs, cmd, intel, target, range),
        }
        Report { course: self.navigator.course(), docking: obs.me.docking }
    }

    /// Draws the planned path, with the goal or the scores of the headings.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.navigator.draw(canvas);
        if let Some(goal) = self.goal {
            canvas.circle(goal, 6.0, Colour::GREEN);
        }
        if self.evading {
            self.evasion.draw(canvas);
        }
    }

    fn travel(&mut self, obs: &Observation, cmd: &mut Commands, intel: &Intel, goal: Vec2) {
        self.goal = Some(goal);
        let position = obs.me.position;
        let onward = position.move_towards(goal, 2.0 * FINAL_APPROACH);
        if intel.is_under_fire()
            && position.distance(goal) > FINAL_APPROACH
            && is_drivable(intel.terrain(), Segment::new(position, onward))
        {
            self.evade(obs, cmd, intel, onward, 0.0);
        } else {
            self.navigator.go_to(obs, cmd, goal, intel.traffic());
        }
    }

    fn evade(
        &mut self,
        obs: &Observation,
        cmd: &mut Commands,
        intel: &Intel,
        target: Vec2,
        range: f64,
    ) {
        self.evading = true;
        let heading = self.evasion.heading(obs, intel, target, range);
        self.navigator.dash(obs, cmd, heading, intel.traffic());
    }
}

/// A place that follows from the round and the tick alone, so that a team needs no word to agree.
fn place_to_search(obs: &Observation, intel: &Intel) -> Vec2 {
    let span = obs.field.room().size().max_element() / tank::MAX_SPEED;
    let period = SEARCH_TICKS.max(span as u32 / 2);
    let mut random = Random::new(derive_seed(obs.round.into(), (obs.tick / period).into()));
    let mut places = std::iter::repeat_with(|| random.point(obs.field.room())).take(100);
    places.find(|&place| is_roomy(intel.terrain(), place)).unwrap_or(obs.field.centre())
}
