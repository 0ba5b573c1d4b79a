//! Text to a JSON tree, comments and trailing commas allowed.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Number, Value, error::Category};

use super::Parsed;
use crate::{
    data::{Problem, problem::quoted},
    lang::{Phrase, phrase},
};

const MAX_DEPTH: usize = 64;

/// Unlike `serde_json::Value`, it keeps a key that is given twice, so that the reader can say so.
#[derive(Debug, PartialEq)]
pub(super) enum Json {
    Null,
    Flag(bool),
    Number(Number),
    Text(Box<str>),
    List(Box<[Json]>),
    Object(Box<[(Box<str>, Json)]>),
}

impl Json {
    /// With keys in lower case and `-` for `_`, as the types that derive `Deserialize` spell them.
    pub(super) fn to_value(&self) -> Value {
        let usual = |key: &str| key.trim().to_lowercase().replace('_', "-");
        match self {
            Self::Null => Value::Null,
            Self::Flag(flag) => Value::Bool(*flag),
            Self::Number(number) => Value::Number(number.clone()),
            Self::Text(text) => crate::lang::plain(text).into(),
            Self::List(items) => items.iter().map(Self::to_value).collect(),
            Self::Object(pairs) => pairs.iter().map(|(key, value)| (usual(key), value.to_value())).collect(),
        }
    }
}

/// A glimpse of the value, for a message.
impl fmt::Display for Json {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => formatter.write_str("null"),
            Self::Flag(flag) => flag.fmt(formatter),
            Self::Number(number) => number.fmt(formatter),
            Self::Text(text) => write!(formatter, "\"{}\"", quoted(text)),
            Self::List(_) => formatter.write_str("[…]"),
            Self::Object(_) => formatter.write_str("{…}"),
        }
    }
}

pub(super) fn parse(text: &str) -> Parsed<Json> {
    let bare = without_comments(text);
    if bare.trim_ascii().is_empty() {
        return Err(Problem::new(phrase!("problem-empty")));
    }
    let mut parser = serde_json::Deserializer::from_slice(&bare);
    let tree = Level(0).deserialize(&mut parser).and_then(|tree| parser.end().map(|()| tree));
    tree.map_err(|error| syntax_problem(text, &error))
}

/// Blanks comments and trailing commas, and leaves everything else on its line and column.
pub(super) fn without_comments(text: &str) -> Vec<u8> {
    let mut bare = text.as_bytes().to_vec();
    if json_strip_comments::strip_slice(&mut bare).is_err() {
        // It stopped just after blanking a stray `/`. Put that back, for the parser to point at.
        if let Some(stray) = text.bytes().zip(&bare).rposition(|(before, &after)| before != after) {
            bare[stray] = b'/';
        }
    }
    for (before, after) in text.bytes().zip(&mut bare) {
        if before == b'\n' {
            *after = before;
        }
    }
    bare
}

fn syntax_problem(text: &str, error: &serde_json::Error) -> Problem {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    // The parser counts bytes, and an editor counts characters.
    let (before, rest) = line.split_at(line.floor_char_boundary(error.column().saturating_sub(1)));
    let what = match error.classify() {
        Category::Data => phrase!("problem-too-deep", most = MAX_DEPTH),
        Category::Eof => phrase!("problem-cut-short"),
        Category::Syntax | Category::Io => expectation(&error.to_string(), &quoted(rest)),
    };
    let column = before.chars().count() + 1;
    Problem::new(what).within(phrase!("place-line-column", line = error.line(), column = column))
}

/// `serde_json` tells its syntax errors apart only in their English text.
fn expectation(error: &str, found: &str) -> Phrase {
    if error.starts_with("expected `,`") {
        phrase!("problem-json-comma", found = found)
    } else if error.starts_with("expected `:`") {
        phrase!("problem-json-colon", found = found)
    } else if error.starts_with("key must") {
        phrase!("problem-json-key", found = found)
    } else if error.starts_with("trailing characters") {
        phrase!("problem-json-end", found = found)
    } else if error.starts_with("control character") {
        phrase!("problem-json-quote")
    } else {
        phrase!("problem-json-value", found = found)
    }
}

/// Reads a value that lies inside this many lists and objects.
#[derive(Clone, Copy)]
struct Level(usize);

impl Level {
    fn deeper<E: Error>(self) -> Result<Self, E> {
        if self.0 < MAX_DEPTH { Ok(Self(self.0 + 1)) } else { Err(E::custom("too deep")) }
    }
}

impl<'de> DeserializeSeed<'de> for Level {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Json, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Level {
    type Value = Json;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json, E> {
        Ok(Json::Flag(flag))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(Json::Number(number.into()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Number(number.into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        Ok(Number::from_f64(number).map_or(Json::Null, Json::Number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Json, A::Error> {
        let inner = self.deeper()?;
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(inner)? {
            items.push(item);
        }
        Ok(Json::List(items.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Json, A::Error> {
        let inner = self.deeper()?;
        let mut pairs = Vec::new();
        while let Some(key) = object.next_key()? {
            pairs.push((key, object.next_value_seed(inner)?));
        }
        Ok(Json::Object(pairs.into()))
    }
}

pub(super) fn same_key(written: &str, key: &str) -> bool {
    fn letters(key: &str) -> impl Iterator<Item = u8> {
        key.bytes().filter(|byte| !matches!(byte, b'-' | b'_' | b' ')).map(|byte| byte.to_ascii_lowercase())
    }
    written == key || letters(written).eq(letters(key))
}
