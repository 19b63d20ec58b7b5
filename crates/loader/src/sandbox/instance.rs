//! Calls into one running copy of a wrapper built from `template/wasm.rs`, or of an impostor.

use tankard_bot::host::wire::{API_VERSION, reply};
use tankard_rules::{Failure, FailureKind};
use wasmtime::{Memory, Module, ResourceLimiter, Store, Trap, TypedFunc};

use super::{MAX_FILE_MIB, MIB};

/// Above the longest reply that the limits on logs, mail, orders and drawings let through.
const MAX_REPLY_BYTES: usize = MIB;
const MAX_TABLE_ELEMENTS: usize = 100_000;
/// For setting up a module's data, and for the calls that do not reach the bot.
const CHORE_FUEL: u64 = (2 * MAX_FILE_MIB * MIB) as u64;
/// Reading a reply is work too, which a bot could otherwise cause for nothing.
const FUEL_PER_REPLY_BYTE: u64 = 16;

/// Why a module cannot be played.
pub(super) enum Unfit {
    Lacks(&'static str),
    OtherApi(u32),
    Failed(Box<Failure>),
}

/// Fuel for one call.
#[derive(Clone, Copy)]
pub(super) struct Ration {
    pub(super) fuel: u64,
    /// What to tell a bot that needs more.
    pub(super) shortage: &'static str,
}

pub(super) struct Instance {
    store: Store<Limits>,
    memory: Memory,
    reserve: TypedFunc<u32, u32>,
    answer: TypedFunc<u32, u64>,
    last_words: TypedFunc<(), u64>,
    /// Where requests go, and how long they may be.
    inbox: (usize, usize),
    /// The fuel that the latest request took.
    pub(super) burnt: u64,
}

impl Instance {
    pub(super) fn open(module: &Module, memory_mib: u32) -> Result<Self, Unfit> {
        let mut store = Store::new(module.engine(), Limits { memory_mib });
        store.limiter(|limits| limits);
        refuel(&mut store, CHORE_FUEL);
        let failed = |error| Unfit::Failed(describe(&error, "it takes too long to start"));
        let instance = wasmtime::Instance::new(&mut store, module, &[]).map_err(failed)?;
        macro_rules! function {
            ($name:literal) => {
                instance.get_typed_func(&mut store, $name).map_err(|_| Unfit::Lacks($name))?
            };
        }
        // Another version may have other exports, so this comes first.
        let version: TypedFunc<(), u32> = function!("tankard_api_version");
        match version.call(&mut store, ()).map_err(failed)? {
            API_VERSION => Ok(Self {
                memory: instance.get_memory(&mut store, "memory").ok_or(Unfit::Lacks("memory"))?,
                reserve: function!("tankard_reserve"),
                answer: function!("tankard_answer"),
                last_words: function!("tankard_last_words"),
                inbox: (0, 0),
                burnt: 0,
                store,
            }),
            other => Err(Unfit::OtherApi(other)),
        }
    }

    /// The most memory that it has had, since WebAssembly gives none back.
    pub(super) fn memory_bytes(&self) -> u64 {
        self.memory.data_size(&self.store) as u64
    }

    /// Has a request answered. After a failure the instance is of no more use.
    #[inline]
    pub(super) fn ask(&mut self, request: &[u8], ration: Ration) -> Result<&[u8], Box<Failure>> {
        refuel(&mut self.store, ration.fuel);
        let answered = self.call(request);
        self.burnt = ration.fuel - self.store.get_fuel().expect("the engine counts fuel");
        let span = answered.map_err(|error| self.explain(&error, ration))?;
        let reply = reply_at(self.memory.data(&self.store), span)?;
        // Wasmtime looks at the fuel only in loops and calls, so a bot can end on an empty tank.
        self.burnt = self.burnt.saturating_add(reply.len() as u64 * FUEL_PER_REPLY_BYTE);
        if self.burnt > ration.fuel {
            self.burnt = ration.fuel;
            return Err(failure(FailureKind::OutOfFuel, ration.shortage));
        }
        Ok(reply)
    }

    #[inline]
    fn call(&mut self, request: &[u8]) -> wasmtime::Result<u64> {
        if request.len() > self.inbox.1 {
            let room = request.len().next_power_of_two();
            self.inbox = (self.reserve.call(&mut self.store, room as u32)? as usize, room);
        }
        self.memory.write(&mut self.store, self.inbox.0, request).map_err(|_| {
            *failure(FailureKind::BadReply, "its room for requests lies outside its memory")
        })?;
        self.answer.call(&mut self.store, request.len() as u32)
    }

    /// A panic ends in the `unreachable` instruction, once its hook has left a report.
    #[cold]
    fn explain(&mut self, error: &wasmtime::Error, ration: Ration) -> Box<Failure> {
        if matches!(error.downcast_ref::<Trap>(), Some(Trap::UnreachableCodeReached)) {
            refuel(&mut self.store, CHORE_FUEL);
            if let Ok(span @ 1..) = self.last_words.call(&mut self.store, ()) {
                return reply_at(self.memory.data(&self.store), span)
                    .map_or_else(|failure| failure, reply::failure);
            }
        }
        describe(error, ration.shortage)
    }
}

#[inline]
fn refuel(store: &mut Store<Limits>, fuel: u64) {
    store.set_fuel(fuel).expect("the engine counts fuel");
}

/// `span` has the address in its high half, and the length in its low.
#[inline]
fn reply_at(memory: &[u8], span: u64) -> Result<&[u8], Box<Failure>> {
    let (start, length) = ((span >> 32) as usize, span as u32 as usize);
    if length > MAX_REPLY_BYTES {
        return Err(failure(FailureKind::BadReply, "it is longer than 1 MiB"));
    }
    let reply = memory.get(start..).and_then(|rest| rest.get(..length));
    reply.ok_or_else(|| failure(FailureKind::BadReply, "it lies outside the bot's memory"))
}

#[cold]
fn describe(error: &wasmtime::Error, shortage: &str) -> Box<Failure> {
    if let Some(failure) = error.downcast_ref::<Failure>() {
        return Box::new(failure.clone());
    }
    let crash = |message: &str| failure(FailureKind::Crash, message);
    match error.downcast_ref::<Trap>() {
        Some(Trap::OutOfFuel) => failure(FailureKind::OutOfFuel, shortage),
        Some(Trap::StackOverflow) => crash("it overflowed its stack"),
        // Rust keeps a second stack at the bottom of the memory.
        Some(Trap::MemoryOutOfBounds) => crash("it overflowed its stack or touched bad memory"),
        Some(Trap::UnreachableCodeReached) => crash("it aborted"),
        _ => crash(&error.root_cause().to_string()),
    }
}

#[cold]
pub(super) fn failure(kind: FailureKind, message: &str) -> Box<Failure> {
    Box::new(Failure { kind, message: message.to_owned(), location: None })
}

/// A stranger's text, short, on one line, and with nothing in it that a terminal would obey.
pub(super) fn printable(text: &str) -> String {
    text[..text.floor_char_boundary(Failure::MAX_MESSAGE_BYTES)].replace(char::is_control, " ")
}

/// Stops a bot that asks for too much. Merely refusing would end in an abort that names no cause.
struct Limits {
    memory_mib: u32,
}

impl ResourceLimiter for Limits {
    fn memory_growing(
        &mut self,
        _: usize,
        bytes: usize,
        _: Option<usize>,
    ) -> wasmtime::Result<bool> {
        let (wanted, cap) = (bytes.div_ceil(MIB), self.memory_mib);
        if wanted > cap as usize {
            let message = format!("it asked for {wanted} MiB, and `--memory` allows {cap}");
            return Err((*failure(FailureKind::OutOfMemory, &message)).into());
        }
        Ok(true)
    }

    fn table_growing(
        &mut self,
        _: usize,
        length: usize,
        _: Option<usize>,
    ) -> wasmtime::Result<bool> {
        if length > MAX_TABLE_ELEMENTS {
            let message = format!("it asked for a table of over {MAX_TABLE_ELEMENTS} functions");
            return Err((*failure(FailureKind::OutOfMemory, &message)).into());
        }
        Ok(true)
    }

    fn tables(&self) -> usize {
        1
    }

    fn memories(&self) -> usize {
        1
    }

    fn instances(&self) -> usize {
        1
    }
}
