//! Short texts that change when a bot or an arena does, and not when it is merely moved.

use serde::Serialize;
use sha2::{Digest, Sha256};
use tankard_bot::Value;
use tankard_engine::{Entrant, Side};

pub(crate) fn of(value: &impl Serialize) -> String {
    of_bytes(&serde_json::to_vec(value).expect("plain data"))
}

/// Covers the code and the value of every parameter of each member.
pub(crate) fn of_side(side: &Side) -> String {
    let member = |entrant: &Entrant| {
        let values = entrant.values().map(|(name, value)| match value {
            Value::File { bytes, .. } => (name, of_bytes(&bytes)),
            value => (name, value.to_string()),
        });
        of(&(entrant.name(), entrant.code(), values.collect::<Vec<_>>()))
    };
    of(&side.members.iter().map(member).collect::<Vec<_>>())
}

fn of_bytes(bytes: &[u8]) -> String {
    format!("{:.16x}", Sha256::digest(bytes))
}
