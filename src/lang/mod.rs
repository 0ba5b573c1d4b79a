//! The game's languages, and the Fluent messages that every sentence goes through.

mod language;
mod name;
mod phrase;
#[cfg(test)]
mod tests;

pub(crate) use language::Lang;
pub use name::Name;
pub(crate) use name::{folded, plain, steers};
pub(crate) use phrase::{Phrase, phrase, t};
