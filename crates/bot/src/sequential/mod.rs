//! A bot written as steps: drive, then turn, then fire.
//!
//! Implement [`Steps`], and name the bot with a type alias for [`Sequential`]. Each step is
//! awaited, and takes at least one tick. There are no threads and no runtime: the bot's one future
//! is polled once a tick.
//!
//! ```
//! use tankard_bot::prelude::*;
//! use tankard_bot::sequential::*;
//!
//! pub type MyBot = Sequential<Seesaw>;
//!
//! pub struct Seesaw {
//!     power: f64,
//! }
//!
//! impl Steps for Seesaw {
//!     fn new(setup: &mut Setup) -> Self {
//!         Self { power: setup.param("power", 1.0, 0.1..=3.0) }
//!     }
//!
//!     async fn run(&mut self, tank: &Tank) {
//!         let drive = async {
//!             loop {
//!                 tank.ahead(100.0).await;
//!                 tank.turn_gun(Angle::degrees(360.0)).await;
//!                 tank.back(100.0).await;
//!             }
//!         };
//!         let shoot = tank.on_scan(async |_enemy| {
//!             tank.fire(self.power).await;
//!         });
//!         join(drive, shoot).await;
//!     }
//! }
//! # let mut bot = MyBot::new(&mut Setup::new(&Default::default()));
//! # let mut cmd = Commands::default();
//! # bot.tick(&Observation::default(), &mut cmd);
//! # assert_eq!(cmd.ahead, Some(100.0));
//! ```

mod moves;
mod tank;
mod together;

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

pub use tank::Tank;
use tankard_rules::{Canvas, Commands, Observation};
pub use together::{Winner, join, race};

use crate::{Bot, Setup};

/// What a sequential bot does in a round.
pub trait Steps: 'static {
    /// Builds the bot and declares its parameters, once a battle, like [`Bot::new`].
    fn new(setup: &mut Setup) -> Self;

    /// The steps, as an `async fn`. They start from the top in each round and after a respawn,
    /// while the fields of `self` last the battle. If they end, the tank gets no more orders.
    ///
    /// Every loop must await a step, or the tick never ends.
    fn run(&mut self, tank: &Tank) -> impl Future<Output = ()>;
}

/// The [`Bot`] that follows the steps of `S`.
pub struct Sequential<S> {
    /// Lent to `running` for as long as that lasts.
    steps: Rc<RefCell<S>>,
    tank: Rc<Tank>,
    running: Option<Pin<Box<dyn Future<Output = ()>>>>,
}

impl<S: Steps> Bot for Sequential<S> {
    fn new(setup: &mut Setup) -> Self {
        Self { steps: Rc::new(S::new(setup).into()), tank: Tank::new().into(), running: None }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        if obs.is_start() {
            self.tank = Tank::new().into();
            self.running = Some(Box::pin(follow(self.steps.clone(), self.tank.clone())));
        }
        let Some(running) = &mut self.running else { return };
        let _turn = self.tank.begin_tick(obs, cmd);
        if running.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready() {
            self.running = None;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.tank.paint(canvas);
    }
}

#[expect(clippy::await_holding_refcell_ref, reason = "each run is dropped before the next starts")]
async fn follow<S: Steps>(steps: Rc<RefCell<S>>, tank: Rc<Tank>) {
    steps.borrow_mut().run(&tank).await;
}
