//! Plays battles on many threads, and hands back their outcomes in order.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use tankard_engine::Battle;
use tankard_rules::Outcome;

use crate::Estimate;

/// How far each thread may get ahead of a slow battle. It is what keeps memory flat.
const LOOKAHEAD: usize = 128;
/// As much as a main thread has, so that a bot that works in one battle works in many.
const STACK_BYTES: usize = 8 << 20;
const STOP_CHECK: Duration = Duration::from_millis(50);

/// What a [`Runner`] tells its listener.
#[derive(Clone, Copy)]
pub enum Progress<'a> {
    /// A part of the work begins.
    Stage {
        /// What is being done, such as `confirming`.
        name: &'static str,
        /// The most battles that it takes.
        battles: u64,
    },
    /// A battle has ended.
    Played,
    /// The difference that a comparison has found so far.
    Difference(Estimate),
    /// A generation of a search was played.
    Generation(&'a crate::Generation),
    /// This battle has kept the others waiting for [`Runner::patience`]: a bot may be hung.
    Stalled(&'a Battle),
}

/// Plays battles on several threads. Its settings change how fast results come, never what they are.
pub struct Runner {
    /// How many battles are played at once.
    pub jobs: NonZeroUsize,
    /// Set this, from any thread, to end the work early with what there is.
    pub stop: Arc<AtomicBool>,
    /// How long to wait for one battle before saying so.
    pub patience: Duration,
    /// Told of all progress, on the calling thread.
    pub listener: Box<dyn Fn(Progress)>,
}

/// A runner that uses every core and tells nobody.
impl Default for Runner {
    fn default() -> Self {
        Self {
            jobs: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            stop: Arc::default(),
            patience: Duration::from_secs(20),
            listener: Box::new(|_| ()),
        }
    }
}

type Ticket = (u64, Arc<Battle>);
type Played = (u64, thread::Result<Outcome>);

impl Runner {
    /// Whether it was asked to stop.
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub(crate) fn tell(&self, progress: Progress) {
        (self.listener)(progress);
    }

    /// Plays the battles and gives each, with its key and outcome, to `take` in the order given.
    /// It ends early if `take` breaks, with that value, or if it is stopped.
    pub fn play<K, B>(
        &self,
        battles: impl IntoIterator<Item = (K, Battle)>,
        mut take: impl FnMut(K, &Battle, Outcome) -> ControlFlow<B>,
    ) -> Option<B> {
        let (tickets, queue) = mpsc::channel::<Ticket>();
        let (outbox, outcomes) = mpsc::channel::<Played>();
        let queue = Arc::new(Mutex::new(queue));
        let mut battles = battles.into_iter().fuse();
        let mut waiting = VecDeque::new();
        let mut taken = 0;
        let mut waiting_since = Some(Instant::now());
        while !self.is_stopped() {
            while waiting.len() < self.jobs.get().saturating_mul(LOOKAHEAD)
                && let Some((key, battle)) = battles.next()
            {
                let (number, battle) = (taken + waiting.len() as u64, Arc::new(battle));
                tickets.send((number, Arc::clone(&battle))).expect("the queue is held here");
                waiting.push_back((key, battle, None));
                if number < self.jobs.get() as u64 {
                    start_worker(Arc::clone(&queue), outbox.clone());
                }
            }
            let (_, oldest, _) = waiting.front()?;
            if waiting_since.take_if(|since| since.elapsed() > self.patience).is_some() {
                self.tell(Progress::Stalled(oldest));
            }
            let Ok((number, outcome)) = outcomes.recv_timeout(STOP_CHECK) else { continue };
            let outcome = outcome.unwrap_or_else(|panic| resume_unwind(panic));
            waiting[(number - taken) as usize].2 = Some(outcome);
            while !self.is_stopped()
                && let Some((key, battle, Some(outcome))) =
                    waiting.pop_front_if(|oldest| oldest.2.is_some())
            {
                (taken, waiting_since) = (taken + 1, Some(Instant::now()));
                self.tell(Progress::Played);
                if let ControlFlow::Break(value) = take(key, &battle, outcome) {
                    return Some(value);
                }
            }
        }
        None
    }
}

/// Workers are never joined, so a hung bot cannot keep the caller from stopping. Each ends when it
/// finds that nobody wants its outcome.
fn start_worker(queue: Arc<Mutex<mpsc::Receiver<Ticket>>>, outbox: mpsc::Sender<Played>) {
    let next = move || queue.lock().ok()?.recv().ok();
    let work = move || {
        while let Some((number, battle)) = next() {
            if outbox.send((number, catch_unwind(AssertUnwindSafe(|| battle.play())))).is_err() {
                break;
            }
        }
    };
    thread::Builder::new().stack_size(STACK_BYTES).spawn(work).expect("room for a thread");
}
