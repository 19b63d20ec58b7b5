//! A training with its threads and its file.
//!
//! The file is a whole model at every moment. Until the training is finished, a comment at its end
//! holds what is needed to go on.

use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};
use sha2::{Digest, Sha256};
use tankard_targeting::guidance::Network;
use tempfile::NamedTempFile;

use crate::{Error, Exam, Generation, Recipe, Settings, Theatre, Training};

const PROGRESS: &str = "# unfinished, ";
const VERSION: &str = "version 1: ";
const SAVE_EVERY: Duration = Duration::from_millis(500);
/// Well above the file of the longest training.
const MAX_BYTES: u64 = 16 << 20;

/// What a user asks for. What is left open comes from the unfinished training in the file, if there
/// is one, or else is the default.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The seed.
    pub seed: Option<u64>,
    /// The seed of a new training if none is asked for.
    pub fresh_seed: u64,
    /// The recipe.
    pub recipe: Option<Recipe>,
    /// The arena.
    pub theatre: Option<Theatre>,
    /// How many generations there are to be in all.
    pub generations: Option<u32>,
    /// Where the model is saved. A finished model there is replaced, and anything else is refused.
    pub file: Option<PathBuf>,
    /// How many threads to use; by default one a core.
    pub jobs: Option<NonZeroUsize>,
}

/// A training that saves itself as it goes.
pub struct Trainer {
    training: Training,
    generations: u32,
    file: Option<PathBuf>,
    saved: Instant,
    threads: ThreadPool,
}

impl Trainer {
    /// Starts a training, or takes up the one in the file. Nothing is written yet.
    pub fn open(request: Request) -> Result<Self, Error> {
        let resumed = request.file.as_deref().map(|path| resume(path, &request)).transpose()?;
        let (generations, training) = resumed.flatten().unwrap_or_else(|| {
            let settings = Settings {
                seed: request.seed.unwrap_or(request.fresh_seed),
                recipe: request.recipe.unwrap_or_default(),
                theatre: request.theatre.unwrap_or_default(),
            };
            (Training::GENERATIONS, Training::new(settings))
        });
        if let Some(path) = &request.file {
            draft(path).map_err(|cause| Error::Unwritable { path: path.clone(), cause })?;
        }
        let jobs = request.jobs.map_or(0, NonZeroUsize::get);
        Ok(Self {
            training,
            generations: request.generations.unwrap_or(generations),
            file: request.file,
            saved: Instant::now(),
            threads: ThreadPoolBuilder::new().num_threads(jobs).build()?,
        })
    }

    /// The training so far.
    pub fn training(&self) -> &Training {
        &self.training
    }

    /// How many generations there are to be in all.
    pub fn generations(&self) -> u32 {
        self.generations
    }

    /// Where it is saved.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Whether it has had its generations.
    pub fn is_finished(&self) -> bool {
        self.training.history().len() >= self.generations as usize
    }

    /// Plays one generation, and saves now and then.
    pub fn advance(&mut self) -> Result<Generation, Error> {
        let generation = self.threads.install(|| self.training.advance())?;
        if self.is_finished() || self.saved.elapsed() >= SAVE_EVERY {
            self.save()?;
        }
        Ok(generation)
    }

    /// See [`Training::examine`].
    pub fn examine(&self, launches: usize) -> Result<Exam, Error> {
        self.threads.install(|| self.training.examine(launches))
    }

    /// Replaces the file in one step, so that it is never half written. A training with no
    /// generation yet has nothing worth a file.
    pub fn save(&mut self) -> Result<(), Error> {
        let played = self.training.history().len();
        let Some(path) = self.file.as_ref().filter(|_| played > 0) else { return Ok(()) };
        let Settings { seed, recipe, .. } = self.training.settings();
        let (champion, recipe) = (self.training.champion(), recipe.name());
        let mut text = format!("{champion}# recipe {recipe}, seed {seed}, {played} generations\n");
        if !self.is_finished() {
            let state = serde_json::to_string(&(self.generations, &self.training));
            let state = state.expect("a training is plain data");
            text += &format!("{PROGRESS}{VERSION}{} {state}\n", digest(&state));
        }
        replace(path, &text).map_err(|cause| Error::Unwritable { path: path.clone(), cause })?;
        self.saved = Instant::now();
        Ok(())
    }
}

/// The unfinished training in a file, and its length, if the request agrees with it.
fn resume(path: &Path, request: &Request) -> Result<Option<(u32, Training)>, Error> {
    if let Ok(existing) = path.metadata()
        && (!existing.is_file() || existing.permissions().readonly())
    {
        let cause = io::Error::other("it is read-only, or not a plain file");
        return Err(Error::Unwritable { path: path.to_owned(), cause });
    }
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
        Ok(0) => return Ok(None),
        Ok(_) => {}
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(cause) => return Err(Error::Unreadable { path: path.to_owned(), cause }),
    }
    Network::read(&bytes).map_err(|flaw| Error::NotAModel { path: path.to_owned(), flaw })?;
    let text = String::from_utf8_lossy(&bytes);
    let Some(line) = text.lines().find_map(|line| line.strip_prefix(PROGRESS)) else {
        return Ok(None);
    };
    let (generations, training) = (line.strip_prefix(VERSION))
        .and_then(|rest| rest.trim().split_once(' '))
        .filter(|(check, state)| *check == digest(state))
        .and_then(|(_, state)| serde_json::from_str::<(u32, Training)>(state).ok())
        .filter(|(_, training)| training.is_sound())
        .ok_or_else(|| Error::DamagedProgress(path.to_owned()))?;
    let saved = training.settings();
    let differences = [
        ("seed", request.seed.is_some_and(|seed| seed != saved.seed)),
        ("recipe", request.recipe.is_some_and(|recipe| recipe != saved.recipe)),
        ("arena", request.theatre.is_some_and(|theatre| theatre != saved.theatre)),
    ];
    match differences.into_iter().find(|&(_, differs)| differs) {
        Some((setting, _)) => Err(Error::OtherTraining { path: path.to_owned(), setting }),
        None => Ok(Some((generations, training))),
    }
}

fn digest(text: &str) -> String {
    format!("{:.16x}", Sha256::digest(text))
}

/// An empty file beside the one that `path` names or links to, and the name of that one.
fn draft(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::InvalidFilename)?;
    let draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    Ok((draft, path))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let (mut draft, path) = draft(path)?;
    draft.write_all(text.as_bytes())?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}
