//! Things by name, whatever the case, accents or punctuation, and the nearest name to one that is unknown.

use std::collections::HashMap;

use super::Parsed;
use crate::{
    data::{Problem, problem::quoted},
    lang::{Lang, Phrase, folded, phrase},
};

/// A name is near another if at least this share of its letters needs no change.
const NEAR: f64 = 0.6;
/// A name this long is also near any that it starts, or that starts it.
const SHORTEST_START: usize = 3;

#[derive(Debug)]
pub(crate) struct Glossary<T> {
    spellings: Vec<(String, T)>,
    /// What a hint calls each spelling's thing in each language. Without them it gives the spelling.
    labels: Vec<[String; 3]>,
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
        let mut spellings = Vec::new();
        let mut meanings = HashMap::new();
        for (spelling, meaning) in words {
            let spelling = spelling.into();
            meanings.entry(folded(&spelling)).or_insert(meaning);
            spellings.push((spelling, meaning));
        }
        // A name of punctuation alone must not match every other such name.
        meanings.remove("");
        Self { spellings, labels: Vec::new(), meanings, refusal: Refusal::ListAll }
    }

    /// Has hints name things in the reader's language, whichever spelling was nearest.
    #[must_use]
    pub(crate) fn labelled(self, label: impl Fn(T, Lang) -> String) -> Self {
        let labels = self.spellings.iter().map(|&(_, thing)| Lang::ALL.map(|lang| label(thing, lang))).collect();
        Self { labels, ..self }
    }

    pub(crate) fn of_ids(options: &[T], id: fn(T) -> &'static str) -> Self {
        Self::short(options.iter().map(|&option| (id(option), option)))
    }

    pub(crate) fn get(&self, name: &str) -> Option<T> {
        self.meanings.get(&folded(name)).copied()
    }

    pub(crate) fn find(&self, name: &str) -> Parsed<T> {
        self.get(name).ok_or_else(|| {
            let what = match self.refusal {
                Refusal::Say(unknown) => unknown(quoted(name)),
                Refusal::ListAll => {
                    phrase!("problem-one-of", known = self.words().collect::<Vec<_>>().join(", "), found = quoted(name))
                }
            };
            Problem::new(what).and(self.nearest(name))
        })
    }

    /// A sentence that offers the known name most like `name`, if any is near.
    pub(crate) fn nearest(&self, name: &str) -> Option<Phrase> {
        let place = nearest(name, self.words())?;
        let hint = phrase!("problem-nearest", name = self.spellings[place].0);
        Some(match self.labels.get(place) {
            Some(labels) => hint.translating("name", |lang| labels[lang as usize].clone()),
            None => hint,
        })
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.spellings.iter().map(|(spelling, _)| spelling.as_str())
    }
}

/// The place of the `known` name most like `name`, if any is near.
pub(crate) fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<usize> {
    let name = folded(&quoted(name));
    let likeness = |(place, other): (usize, &str)| {
        let other = folded(other);
        let kept = strsim::normalized_damerau_levenshtein(&name, &other);
        let starts =
            name.len().min(other.len()) >= SHORTEST_START && (other.starts_with(&name) || name.starts_with(&other));
        let is_near = !name.is_empty() && (kept >= NEAR || starts);
        is_near.then(|| (kept + strsim::jaro_winkler(&name, &other), place))
    };
    known.enumerate().filter_map(likeness).min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, place)| place)
}
