//! The keys of an object, in any letter case and with `_` or nothing for `-`.

use super::{Node, Read, glossary::nearest, json::Json};
use crate::{
    data::{Problem, problem::quoted},
    lang::{folded, phrase},
};

impl<'a> Node<'a> {
    /// Every key, as written, with its value.
    pub(crate) fn fields(self) -> Read<impl Iterator<Item = (&'a str, Self)> + Clone> {
        match self.value {
            Json::Object(pairs) => Ok(pairs.iter().map(move |(key, value)| (&**key, self.child(value)))),
            other => Err(self.problem(phrase!("problem-object", found = other))),
        }
    }

    pub(crate) fn has(self, key: &str) -> bool {
        matches!(self.value, Json::Object(pairs) if pairs.iter().any(|(written, _)| same_key(written, key)))
    }

    pub(crate) fn get(self, key: &str) -> Read<Self> {
        self.find(key)?.ok_or_else(|| {
            let mut written = self.fields().into_iter().flatten().map(|(written, _)| written);
            // `names` holds translations, and is no slip for `name`.
            let typo = written.find(|written| is_typo(written, key) && !same_key(written, "names"));
            let hint = typo.map(|typo| phrase!("problem-typo", found = quoted(typo)));
            self.problem(phrase!("problem-missing", key = key)).and(hint)
        })
    }

    /// Reads `key` if it is there and not null.
    pub(crate) fn optional<T>(self, key: &str, read: impl FnOnce(Self) -> Read<T>) -> Read<Option<T>> {
        self.find(key)?.filter(|value| !value.is_null()).map(read).transpose()
    }

    /// Reads `key`, or gives `default` if it isn't there. A null is a lost value, and is refused.
    pub(crate) fn get_or<T>(self, key: &str, default: T, read: impl FnOnce(Self) -> Read<T>) -> Read<T> {
        self.find(key)?.map_or(Ok(default), read)
    }

    /// Refuses any key but the `known` ones.
    pub(crate) fn only(self, known: &[&str]) -> Read<()> {
        self.refuse_keys(known, |_| true)
    }

    /// Lets unknown keys pass, but for one that looks like a slip for a `known` key that is missing.
    pub(crate) fn no_typos(self, known: &[&str]) -> Read<()> {
        let missing: Vec<_> = known.iter().filter(|key| !self.has(key)).collect();
        self.refuse_keys(known, |written| missing.iter().any(|key| is_typo(written, key)))
    }

    fn refuse_keys(self, known: &[&str], refused: impl Fn(&str) -> bool) -> Read<()> {
        let mut written = self.fields()?.map(|(written, _)| written);
        match written.find(|written| !known.iter().any(|key| same_key(written, key)) && refused(written)) {
            Some(unknown) => Err(self.locate(unknown_key(unknown, known))),
            None => Ok(()),
        }
    }

    fn find(self, key: &str) -> Read<Option<Self>> {
        let mut values = self.fields()?.filter(|(written, _)| same_key(written, key)).map(|(_, value)| value);
        let Some(first) = values.next() else { return Ok(None) };
        if values.any(|again| again.value != first.value) {
            return Err(self.problem(phrase!("problem-twice", key = key)));
        }
        Ok(Some(first))
    }
}

pub(super) fn same_key(written: &str, key: &str) -> bool {
    fn letters(key: &str) -> impl Iterator<Item = u8> {
        key.bytes().filter(|byte| !matches!(byte, b'-' | b'_' | b' ')).map(|byte| byte.to_ascii_lowercase())
    }
    written == key || letters(written).eq(letters(key))
}

fn is_typo(written: &str, key: &str) -> bool {
    let slips = if key.len() < 7 { 1 } else { 2 };
    written.len() <= 2 * key.len() + slips && strsim::osa_distance(&folded(written), &folded(key)) <= slips
}

fn unknown_key(written: &str, known: &[&str]) -> Problem {
    Problem::new(phrase!("problem-unknown-key", key = quoted(written), known = known.join(", ")))
        .and(nearest(written, known.iter().copied()).map(|place| phrase!("problem-nearest", name = known[place])))
}
