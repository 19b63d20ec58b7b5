//! Checks and compiles a packed bot.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use sha2::{Digest, Sha256};
use wasmtime::{Cache, CacheConfig, Config, Engine, Module, OperatorCost, WasmFeatures};

use super::driver::PackedFactory;
use super::instance::{Instance, Unfit, printable};
use super::{Budget, MAX_FILE_MIB, MIB};
use crate::wrapper::short_hex;
use crate::{Error, Loaded, files};

/// Counted from where the bot is entered, so the host's own depth makes no difference. A thread of
/// the standard library has four times this.
const STACK_BYTES: usize = MIB / 2;

static ENGINE: LazyLock<Result<Engine, String>> =
    LazyLock::new(|| Engine::new(&config()).map_err(|error| format!("{error:#}")));

fn config() -> Config {
    // These leave the compiled code, and take far longer than an instruction.
    let mut cost = OperatorCost::new();
    (cost.MemoryGrow, cost.TableGrow, cost.RefFunc) = (u8::MAX, u8::MAX, u8::MAX);
    let mut config = Config::new();
    config
        .consume_fuel(true)
        .operator_cost(cost)
        .max_wasm_stack(STACK_BYTES)
        // Rust needs nothing later, and threads and relaxed SIMD would not repeat.
        .wasm_features(!WasmFeatures::WASM2, false)
        // It would halve a bot's speed, and one processor gives the same NaN every time.
        .cranelift_nan_canonicalization(false)
        .wasm_backtrace_max_frames(None)
        // With no folder to cache in, each run compiles the bot again.
        .cache(Cache::new(CacheConfig::new()).ok());
    config
}

pub(super) fn load(path: &Path, budget: Budget) -> Result<Loaded, Error> {
    let bytes = read(path)?;
    let not_packed =
        |problem: &str| Error::NotPacked { path: path.to_owned(), problem: printable(problem) };
    if !bytes.starts_with(b"\0asm") {
        return Err(not_packed("it is not WebAssembly"));
    }
    let engine = ENGINE.as_ref().map_err(|cause| Error::SandboxUnavailable(cause.clone()))?;
    let module = Module::new(engine, &bytes).map_err(|error| {
        not_packed(&format!("it is damaged or unsupported ({})", error.root_cause()))
    })?;
    if let Some(import) = module.imports().next() {
        let import = printable(&format!("{}::{}", import.module(), import.name()));
        return Err(Error::Imports { path: path.to_owned(), import });
    }
    Instance::open(&module, budget.memory_mib).map_err(|unfit| match unfit {
        Unfit::Lacks(export) => not_packed(&format!("it does not export a bot's `{export}`")),
        Unfit::OtherApi(found) => Error::PackedForOtherApi { path: path.to_owned(), found },
        Unfit::Failed(failure) => Error::CannotStart { path: path.to_owned(), failure: *failure },
    })?;
    Ok(Loaded {
        name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        digest: short_hex(Sha256::digest(&bytes)),
        factory: Arc::new(PackedFactory { module, budget }),
    })
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let (limit, mut bytes) = (MAX_FILE_MIB * MIB, Vec::new());
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(files::at(path))?;
    if bytes.len() > limit { Err(Error::TooLarge(path.to_owned())) } else { Ok(bytes) }
}
