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
pub(super) use node::LONGEST_NAME;
pub(crate) use node::{MAX_FIGURE, Node, label};
pub(super) use text::{MAX_BYTES, decode, tidy};

pub(crate) use super::problem::Parsed;

/// Hands the text of the file at `path` to `read`, and names the file in any problem.
pub(super) fn from_file<T>(path: &Path, read: impl FnOnce(&str) -> Parsed<T>) -> Parsed<T> {
    text::load(path).and_then(|text| read(&text)).map_err(|problem| problem.in_file(path))
}

pub(crate) fn from_json<T>(text: &str, read: impl FnOnce(Node) -> Parsed<T>) -> Parsed<T> {
    read(Node::root(&json::parse(text)?))
}

pub(super) fn from_json_file<T>(path: &Path, read: impl FnOnce(Node) -> Parsed<T>) -> Parsed<T> {
    from_file(path, |text| from_json(text, read))
}

/// Reads a file of `resources/`. Tests read every one, so a released binary never panics here.
pub(crate) fn built_in<T>(name: &str, text: &str, read: impl FnOnce(Node) -> Parsed<T>) -> T {
    from_json(text, read).unwrap_or_else(|problem| panic!("{}", problem.in_file(name.as_ref())))
}
