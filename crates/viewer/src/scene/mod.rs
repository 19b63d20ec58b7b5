//! What a moment of a battle looks like, as shapes.

mod cast;
mod effects;
mod ground;
mod insight;
mod moment;
mod ordnance;
mod outposts;
mod sketch;
mod skies;
mod skyline;
mod tanks;
mod titles;

use tankard_rules::{BattleInfo, Mode, TankId};

pub(crate) use self::cast::Cast;
pub use self::insight::ShotView;
pub use self::moment::Moment;
use self::sketch::Pose;
pub use self::sketch::{Lens, Sketch};
#[cfg(feature = "window")]
pub(crate) use self::skies::interceptor;
pub(crate) use self::skyline::backdrop;
pub(crate) use self::titles::{SCORE_BAR_HEIGHT, score_bar};

/// What the watcher has asked to see besides the battle itself.
#[derive(Clone, Debug, Default)]
pub struct Focus {
    /// A tank, to show with its radar's whole reach, what that told it, and its drawings.
    pub tank: Option<TankId>,
    /// Whether to show every bot's drawings.
    pub all_drawings: bool,
    /// A shot to explain.
    pub shot: Option<ShotView>,
}

impl Focus {
    /// What to start with. A fight over outposts shows the drawings, which hold its roles and paths.
    pub fn usual(info: &BattleInfo) -> Self {
        Self { all_drawings: matches!(info.arena.mode, Mode::Outposts(_)), ..Self::default() }
    }

    /// Whether a tank's drawings are shown.
    fn shows_drawings_of(&self, tank: TankId) -> bool {
        self.all_drawings || self.tank == Some(tank)
    }
}

/// One picture of a battle.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    /// Who is in it.
    pub cast: &'a Cast,
    /// When it is.
    pub moment: &'a Moment,
    /// What is picked out.
    pub focus: &'a Focus,
}

impl Scene<'_> {
    /// Draws it, from the ground up.
    pub(crate) fn draw(self, sketch: &mut Sketch) {
        match self.cast.info.arena.defence() {
            Some(rules) => skies::draw(self, rules, sketch),
            None => self.draw_battlefield(sketch),
        }
        titles::draw(self, sketch);
    }

    fn draw_battlefield(self, sketch: &mut Sketch) {
        let arena = &self.cast.info.arena;
        ground::floor(arena.field, sketch);
        sketch.within(arena.field.bounds(), |sketch| {
            tanks::traces(self, sketch);
            tanks::radar_beams(self, sketch);
            ground::obstacles(&arena.obstacles, sketch);
            outposts::draw(self, sketch);
            ordnance::pickups(self, sketch);
            ordnance::bullets(self, sketch);
        });
        tanks::bodies(self, sketch);
        ordnance::missiles(self, sketch);
        effects::draw(self, sketch);
        sketch.within(arena.field.bounds(), |sketch| insight::draw(self, sketch));
        tanks::labels(self, sketch);
    }
}
