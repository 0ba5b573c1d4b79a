//! The one way in for every file: bytes to text, text to JSON, and a forgiving walk through that JSON.

mod fields;
mod glossary;
mod json;
mod lines;
mod node;
mod place;
mod text;

use std::path::Path;

pub(crate) use glossary::{Glossary, nearest};
pub(super) use lines::JsonLines;
pub(crate) use node::Node;
pub(super) use text::{MAX_BYTES, decode, tidy};

use super::Problem;
use crate::lang::Lang;

/// The largest figure that a file may give, seeds and counts of battles aside.
pub(crate) const MAX_FIGURE: u16 = 30_000;

pub(crate) type Read<T> = Result<T, Problem>;

/// Hands the text of the file at `path` to `read`, and names the file in any problem.
pub(super) fn from_file<T>(path: &Path, read: impl FnOnce(&str) -> Read<T>) -> Read<T> {
    text::load(path).and_then(|text| read(&text)).map_err(|problem| problem.in_file(path))
}

pub(crate) fn from_json<T>(text: &str, read: impl FnOnce(Node) -> Read<T>) -> Read<T> {
    read(Node::root(&json::parse(text)?))
}

pub(super) fn from_json_file<T>(path: &Path, read: impl FnOnce(Node) -> Read<T>) -> Read<T> {
    from_file(path, |text| from_json(text, read))
}

/// Reads a file of `resources/`. Tests read every one, so a released binary never panics here.
pub(crate) fn built_in<T>(name: &str, text: &str, read: impl FnOnce(Node) -> Read<T>) -> T {
    from_json(text, read).unwrap_or_else(|problem| panic!("{}", problem.in_file(name.as_ref()).say(Lang::En)))
}
