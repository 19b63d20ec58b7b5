//! Reads results files, and adds to them so that no accident can cost more than the last line.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::record::{OPENING, Record};
use super::{Ledger, Report};
use crate::Error;

/// Far more than a battle of a thousand sides takes.
const MAX_LINE_BYTES: u64 = 16 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A results file that one run, and no other, is adding to.
#[derive(Debug)]
pub struct ResultsFile {
    path: PathBuf,
    file: File,
}

/// How a file ends.
enum Tail {
    Clean,
    /// A whole result, but no newline.
    Unended,
    /// A result that was cut off, which starts at this byte.
    Torn(u64),
}

impl ResultsFile {
    /// Opens or creates the file. Nothing in it is changed.
    pub fn open(path: &Path) -> Result<Self, Error> {
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return Err(failed("add to", path)(io::Error::other("it is not an ordinary file")));
        }
        let file = File::options().read(true).append(true).create(true).open(path);
        let file = file.map_err(failed("open", path))?;
        // Some network file systems have no locks, which is no reason to refuse them.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(Error::InUse(path.to_owned()));
        }
        Ok(Self { path: path.to_owned(), file })
    }

    /// The seed of the tournament in it, if it has any battles.
    pub fn seed(&mut self) -> Result<Option<u64>, Error> {
        let mut seed = None;
        self.read(|_, record| {
            seed = Some(record.settings().seed);
            Ok(ControlFlow::Break(()))
        })?;
        Ok(seed)
    }

    /// Takes in what it holds. Only when all of that belongs to the tournament is its end mended.
    pub(crate) fn resume(&mut self, ledger: &mut Ledger) -> Result<(), Error> {
        let path = self.path.clone();
        let tail =
            self.read(|line, record| ledger.add(record, &path, line).map(ControlFlow::Continue))?;
        let mended = match tail {
            Tail::Clean => Ok(()),
            Tail::Unended => self.file.write_all(b"\n"),
            Tail::Torn(start) => {
                File::options().write(true).open(&path).and_then(|file| file.set_len(start))
            }
        };
        mended.map_err(|cause| self.cannot_append(cause))
    }

    pub(crate) fn append(&mut self, record: &Record) -> Result<(), Error> {
        let mut line = serde_json::to_vec(record).expect("plain data");
        line.push(b'\n');
        self.file.write_all(&line).map_err(|cause| self.cannot_append(cause))
    }

    /// Some file systems report a full disk only now.
    pub(crate) fn close(self) -> Result<(), Error> {
        self.file.sync_data().map_err(|cause| self.cannot_append(cause))
    }

    fn read(
        &mut self,
        take: impl FnMut(u64, &Record) -> Result<ControlFlow<()>, Error>,
    ) -> Result<Tail, Error> {
        self.file.rewind().map_err(failed("read", &self.path))?;
        read(&self.file, &self.path, take)
    }

    fn cannot_append(&self, cause: io::Error) -> Error {
        Error::CannotAppend { path: self.path.clone(), cause }
    }
}

impl Report {
    /// Merges the results files of one tournament. Their order makes no difference.
    pub fn read(paths: &[PathBuf]) -> Result<Self, Error> {
        let mut ledger = Ledger::default();
        let mut torn = Vec::new();
        for path in paths {
            let file = File::open(path).map_err(failed("read", path))?;
            let take =
                |line, record: &Record| ledger.add(record, path, line).map(ControlFlow::Continue);
            if let Tail::Torn(_) = read(&file, path, take)? {
                torn.push(path.clone());
            }
        }
        if ledger.is_empty() {
            return Err(Error::NoBattles);
        }
        Ok(Self { torn, ..ledger.report() })
    }
}

fn read(
    file: &File,
    path: &Path,
    mut take: impl FnMut(u64, &Record) -> Result<ControlFlow<()>, Error>,
) -> Result<Tail, Error> {
    let mut reader = BufReader::with_capacity(1 << 16, file);
    let (mut bytes, mut start) = (Vec::new(), 0);
    for line in 1.. {
        bytes.clear();
        let length = reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes);
        let length = length.map_err(failed("read", path))? as u64;
        let bad = |problem| Error::BadLine { path: path.to_owned(), line, problem };
        if length == MAX_LINE_BYTES {
            return Err(bad(format!("it is longer than {} MiB", MAX_LINE_BYTES >> 20)));
        }
        let is_last = !bytes.ends_with(b"\n");
        let text = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes).trim_ascii();
        if text.is_empty() && is_last {
            break;
        } else if !text.is_empty() {
            match Record::parse(text) {
                Ok(record) if take(line, &record)?.is_break() => break,
                Ok(_) if is_last => return Ok(Tail::Unended),
                Ok(_) => {}
                Err(_) if is_last && is_torn(text, line) => return Ok(Tail::Torn(start)),
                Err(problem) => return Err(bad(problem)),
            }
        }
        start += length;
    }
    Ok(Tail::Clean)
}

/// Whether this is the start of one of our lines. A power cut can leave zeros after it.
fn is_torn(text: &[u8], line: u64) -> bool {
    let text = &text[..text.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
    // A line that holds a whole value, whatever follows it, is somebody's data.
    let is_cut = IgnoredAny::deserialize(&mut serde_json::Deserializer::from_slice(text)).is_err();
    let is_ours = text.iter().zip(OPENING).all(|(a, b)| a == b) && (line > 1 || !text.is_empty());
    is_cut && is_ours
}

fn failed(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::Io { action, path: path.to_owned(), cause }
}
