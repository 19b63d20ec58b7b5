//! What only the system can do about a loaded bot: see it crash, and keep it off stdout.

use std::ffi::c_int;
use std::fs::File;
use std::os::fd::AsFd;
use std::sync::OnceLock;
use std::{fmt, io, mem, ptr};

use super::watch::CURRENT;

const SIGNALS: [(c_int, &str); 5] = [
    (libc::SIGSEGV, "overflowed its stack or touched bad memory"),
    (libc::SIGBUS, "overflowed its stack or touched bad memory"),
    (libc::SIGABRT, "aborted"),
    (libc::SIGILL, "ran an illegal instruction"),
    (libc::SIGTRAP, "hit a trap"),
];

/// The handlers that were there before ours, in the order of [`SIGNALS`].
static EARLIER: OnceLock<[libc::sigaction; SIGNALS.len()]> = OnceLock::new();

pub(super) fn divert_stdout() -> io::Result<File> {
    let real = io::stdout().as_fd().try_clone_to_owned()?;
    // SAFETY: both descriptors are open for the life of the process, and stay so.
    if unsafe { libc::dup2(libc::STDERR_FILENO, libc::STDOUT_FILENO) } < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(real.into())
}

pub(super) fn report_crashes() {
    // SAFETY: all zeros is a valid `sigaction`, and the handlers do only what a handler may. The
    // standard library gives each of its threads the spare stack that `SA_ONSTACK` asks for.
    EARLIER.get_or_init(|| unsafe {
        libc::atexit(on_exit);
        SIGNALS.map(|(signal, _)| {
            let (mut ours, mut earlier): (libc::sigaction, libc::sigaction) = mem::zeroed();
            ours.sa_sigaction = on_signal as Handler as usize;
            ours.sa_flags = libc::SA_ONSTACK | libc::SA_SIGINFO;
            libc::sigaction(signal, &ours, &mut earlier);
            earlier
        })
    });
}

type Handler = extern "C" fn(c_int, *mut libc::siginfo_t, *mut libc::c_void);

extern "C" fn on_signal(signal: c_int, info: *mut libc::siginfo_t, context: *mut libc::c_void) {
    let Some(place) = SIGNALS.iter().position(|&(known, _)| known == signal) else { return };
    end_if_in_bot(SIGNALS[place].1, 128 + signal);
    let Some(earlier) = EARLIER.get().map(|earlier| &earlier[place]) else { return };
    // SAFETY: the signal is not a bot's, so it goes where it would have gone. With `SA_SIGINFO` the
    // earlier handler has this signature. It may mend the fault, as the sandbox's does.
    unsafe {
        if earlier.sa_flags & libc::SA_SIGINFO != 0 {
            mem::transmute::<usize, Handler>(earlier.sa_sigaction)(signal, info, context);
        } else {
            libc::sigaction(signal, earlier, ptr::null_mut());
            libc::raise(signal);
        }
    }
}

/// A bot that calls `exit(0)` must not pass for a run that went well.
extern "C" fn on_exit() {
    end_if_in_bot("made the program exit", 1);
}

fn end_if_in_bot(what: &str, status: c_int) {
    // SAFETY: the pointer is set only while this thread is in a call that borrows the watch.
    if let Some(watch) = unsafe { CURRENT.get().as_ref() } {
        let _ = watch.report(what, &mut RawStderr);
        // SAFETY: it ends the process at once, which a signal handler may do.
        unsafe { libc::_exit(status) }
    }
}

/// Writes with no lock and no buffer.
struct RawStderr;

impl fmt::Write for RawStderr {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: the pointer and the length are those of a live slice.
        let written = unsafe { libc::write(libc::STDERR_FILENO, text.as_ptr().cast(), text.len()) };
        if written < 0 { Err(fmt::Error) } else { Ok(()) }
    }
}
