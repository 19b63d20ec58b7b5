//! Made by `tankard`, to load a bot crate. Edits here are lost.

use tankard_bot::host::{Guest, wire};

#[unsafe(no_mangle)]
extern "C" fn tankard_api_version() -> u32 {
    wire::API_VERSION
}

#[unsafe(no_mangle)]
extern "C" fn tankard_open() -> Box<Guest> {
    Box::new(Guest::new::<Exported>())
}

/// The reply lasts until the next call.
#[unsafe(no_mangle)]
unsafe extern "C" fn tankard_answer(
    guest: &mut Guest,
    request: *const u8,
    request_length: usize,
    reply_length: &mut usize,
) -> *const u8 {
    // SAFETY: the host passes a live slice.
    let reply = guest.answer(unsafe { std::slice::from_raw_parts(request, request_length) });
    *reply_length = reply.len();
    reply.as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn tankard_close(_: Box<Guest>) {}
