//! Made by `tankard`, to pack a bot crate. Edits here are lost.

use std::cell::{Cell, RefCell};
use std::panic::{self, PanicHookInfo};

use tankard_bot::host::{Guest, wire};

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static LAST_WORDS: Cell<u64> = const { Cell::new(0) };
    static GUEST: RefCell<Guest> = {
        panic::set_hook(Box::new(leave_last_words));
        RefCell::new(Guest::new::<Exported>())
    };
}

#[unsafe(no_mangle)]
extern "C" fn tankard_api_version() -> u32 {
    wire::API_VERSION
}

/// Where the host may write requests of up to this length.
#[unsafe(no_mangle)]
extern "C" fn tankard_reserve(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        request.resize(length, 0);
        request.as_mut_ptr()
    })
}

/// The reply lasts until the next call.
#[unsafe(no_mangle)]
extern "C" fn tankard_answer(length: usize) -> u64 {
    REQUEST.with_borrow(|request| GUEST.with_borrow_mut(|guest| span(guest.answer(&request[..length]))))
}

/// After a trap, the reply that reports the panic behind it, or zero.
#[unsafe(no_mangle)]
extern "C" fn tankard_last_words() -> u64 {
    LAST_WORDS.get()
}

fn leave_last_words(panic: &PanicHookInfo) {
    LAST_WORDS.set(span(Guest::last_words(panic).leak()));
}

/// The address in the high half, and the length in the low.
fn span(bytes: &[u8]) -> u64 {
    (bytes.as_ptr() as u64) << 32 | bytes.len() as u64
}
