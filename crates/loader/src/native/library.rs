//! Calls into a wrapper built from `template/native.rs`.

use std::ffi::c_void;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use libloading::Library;
use tankard_bot::host::wire::{API_VERSION, reply, request};
use tankard_bot::host::{Briefing, Built, Driver, Factory, Invocation};
use tankard_rules::{Canvas, Commands, Failure, Observation};

use super::watch::{Call, Watch};
use crate::Error;

#[derive(Clone, Copy)]
struct Exports {
    open: unsafe extern "C" fn() -> *mut c_void,
    answer: unsafe extern "C" fn(*mut c_void, *const u8, usize, &mut usize) -> *const u8,
    close: unsafe extern "C" fn(*mut c_void),
}

pub(super) struct NativeFactory {
    exports: Exports,
    source: String,
    patience: Option<Duration>,
}

impl NativeFactory {
    pub(super) fn load(
        path: &Path,
        source: &Path,
        patience: Option<Duration>,
    ) -> Result<Self, Error> {
        let unloadable = |cause| Error::Unloadable { path: source.to_owned(), cause };
        // SAFETY: the user trusts this code, as with `cargo run`. The library is leaked, since its
        // thread-locals and its panic hook must not outlive it.
        let library = Box::leak(Box::new(unsafe { Library::new(path) }.map_err(unloadable)?));
        // SAFETY: every version of the wrapper has this function, with this signature.
        let found = unsafe { library.get::<extern "C" fn() -> u32>(b"tankard_api_version") }
            .map_err(unloadable)?();
        if found != API_VERSION {
            return Err(Error::OtherApi { path: source.to_owned(), found });
        }
        // SAFETY: the library was built from this program's template, which has these signatures.
        let exports = unsafe {
            Exports {
                open: *library.get(b"tankard_open").map_err(unloadable)?,
                answer: *library.get(b"tankard_answer").map_err(unloadable)?,
                close: *library.get(b"tankard_close").map_err(unloadable)?,
            }
        };
        Ok(Self { exports, source: source.display().to_string(), patience })
    }
}

impl Factory for NativeFactory {
    fn build(
        &self,
        briefing: &Briefing,
        invocation: Option<&Arc<Invocation>>,
    ) -> Result<Built, Failure> {
        let mut bot = NativeBot {
            // SAFETY: it takes nothing, and runs none of the bot's code.
            guest: unsafe { (self.exports.open)() },
            exports: self.exports,
            request: Vec::new(),
            watch: Watch::start(&self.source, invocation.cloned(), self.patience),
            latest: Call::BUILD,
        };
        request::build(briefing, &mut bot.request);
        let declaration = reply::declaration(bot.ask(Call::BUILD)).map_err(|failure| *failure)?;
        Ok(Built { driver: Box::new(bot), declaration })
    }
}

struct NativeBot {
    guest: *mut c_void,
    exports: Exports,
    request: Vec<u8>,
    watch: Arc<Watch>,
    latest: Call,
}

impl NativeBot {
    #[inline]
    fn ask(&mut self, call: Call) -> &[u8] {
        let (Self { guest, exports, request, .. }, mut length) = (&*self, 0);
        // SAFETY: `guest` came from `open` and is not closed, and `&mut self` keeps calls apart.
        let reply = self.watch.during(call, || unsafe {
            (exports.answer)(*guest, request.as_ptr(), request.len(), &mut length)
        });
        // SAFETY: the guest keeps its reply until the next call, which needs this borrow to end.
        unsafe { std::slice::from_raw_parts(reply, length) }
    }
}

impl Driver for NativeBot {
    fn tick(
        &mut self,
        observation: &Observation,
        commands: &mut Commands,
    ) -> Result<(), Box<Failure>> {
        request::tick(observation, commands.log.is_listening(), &mut self.request);
        self.latest = Call::tick(observation.round, observation.tick);
        reply::commands(self.ask(self.latest), commands)
    }

    fn draw(&mut self, canvas: &mut Canvas) -> Result<(), Box<Failure>> {
        request::draw(&mut self.request);
        reply::drawing(self.ask(self.latest.drawing()), canvas)
    }
}

impl Drop for NativeBot {
    fn drop(&mut self) {
        // SAFETY: `guest` came from `open`, and is not used again.
        self.watch.during(Call::DROP, || unsafe { (self.exports.close)(self.guest) });
    }
}
