//! The keys of an object, in any letter case and with `_` or nothing for `-`.

use super::{
    Node, Parsed,
    glossary::nearest,
    json::{Json, same_key},
};
use crate::{
    data::{Problem, problem::quoted},
    lang::{folded, phrase},
};

/// A shorter key turns up by chance inside unrelated ones.
const SHORTEST_STEM: usize = 5;

impl<'a> Node<'a> {
    /// Every key, as written, with its value.
    pub(crate) fn fields(self) -> Parsed<impl Iterator<Item = (&'a str, Self)> + Clone> {
        match self.value {
            Json::Object(pairs) => Ok(pairs.iter().map(move |(key, value)| (&**key, self.child(value)))),
            other => Err(self.problem(phrase!("problem-object", found = other))),
        }
    }

    pub(crate) fn has(self, key: &str) -> bool {
        matches!(self.value, Json::Object(pairs) if pairs.iter().any(|(written, _)| same_key(written, key)))
    }

    pub(crate) fn get(self, key: &str) -> Parsed<Self> {
        self.find(key)?.ok_or_else(|| {
            let mut written = self.fields().into_iter().flatten().map(|(written, _)| written);
            // `names` holds translations, and is no slip for `name`.
            let typo = written.find(|written| is_typo(written, key) && !same_key(written, "names"));
            let hint = typo.map(|typo| phrase!("problem-typo", found = quoted(typo)));
            self.problem(phrase!("problem-missing", key = key)).and(hint)
        })
    }

    /// Reads `key` if it is there. A null is a lost value, so `read` gets it and refuses it.
    pub(crate) fn optional<T>(self, key: &str, read: impl FnOnce(Self) -> Parsed<T>) -> Parsed<Option<T>> {
        self.find(key)?.map(read).transpose()
    }

    /// As [`optional`](Self::optional), for a key whose null means "none", or that no result depends on.
    pub(crate) fn nullable<T>(self, key: &str, read: impl FnOnce(Self) -> Parsed<T>) -> Parsed<Option<T>> {
        self.find(key)?.map_or(Ok(None), |value| value.unless_null(read))
    }

    pub(crate) fn unless_null<T>(self, read: impl FnOnce(Self) -> Parsed<T>) -> Parsed<Option<T>> {
        if self.is_null() { Ok(None) } else { read(self).map(Some) }
    }

    /// Reads `key`, or gives `default` if it isn't there.
    pub(crate) fn get_or<T>(self, key: &str, default: T, read: impl FnOnce(Self) -> Parsed<T>) -> Parsed<T> {
        self.find(key)?.map_or(Ok(default), read)
    }

    /// Refuses any key but the `known` ones.
    pub(crate) fn only(self, known: &[&str]) -> Parsed<()> {
        match self.other_fields(known)?.next() {
            Some((unknown, _)) => Err(self.locate(unknown_key(unknown, known))),
            None => Ok(()),
        }
    }

    /// Lets other people's keys pass, but not one that looks like a slip for an `optional` key.
    /// A required key needs no such care, since it is missed.
    pub(crate) fn no_slips(self, optional: &[&str]) -> Parsed<()> {
        for (written, _) in self.other_fields(optional)? {
            if let Some(meant) = optional.iter().find(|key| resembles(written, key)) {
                return Err(self.slip(written, meant));
            }
        }
        Ok(())
    }

    pub(crate) fn slip(self, written: &str, meant: &str) -> Problem {
        self.problem(phrase!("problem-slip", key = quoted(written), meant = meant))
    }

    /// Refuses a key that belongs `elsewhere`, whether it is here or inside any value but those of the `own` keys.
    pub(crate) fn nothing_misplaced(self, own: &[&str], elsewhere: &[&str]) -> Parsed<()> {
        for (written, value) in self.other_fields(own)? {
            if is_among(written, elsewhere) {
                return Err(self.problem(phrase!("problem-misplaced", key = quoted(written))));
            }
            value.holds_none_of(elsewhere)?;
        }
        Ok(())
    }

    fn holds_none_of(self, keys: &[&str]) -> Parsed<()> {
        match self.value {
            Json::Object(_) => self.nothing_misplaced(&[], keys),
            Json::List(_) => self.list()?.try_for_each(|item| item.holds_none_of(keys)),
            _ => Ok(()),
        }
    }

    /// The fields whose keys aren't among the `known` ones.
    pub(crate) fn other_fields(self, known: &[&str]) -> Parsed<impl Iterator<Item = (&'a str, Self)>> {
        Ok(self.fields()?.filter(|(written, _)| !is_among(written, known)))
    }

    fn find(self, key: &str) -> Parsed<Option<Self>> {
        let mut values = self.fields()?.filter(|(written, _)| same_key(written, key)).map(|(_, value)| value);
        let Some(first) = values.next() else { return Ok(None) };
        if values.any(|again| again.value != first.value) {
            return Err(self.problem(phrase!("problem-twice", key = key)));
        }
        Ok(Some(first))
    }
}

fn is_among(written: &str, keys: &[&str]) -> bool {
    keys.iter().any(|key| same_key(written, key))
}

/// A typo, or the key with more around it, as `ruleset` is to `rules`.
fn resembles(written: &str, key: &str) -> bool {
    is_typo(written, key) || (key.len() >= SHORTEST_STEM && folded(written).contains(&folded(key)))
}

fn is_typo(written: &str, key: &str) -> bool {
    let slips = if key.len() < 7 { 1 } else { 2 };
    written.len() <= 2 * key.len() + slips && strsim::osa_distance(&folded(written), &folded(key)) <= slips
}

fn unknown_key(written: &str, known: &[&str]) -> Problem {
    Problem::new(phrase!("problem-unknown-key", key = quoted(written), known = known.join(", ")))
        .and(nearest(written, known.iter().copied()).map(|place| phrase!("problem-nearest", name = known[place])))
}
