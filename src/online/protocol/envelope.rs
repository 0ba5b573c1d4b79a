//! What every message has in common.

use serde_json::{Map, Value};

/// Clients replay each turn under their own copy of the rules, so it must also rise when a rule changes.
pub(crate) const VERSION: u32 = 1;
pub(crate) const GAME_VERSION: &str = env!("CARGO_PKG_VERSION");
/// The most that a client may send at once.
pub(crate) const MOST_MESSAGE_BYTES: usize = 64 << 10;

/// A message from the server, of the kind `ask`.
pub(crate) fn message(ask: &str, fields: Value) -> String {
    let mut message = Map::from_iter([("ask".to_owned(), ask.into())]);
    if let Value::Object(fields) = fields {
        message.extend(fields);
    }
    Value::from(message).to_string()
}
