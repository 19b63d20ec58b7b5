//! Turns a bot's panic into a [`Failure`], and leaves all other panics as they were.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use tankard_rules::{Failure, FailureKind};

thread_local! {
    static IN_BOT: Cell<bool> = const { Cell::new(false) };
    static LOCATION: Cell<Option<String>> = const { Cell::new(None) };
}

/// Only a panic hook is told the source line.
pub(super) fn install_hook() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if IN_BOT.get() {
                LOCATION.set(info.location().map(ToString::to_string));
            }
            // A panic that aborts, as in the sandbox, is never caught, so it is reported now.
            if !IN_BOT.get() || cfg!(panic = "abort") || wants_first_backtrace() {
                earlier(info);
            }
        }));
    });
}

/// One backtrace helps, and one for each round of a tournament would drown the result.
fn wants_first_backtrace() -> bool {
    static SHOWN: AtomicBool = AtomicBool::new(false);
    std::env::var_os("RUST_BACKTRACE").is_some_and(|value| value != "0")
        && !SHOWN.swap(true, Ordering::Relaxed)
}

/// Runs a bot's code. A panic in it is not printed, unless `RUST_BACKTRACE` asks for that.
#[inline]
pub(super) fn catch_panic<T>(call: impl FnOnce() -> T) -> Result<T, Box<Failure>> {
    let outer = IN_BOT.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    IN_BOT.set(outer);
    result.map_err(|payload| describe(&*payload, LOCATION.take()))
}

#[cold]
pub(super) fn describe(payload: &(dyn Any + Send), location: Option<String>) -> Box<Failure> {
    let message = match (payload.downcast_ref::<&str>(), payload.downcast_ref::<String>()) {
        (Some(text), _) => text,
        (_, Some(text)) => text.as_str(),
        _ => "(no message)",
    };
    let message = message[..message.floor_char_boundary(Failure::MAX_MESSAGE_BYTES)].to_owned();
    Box::new(Failure { kind: FailureKind::Panic, message, location })
}
