//! Things by name, whatever the case, accents or punctuation, and the nearest name to one that is unknown.

use std::collections::HashMap;

use super::Read;
use crate::{
    data::{Problem, problem::quoted},
    lang::{Phrase, folded, phrase},
};

#[derive(Debug)]
pub(crate) struct Glossary<T> {
    spellings: Vec<String>,
    meanings: HashMap<String, T>,
    refusal: Refusal,
}

#[derive(Debug)]
enum Refusal {
    /// The words are few enough to list.
    ListAll,
    Say(fn(String) -> Phrase),
}

impl<T: Copy> Glossary<T> {
    /// `unknown` says that a name is none of these. Of two things with one spelling, the first wins.
    pub(crate) fn new(words: impl IntoIterator<Item = (impl Into<String>, T)>, unknown: fn(String) -> Phrase) -> Self {
        Self { refusal: Refusal::Say(unknown), ..Self::short(words) }
    }

    /// A glossary whose refusals list all of its words.
    pub(crate) fn short(words: impl IntoIterator<Item = (impl Into<String>, T)>) -> Self {
        let (mut spellings, mut meanings) = (Vec::new(), HashMap::new());
        for (spelling, meaning) in words {
            let spelling = spelling.into();
            meanings.entry(folded(&spelling)).or_insert(meaning);
            spellings.push(spelling);
        }
        // A name of punctuation alone must not match every other such name.
        meanings.remove("");
        Self { spellings, meanings, refusal: Refusal::ListAll }
    }

    pub(crate) fn of_ids(options: &[T], id: fn(T) -> &'static str) -> Self {
        Self::short(options.iter().map(|&option| (id(option), option)))
    }

    pub(crate) fn get(&self, name: &str) -> Option<T> {
        self.meanings.get(&folded(name)).copied()
    }

    pub(crate) fn find(&self, name: &str) -> Read<T> {
        self.get(name).ok_or_else(|| {
            let what = match self.refusal {
                Refusal::Say(unknown) => unknown(quoted(name)),
                Refusal::ListAll => {
                    phrase!("problem-one-of", known = self.spellings.join(", "), found = quoted(name))
                }
            };
            Problem::new(what).and(self.nearest(name))
        })
    }

    /// A sentence that offers the known name most like `name`.
    pub(crate) fn nearest(&self, name: &str) -> Option<Phrase> {
        nearest(name, self.spellings.iter().map(String::as_str))
    }
}

pub(super) fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<Phrase> {
    let name = folded(&quoted(name));
    let likeness = |other: &str| {
        let other = folded(other);
        strsim::normalized_damerau_levenshtein(&name, &other) + strsim::jaro_winkler(&name, &other)
    };
    let alike = known.map(|other| (likeness(other), other)).filter(|&(likeness, _)| likeness > 0.0);
    let (_, best) = alike.min_by(|a, b| b.0.total_cmp(&a.0))?;
    Some(phrase!("problem-nearest", name = best))
}
