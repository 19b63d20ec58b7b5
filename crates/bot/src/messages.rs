//! Typed messages between teammates.

use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tankard_rules::{Commands, Letter, MailbagFull, Observation, TankId};

/// Sends messages to teammates, who read them in the next tick through [`Inbox`].
///
/// A message is any serde type. The encoding does not name the type, so give a team one enum for all
/// that it has to say. A tank can send [`MAX_LETTERS`](tankard_rules::Mailbag::MAX_LETTERS) messages
/// and [`MAX_BYTES`](tankard_rules::Mailbag::MAX_BYTES) in a tick.
///
/// ```
/// # use tankard_bot::prelude::*;
/// #[derive(serde::Serialize, serde::Deserialize, Debug, PartialEq)]
/// enum Word {
///     EnemyAt(Vec2),
/// }
///
/// # let (mut cmd, mut obs) = (Commands::default(), Observation::default());
/// cmd.broadcast(&Word::EnemyAt(Vec2::new(40.0, 50.0)))?;
/// # let bytes = cmd.extras.mail.letters().next().unwrap().bytes;
/// # obs.extras.mail.deliver(tankard_bot::rules::Letter { peer: Some(TankId(0)), bytes });
/// // A teammate, in the next tick:
/// assert_eq!(obs.messages().next(), Some((TankId(0), Word::EnemyAt(Vec2::new(40.0, 50.0)))));
/// # Ok::<(), tankard_bot::SendError>(())
/// ```
pub trait Outbox {
    /// Sends `message` to every living teammate.
    fn broadcast(&mut self, message: &impl Serialize) -> Result<(), SendError>;

    /// Sends `message` to one teammate. An enemy never gets it.
    fn send(&mut self, to: TankId, message: &impl Serialize) -> Result<(), SendError>;
}

/// Reads what teammates sent through [`Outbox`] in the last tick.
pub trait Inbox {
    /// Each message that reads as a `T`, with its sender, in the order of the senders' ids.
    fn messages<T: DeserializeOwned>(&self) -> impl Iterator<Item = (TankId, T)>;
}

/// Why a message was not sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SendError {
    /// It would pass the limits for one tick.
    TooMuch,
    /// Its type needs a self-describing format, as with `#[serde(flatten)]`.
    Unsupported,
}

impl fmt::Display for SendError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooMuch => MailbagFull.fmt(f),
            Self::Unsupported => f.write_str("the message's type cannot be encoded with postcard"),
        }
    }
}

impl std::error::Error for SendError {}

impl Outbox for Commands {
    fn broadcast(&mut self, message: &impl Serialize) -> Result<(), SendError> {
        post(self, None, message)
    }

    fn send(&mut self, to: TankId, message: &impl Serialize) -> Result<(), SendError> {
        post(self, Some(to), message)
    }
}

fn post(
    cmd: &mut Commands,
    peer: Option<TankId>,
    message: &impl Serialize,
) -> Result<(), SendError> {
    cmd.extras.mail.post(peer, |contents| {
        postcard::to_extend(message, Appender(contents))
            .map(drop)
            .map_err(|_| SendError::Unsupported)
    })
}

/// `postcard` wants to own the buffer that it extends.
pub(crate) struct Appender<'a>(pub(crate) &'a mut Vec<u8>);

impl Extend<u8> for Appender<'_> {
    #[inline]
    fn extend<I: IntoIterator<Item = u8>>(&mut self, bytes: I) {
        self.0.extend(bytes);
    }
}

impl From<MailbagFull> for SendError {
    fn from(_: MailbagFull) -> Self {
        Self::TooMuch
    }
}

impl Inbox for Observation {
    fn messages<T: DeserializeOwned>(&self) -> impl Iterator<Item = (TankId, T)> {
        self.extras.mail.letters().filter_map(|Letter { peer, bytes }| {
            let (message, rest) = postcard::take_from_bytes(bytes).ok()?;
            rest.is_empty().then_some((peer?, message))
        })
    }
}
