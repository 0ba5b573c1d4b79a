//! A stream with one JSON value a line, read as it arrives and as forgivingly as a file.

use std::{
    collections::VecDeque,
    io::{BufRead, Read as _},
};

use encoding_rs::{Encoding, UTF_8};

use super::{MAX_BYTES, Parsed, decode, json::without_comments};
use crate::{data::Problem, lang::phrase};

/// Yields each line that holds more than comments.
pub(crate) struct JsonLines<R> {
    input: R,
    waiting: VecDeque<String>,
    /// Whether the last line ended inside a `/* */` comment.
    in_comment: bool,
}

impl<R: BufRead> JsonLines<R> {
    pub(crate) fn new(input: R) -> Self {
        Self { input, waiting: VecDeque::new(), in_comment: false }
    }

    /// Returns whether there was more.
    fn read_more(&mut self) -> Parsed<bool> {
        let mut input = self.input.by_ref().take(MAX_BYTES as u64 + 1);
        let mut bytes = Vec::new();
        let read = input.read_until(b'\n', &mut bytes).and_then(|_| {
            // UTF-16 can't be split at a byte. It comes from a file, so waiting for its end holds nobody up.
            let is_utf16 = Encoding::for_bom(&bytes).is_some_and(|(encoding, _)| encoding != UTF_8);
            if is_utf16 { input.read_to_end(&mut bytes) } else { Ok(0) }
        });
        read.map_err(|error| Problem::new(phrase!("problem-system", error = error)))?;
        self.waiting.extend(decode(&bytes)?.lines().map(str::to_owned));
        Ok(!bytes.is_empty())
    }

    fn keep(&mut self, line: String) -> Option<String> {
        let line = if self.in_comment { format!("/*{line}") } else { line };
        // What follows the line is blanked only if a comment is still open.
        let mut bare = without_comments(&format!("{line}\n0"));
        self.in_comment = bare.pop() == Some(b' ');
        (!bare.trim_ascii().is_empty()).then_some(line)
    }
}

impl<R: BufRead> Iterator for JsonLines<R> {
    type Item = Parsed<String>;

    fn next(&mut self) -> Option<Parsed<String>> {
        loop {
            while let Some(line) = self.waiting.pop_front() {
                if let Some(line) = self.keep(line) {
                    return Some(Ok(line));
                }
            }
            match self.read_more() {
                Ok(true) => {}
                Ok(false) => return None,
                Err(problem) => return Some(Err(problem)),
            }
        }
    }
}
