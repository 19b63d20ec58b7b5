//! What steps can read, and how they wait.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::future::poll_fn;
use std::mem;
use std::rc::Rc;
use std::task::Poll;

use tankard_rules::{Canvas, Commands, Observation, Scan, TankState};

use super::moves::Part;

type Drawing = Box<dyn Fn(&mut Canvas)>;

/// The controls of a sequential bot. An `async` method does nothing until it is awaited, and then
/// takes at least one tick; the others take no time.
pub struct Tank {
    observation: RefCell<Rc<Observation>>,
    commands: RefCell<Commands>,
    /// How many orders each [`Part`] has had, by which a step knows that its own was replaced.
    pub(super) orders: [Cell<u64>; Part::ALL.len()],
    drawing: RefCell<Option<Drawing>>,
}

impl Tank {
    /// The tank as it is now.
    #[inline]
    pub fn me(&self) -> TankState {
        self.observation.borrow().me
    }

    /// All that the bot is told in this tick. It is a snapshot: ask again after a step.
    #[inline]
    pub fn obs(&self) -> Rc<Observation> {
        self.observation.borrow().clone()
    }

    /// Gives any orders, as [`Bot::tick`](crate::Bot::tick) does, without waiting for them.
    ///
    /// ```
    /// # use tankard_bot::{prelude::*, sequential::*};
    /// async fn creep(tank: &Tank) {
    ///     tank.order(|_obs, cmd| {
    ///         cmd.max_velocity(2.0).spin_radar();
    ///     });
    ///     tank.ahead(100.0).await;
    /// }
    /// ```
    ///
    /// # Panics
    /// If `give` calls `order` or [`log`](Self::log). It has `cmd` for that.
    pub fn order<T>(&self, give: impl FnOnce(&Observation, &mut Commands) -> T) -> T {
        let mut cmd = self.commands.try_borrow_mut().expect("inside `order`, use `cmd`");
        let before = Part::ALL.map(|part| part.ordered(&cmd));
        let output = give(&self.observation.borrow(), &mut cmd);
        for ((part, before), count) in Part::ALL.into_iter().zip(before).zip(&self.orders) {
            count.set(count.get() + u64::from(part.ordered(&cmd) != before));
        }
        output
    }

    /// Writes a line to the bot's log; see [`Commands::log`].
    pub fn log(&self, line: impl Display) {
        self.order(|_, cmd| _ = cmd.log(line));
    }

    /// Shows a drawing until the next replaces it, or the round ends. `drawing` is called only
    /// while the battle is recorded or watched.
    ///
    /// ```
    /// # use tankard_bot::{prelude::*, sequential::*};
    /// async fn visit(tank: &Tank, goal: Vec2) {
    ///     tank.draw(move |canvas| canvas.circle(goal, 10.0, Colour::GREEN));
    ///     tank.go_to(goal).await;
    /// }
    /// ```
    pub fn draw(&self, drawing: impl Fn(&mut Canvas) + 'static) {
        self.drawing.replace(Some(Box::new(drawing)));
    }

    /// Waits this many ticks, and at least one. Moves and turns that are under way go on.
    pub async fn wait(&self, ticks: u32) {
        let end = self.now().saturating_add(ticks);
        self.wait_until(|obs| obs.tick >= end).await;
    }

    /// Waits for the next tick in which `condition` holds.
    ///
    /// ```
    /// # use tankard_bot::{prelude::*, sequential::*};
    /// async fn volley(tank: &Tank) {
    ///     for _ in 0..3 {
    ///         tank.wait_until(|obs| obs.me.can_fire()).await;
    ///         tank.fire(1.0).await;
    ///     }
    /// }
    /// ```
    pub async fn wait_until(&self, mut condition: impl FnMut(&Observation) -> bool) {
        self.wait_for(|obs| condition(obs).then_some(())).await;
    }

    /// Waits for the next tick in which `find` finds something, as in
    /// `tank.wait_for(Observation::wall_hit).await`.
    pub async fn wait_for<T>(&self, find: impl FnMut(&Observation) -> Option<T>) -> T {
        self.watch(Some(self.now()), find).await
    }

    /// Waits for the next tick in which the radar sees an enemy, and returns the nearest. The radar
    /// sees nothing while the whole tank keeps still.
    pub async fn next_scan(&self) -> Scan {
        self.wait_for(|obs| obs.nearest_enemy().copied()).await
    }

    /// Calls `hook` with the nearest enemy in each tick that sees one. This never ends, so
    /// [`join`](super::join) it with the other steps. The hook may take steps of its own, and is not
    /// called again until they are done.
    pub async fn on_scan(&self, mut hook: impl AsyncFnMut(Scan)) {
        let mut handled = None;
        loop {
            let enemy = self.watch(handled, |obs| obs.nearest_enemy().copied()).await;
            handled = Some(self.now());
            hook(enemy).await;
        }
    }

    /// Tries `find` once in each tick but `seen`, however often it is polled.
    fn watch<T>(
        &self,
        mut seen: Option<u32>,
        mut find: impl FnMut(&Observation) -> Option<T>,
    ) -> impl Future<Output = T> {
        poll_fn(move |_| {
            let obs = self.observation.borrow();
            let is_new = seen.replace(obs.tick) != Some(obs.tick);
            is_new.then(|| find(&obs)).flatten().map_or(Poll::Pending, Poll::Ready)
        })
    }

    #[inline]
    fn now(&self) -> u32 {
        self.observation.borrow().tick
    }

    pub(super) fn new() -> Self {
        Self {
            observation: RefCell::default(),
            commands: RefCell::default(),
            orders: Default::default(),
            drawing: RefCell::default(),
        }
    }

    /// Copies the observation, and borrows the commands until the result is dropped.
    pub(super) fn begin_tick<'a>(&'a self, obs: &Observation, cmd: &'a mut Commands) -> Loan<'a> {
        let mut shared = self.observation.borrow_mut();
        let own = Rc::make_mut(&mut shared);
        let mut events = mem::take(&mut own.events);
        events.clone_from(&obs.events);
        *own = Observation { events, extras: obs.extras.clone(), ..*obs };
        mem::swap(&mut *self.commands.borrow_mut(), cmd);
        Loan { tank: self, cmd }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas) {
        if let Some(drawing) = &*self.drawing.borrow() {
            drawing(canvas);
        }
    }
}

/// Hands the host's commands back, even after a panic: they hold its buffers and the log.
pub(super) struct Loan<'a> {
    tank: &'a Tank,
    cmd: &'a mut Commands,
}

impl Drop for Loan<'_> {
    #[inline]
    fn drop(&mut self) {
        mem::swap(&mut *self.tank.commands.borrow_mut(), self.cmd);
    }
}
