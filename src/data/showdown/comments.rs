//! Comments in a team's text, told from nicknames that have the same marks.

use std::borrow::Cow;

use super::lines::Line;
use crate::data::migrations::is_team_text_species;

/// A set's first line is far shorter than this, so a longer line has no nickname to look for.
const LONGEST_HEADER: usize = 200;

/// Each line of `text` without its comments.
pub(super) fn bare_lines(text: &str) -> impl Iterator<Item = Cow<'_, str>> {
    let mut lines = text.lines();
    let mut in_comment = false;
    std::iter::from_fn(move || {
        let line = lines.next()?;
        if !in_comment && !line.contains('/') {
            return Some(line.into());
        }
        let header = if in_comment { 0 } else { header_length(line, lines.clone()) };
        Some(format!("{}{}", &line[..header], strip(&line[header..], &mut in_comment)).into())
    })
}

/// Whether `text` is JSON, or nothing at all, rather than Showdown's text.
pub(crate) fn is_json(text: &str) -> bool {
    // A nickname may start as JSON or a comment does, but its line doesn't end so.
    let is_header = |line: &str| !line.ends_with([']', '}', ',', '"']) && Line::is_nicknamed_header(line);
    let says_something = |line: &str| !line.is_empty() && (!line.starts_with('#') || is_header(line));
    let first = bare_lines(text).find(|line| says_something(line.trim()));
    first.is_none_or(|line| line.trim().starts_with(['[', '{', '"']) && !is_header(line.trim()))
}

fn strip(mut rest: &str, in_comment: &mut bool) -> String {
    let mut bare = String::new();
    loop {
        if *in_comment {
            let Some((_, after)) = rest.split_once("*/") else { return bare };
            rest = after;
            *in_comment = false;
        }
        let Some(mark) = marks(rest).next() else { return bare + rest };
        bare.push_str(&rest[..mark]);
        if rest[mark..].starts_with("//") {
            return bare;
        }
        rest = &rest[mark + "/*".len()..];
        *in_comment = true;
    }
}

/// Where each `//` or `/*` starts.
fn marks(line: &str) -> impl Iterator<Item = usize> {
    line.match_indices('/').map(|(at, _)| at).filter(|&at| line[at + 1..].starts_with(['/', '*']))
}

/// How much of `line` is a set's first line whose nickname has a comment's mark in it; 0 if it is no such line.
fn header_length<'a>(line: &str, mut following: impl Iterator<Item = &'a str>) -> usize {
    let Some(first) = marks(line).next().filter(|_| line.len() <= LONGEST_HEADER) else { return 0 };
    let mut ends = marks(line).skip(1).chain([line.len()]);
    let Some(end) = ends.find(|&end| Line::is_nicknamed_header(&line[..end])) else { return 0 };
    let before = &line[..first];
    let is_comment = match Line::of(before, true) {
        _ if line[first..].starts_with("/*") => {
            line[first..].contains("*/") || following.any(|next| next.contains("*/"))
        }
        // A remark on a line of its own is followed by a set's first line, and not by the rest of a set.
        Line::Blank => !following.find(|next| !next.trim().is_empty()).is_some_and(continues_a_set),
        Line::Scrapper { species, .. } => is_team_text_species(species) && before.ends_with(char::is_whitespace),
        Line::Unknown => false,
        _ => true,
    };
    if is_comment { 0 } else { end }
}

fn continues_a_set(line: &str) -> bool {
    let is_json = line.trim_start().starts_with('[');
    !is_json && matches!(Line::of(line, false), Line::Move(_) | Line::Level(_) | Line::Extras(_))
}
