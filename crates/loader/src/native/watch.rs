//! Keeps track of which bot is running, so that one that hangs or crashes can be named.

use std::cell::Cell;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, Once, PoisonError, Weak};
use std::time::Duration;
use std::{fmt, ptr, thread};

use tankard_bot::host::Invocation;

/// The watchdog counts its own naps and not the clock, so a suspended process is not taken for hung.
const NAP: Duration = Duration::from_millis(250);

thread_local! {
    /// The watch of the bot that this thread is in, or null.
    pub(super) static CURRENT: Cell<*const Watch> = const { Cell::new(ptr::null()) };
}

static WATCHED: Mutex<Vec<Watched>> = Mutex::new(Vec::new());

/// One call into a bot, packed for a single store. No two calls into one bot are equal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Call(u64);

impl Call {
    const NONE: Self = Self(0);
    pub(super) const BUILD: Self = Self(1);
    pub(super) const DROP: Self = Self(2);
    const DRAWING: u64 = 1 << 63;

    /// Rounds count from 1, which keeps these apart from the constants.
    pub(super) fn tick(round: u32, tick: u32) -> Self {
        Self(u64::from(round) << 32 | u64::from(tick))
    }

    pub(super) fn drawing(self) -> Self {
        Self(self.0 | Self::DRAWING)
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (round, tick) = ((self.0 & !Self::DRAWING) >> 32, self.0 as u32);
        match *self {
            Self::BUILD => f.write_str("in its constructor"),
            Self::DROP => f.write_str("while it was dropped"),
            _ if self.0 & Self::DRAWING != 0 => write!(f, "in `draw`, round {round}, tick {tick}"),
            _ => write!(f, "in round {round}, tick {tick}"),
        }
    }
}

/// What one running bot is doing.
pub(super) struct Watch {
    call: AtomicU64,
    bot: String,
    /// Worded beforehand, since a signal handler may not allocate.
    battle: String,
}

impl Watch {
    pub(super) fn start(
        bot: &str,
        invocation: Option<Arc<Invocation>>,
        patience: Option<Duration>,
    ) -> Arc<Self> {
        let battle = invocation.map_or(String::new(), |invocation| {
            format!(", seed {}\nTo repeat it: {}", invocation.seed, invocation.command())
        });
        let watch = Arc::new(Self { call: AtomicU64::new(0), bot: bot.to_owned(), battle });
        if let Some(patience) = patience {
            static WATCHDOG: Once = Once::new();
            WATCHDOG.call_once(|| drop(thread::spawn(patrol)));
            let watched = Watched {
                watch: Arc::downgrade(&watch),
                patience,
                seen: Call::NONE,
                stuck: Duration::ZERO,
            };
            WATCHED.lock().unwrap_or_else(PoisonError::into_inner).push(watched);
        }
        watch
    }

    /// `run` must not unwind, which a call across the C boundary does not.
    #[inline]
    pub(super) fn during<T>(&self, call: Call, run: impl FnOnce() -> T) -> T {
        self.call.store(call.0, Relaxed);
        CURRENT.set(self);
        let result = run();
        CURRENT.set(ptr::null());
        self.call.store(Call::NONE.0, Relaxed);
        result
    }

    /// Says who did `what`, where, and how to repeat it.
    pub(super) fn report(&self, what: impl fmt::Display, to: &mut impl fmt::Write) -> fmt::Result {
        let (Self { bot, battle, .. }, call) = (self, Call(self.call.load(Relaxed)));
        writeln!(to, "error: bot `{bot}` {what} {call}{battle}")?;
        writeln!(to, "Add --debug to build it for a debugger and lift the time limit.")
    }
}

struct Watched {
    watch: Weak<Watch>,
    patience: Duration,
    seen: Call,
    stuck: Duration,
}

fn patrol() {
    loop {
        thread::sleep(NAP);
        WATCHED.lock().unwrap_or_else(PoisonError::into_inner).retain_mut(|watched| {
            let Some(watch) = watched.watch.upgrade() else { return false };
            let call = Call(watch.call.load(Relaxed));
            let same = std::mem::replace(&mut watched.seen, call) == call && call != Call::NONE;
            watched.stuck = if same { watched.stuck + NAP } else { Duration::ZERO };
            if watched.stuck >= watched.patience {
                let mut report = String::new();
                let _ = watch
                    .report(format_args!("has been stuck for {:?}", watched.patience), &mut report);
                eprint!("\n{report}");
                std::process::exit(1);
            }
            true
        });
    }
}
