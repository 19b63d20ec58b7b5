//! The window in which a battle is watched, from a file or live.

mod chronicle;
mod field;
mod human;
mod keys;
mod live;
mod panels;
mod playback;

use std::time::{Duration, Instant};

use tankard_replay::{Replay, ReplayError};
use tankard_rules::TankId;

use self::chronicle::Chronicle;
use self::field::Viewpoint;
pub use self::human::Human;
pub use self::live::Live;
use self::panels::Panels;
use self::playback::{Extent, Playback};
use crate::scene::{Cast, Focus, Moment};
use crate::window::{Screen, egui};

/// How long a frame may spend on work that can wait, and on work that the picture is waiting for.
const SPARE_TIME: Duration = Duration::from_millis(4);
const URGENT_TIME: Duration = Duration::from_millis(40);

/// Where a battle's frames come from.
pub enum Source {
    /// A recording.
    File(Box<Replay>),
    /// A battle that is played as it is watched.
    Live(Box<Live>),
}

impl Source {
    fn replay(&mut self) -> Result<&mut Replay, ReplayError> {
        match self {
            Self::File(replay) => Ok(replay),
            Self::Live(live) => live.replay(),
        }
    }

    fn live(&mut self) -> Option<&mut Live> {
        match self {
            Self::File(_) => None,
            Self::Live(live) => Some(live),
        }
    }

    fn human(&self) -> Option<&Human> {
        match self {
            Self::File(_) => None,
            Self::Live(live) => live.human(),
        }
    }

    /// How much there is of a round, after playing a live battle toward `tick` of it.
    fn extent(&mut self, round: u32, tick: u32, deadline: Instant) -> Result<Extent, ReplayError> {
        match self {
            Self::File(replay) => Ok(Extent {
                rounds: replay.rounds(),
                last: Some(replay.last_tick(round)?),
                whole: true,
            }),
            Self::Live(live) => live.extent(round, tick, deadline),
        }
    }
}

/// A place in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// The round, from 1.
    pub round: u32,
    /// The tick, from 0.
    pub tick: u32,
    /// Whether time stands still.
    pub paused: bool,
}

/// The state of the window. Hand it to [`window::show`](crate::window::show).
pub struct Watcher {
    source: Source,
    cast: Cast,
    playback: Playback,
    moment: Moment,
    /// The battle has been started over, so the moment's ticks are those of another.
    stale: bool,
    chronicle: Chronicle,
    focus: Focus,
    viewpoint: Viewpoint,
    panels: Panels,
    last_frame: Instant,
    failure: Option<ReplayError>,
}

impl Watcher {
    /// Ready to show `source` from `start`.
    pub fn new(mut source: Source, start: Bookmark) -> Result<Self, ReplayError> {
        let extent = source.extent(start.round, start.tick, Instant::now())?;
        let replay = source.replay()?;
        replay.frame(start.round, start.tick)?;
        let (cast, moment) =
            (Cast::new(replay.info()), Moment::at(replay, start.round, start.tick.into())?);
        let mut watcher = Self {
            playback: Playback::new(start, extent),
            chronicle: Chronicle::new(start.round),
            panels: Panels::default(),
            stale: false,
            focus: Focus::usual(&cast.info),
            viewpoint: Viewpoint::default(),
            last_frame: Instant::now(),
            failure: None,
            source,
            cast,
            moment,
        };
        if watcher.source.human().is_some() && watcher.cast.info.arena.defence().is_some() {
            field::toggle_following(&mut watcher);
        }
        Ok(watcher)
    }

    /// Where it has got to.
    pub fn bookmark(&self) -> Bookmark {
        let frame = self.moment.frame();
        Bookmark { round: frame.round, tick: frame.tick, paused: self.playback.paused }
    }

    /// The tank that is selected.
    pub fn selected(&self) -> Option<TankId> {
        self.focus.tank
    }

    /// Gives the source back, or the error that closed the window.
    pub fn finish(self) -> Result<Source, ReplayError> {
        self.failure.map_or(Ok(self.source), Err)
    }

    /// Lets time pass and reads what that takes. Returns whether there is more to do.
    fn advance(&mut self, elapsed: Duration) -> Result<bool, ReplayError> {
        let playback = &mut self.playback;
        playback.pass(elapsed);
        let time = if playback.is_waiting() { URGENT_TIME } else { SPARE_TIME };
        let extent =
            self.source.extent(playback.round, playback.tick_needed(), Instant::now() + time)?;
        playback.fit(extent);
        if playback.is_waiting() {
            return Ok(true);
        }

        let replay = self.source.replay()?;
        if self.stale || self.chronicle.round != playback.round {
            self.chronicle = Chronicle::new(playback.round);
            self.focus.shot = None;
        }
        if std::mem::take(&mut self.stale) {
            self.moment = Moment::at(replay, playback.round, playback.time)?;
        }
        self.moment.go_to(replay, playback.round, playback.time)?;
        let reading = self.chronicle.read_on(replay, &self.cast, Instant::now() + SPARE_TIME)?;
        let playing = !playback.paused || (!extent.whole && self.source.human().is_none());
        let trying =
            self.source.live().is_some_and(|live| live.try_on(Instant::now() + SPARE_TIME));
        Ok(reading || playing || trying)
    }

    fn frame(&mut self, ctx: &egui::Context) -> Result<bool, ReplayError> {
        let open = keys::handle(self, ctx);
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        let busy = self.advance(elapsed)?;
        let settled = self.playback.clone();
        panels::show(self, ctx);
        field::show(self, ctx)?;
        if busy || self.stale || self.playback != settled {
            ctx.request_repaint();
        }
        Ok(open && self.failure.is_none())
    }

    /// Selects a tank, or none.
    fn select(&mut self, tank: Option<TankId>) {
        self.focus.tank = tank;
        self.panels.tab = if tank.is_some() { panels::Tab::Tank } else { panels::Tab::Events };
    }
}

impl Screen for Watcher {
    fn show(&mut self, ctx: &egui::Context) -> bool {
        self.frame(ctx).unwrap_or_else(|failure| {
            self.failure = Some(failure);
            false
        })
    }
}
