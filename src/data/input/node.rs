//! A value in a file, read forgivingly. Whatever it refuses, it refuses with its place in the file.

use std::{fmt::Display, ops::RangeInclusive};

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Glossary, Parsed, json::Json, place};
use crate::{
    data::{Problem, problem::clipped},
    lang::{Phrase, phrase},
};

/// The largest figure that a file may give, seeds and counts of battles aside.
pub(crate) const MAX_FIGURE: u16 = 30_000;
/// A longer name is cut, so that it can't swamp a screen.
pub(in crate::data) const LONGEST_NAME: usize = 120;
/// Above this, a number with a decimal point no longer says which whole number it is.
const LARGEST_EXACT_FLOAT: f64 = (1u64 << 53) as f64;

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    root: &'a Json,
    pub(super) value: &'a Json,
}

impl<'a> Node<'a> {
    pub(super) fn root(root: &'a Json) -> Self {
        Self { root, value: root }
    }

    pub(super) fn child(self, value: &'a Json) -> Self {
        Self { value, ..self }
    }

    pub(crate) fn problem(self, what: Phrase) -> Problem {
        self.locate(Problem::new(what))
    }

    /// Says that `problem` is here. The place is only worked out now, so good input never pays for it.
    pub(crate) fn locate(self, problem: Problem) -> Problem {
        place::of(self.value, self.root).into_iter().rev().fold(problem, Problem::within)
    }

    pub(crate) fn is_null(self) -> bool {
        matches!(self.value, Json::Null)
    }

    pub(crate) fn is_text(self) -> bool {
        matches!(self.value, Json::Text(_))
    }

    pub(crate) fn is_object(self) -> bool {
        matches!(self.value, Json::Object(_))
    }

    /// A whole number, also when written `"135"` or `135.0`.
    pub(crate) fn whole<T>(self, range: RangeInclusive<T>) -> Parsed<T>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let number = match self.value {
            Json::Number(number) => number.as_i128().or_else(|| {
                let exact = |float: &f64| float.fract() == 0.0 && float.abs() < LARGEST_EXACT_FLOAT;
                number.as_f64().filter(exact).map(|float| float as i128)
            }),
            // Not `.000`: in much of Europe "1.000" is a thousand.
            Json::Text(text) => {
                let text = text.trim();
                text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(text).parse().ok()
            }
            _ => None,
        };
        number.and_then(|number| T::try_from(number).ok()).filter(|number| range.contains(number)).ok_or_else(|| {
            let least = range.start();
            let most = range.end();
            self.problem(phrase!("problem-number", least = least, most = most, found = self.value))
        })
    }

    /// A figure of the game, from `least` up to the limit.
    pub(crate) fn figure(self, least: u16) -> Parsed<u16> {
        self.whole(least..=MAX_FIGURE)
    }

    pub(crate) fn flag(self) -> Parsed<bool> {
        let flag = match self.value {
            Json::Flag(flag) => Some(*flag),
            Json::Text(text) => text.trim().to_ascii_lowercase().parse().ok(),
            _ => None,
        };
        flag.ok_or_else(|| self.problem(phrase!("problem-flag", found = self.value)))
    }

    /// Text exactly as written: not safe to show.
    pub(crate) fn raw_text(self) -> Parsed<&'a str> {
        match self.value {
            Json::Text(text) => Ok(text),
            other => Err(self.problem(phrase!("problem-text", found = other))),
        }
    }

    /// Text that is safe to show, and may be empty.
    pub(crate) fn label(self) -> Parsed<String> {
        self.raw_text().map(label)
    }

    /// Text that is safe to show, and is not empty.
    pub(crate) fn name(self) -> Parsed<String> {
        let name = self.label()?;
        if name.is_empty() { Err(self.problem(phrase!("problem-no-name"))) } else { Ok(name) }
    }

    /// One of the things that `glossary` knows.
    pub(crate) fn word<T: Copy>(self, glossary: &Glossary<T>) -> Parsed<T> {
        glossary.find(self.raw_text()?).map_err(|problem| self.locate(problem))
    }

    /// One of a few `options`, by its id.
    pub(crate) fn one_of<T: Copy>(self, options: &[T], id: fn(T) -> &'static str) -> Parsed<T> {
        self.word(&Glossary::of_ids(options, id))
    }

    pub(crate) fn list(self) -> Parsed<impl ExactSizeIterator<Item = Self> + Clone> {
        match self.value {
            Json::List(items) => Ok(items.iter().map(move |item| self.child(item))),
            other => Err(self.problem(phrase!("problem-list", found = other))),
        }
    }

    /// A list whose length is in `lengths`, each item read by `read`.
    pub(crate) fn each<T, C: FromIterator<T>>(
        self,
        lengths: RangeInclusive<usize>,
        read: impl FnMut(Self) -> Parsed<T>,
    ) -> Parsed<C> {
        let items = self.list()?;
        if !lengths.contains(&items.len()) {
            let least = lengths.start();
            let most = lengths.end();
            let found = items.len();
            return Err(self.problem(phrase!("problem-length", least = least, most = most, found = found)));
        }
        items.map(read).collect()
    }

    /// A list of two: side a's, then side b's.
    pub(crate) fn pair<T>(self, mut read: impl FnMut(Self) -> Parsed<T>) -> Parsed<[T; 2]> {
        let mut items = self.list()?;
        match (items.len(), items.next(), items.next()) {
            (2, Some(a), Some(b)) => Ok([read(a)?, read(b)?]),
            (found, ..) => Err(self.problem(phrase!("problem-pair", found = found))),
        }
    }

    /// For the types whose format belongs to another module.
    pub(crate) fn deserialize<T: DeserializeOwned>(self) -> serde_json::Result<T> {
        // Text that looks like a number may be meant as text, so it is taken for one only if it must be.
        let written = self.value.to_value();
        T::deserialize(&written).or_else(|error| T::deserialize(&with_whole_numbers(written)).map_err(|_| error))
    }
}

/// `value` with each `"135"` and `135.0` as 135.
fn with_whole_numbers(value: Value) -> Value {
    let number = match value {
        Value::Array(items) => return items.into_iter().map(with_whole_numbers).collect(),
        Value::Object(pairs) => return pairs.into_iter().map(|(key, item)| (key, with_whole_numbers(item))).collect(),
        Value::String(ref text) => text.parse().ok(),
        _ => value.as_f64(),
    };
    number.filter(|number| number.fract() == 0.0).map_or(value, |number| (number as i64).into())
}

/// `text` as a file would give it back.
pub(crate) fn label(text: &str) -> String {
    clipped(text, LONGEST_NAME)
}
