//! What is wrong with some input, where, and what to do about it.

use std::{error::Error, fmt, io, path::Path};

use crate::lang::{Lang, Phrase, phrase, plain, t};

/// The most characters of the user's own text that a message repeats.
const LONGEST_QUOTE: usize = 60;

/// What was read from some input, or what is wrong with it.
pub(crate) type Parsed<T> = Result<T, Problem>;

/// One message for the user, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    file: Option<String>,
    /// From the outside in: the entry, then the field.
    place: Vec<Phrase>,
    sentences: Vec<Phrase>,
    /// Each of these gets a line of its own.
    items: Vec<Vec<Phrase>>,
}

impl Problem {
    pub(crate) fn new(what: Phrase) -> Self {
        Self { file: None, place: Vec::new(), sentences: vec![what], items: Vec::new() }
    }

    /// What the system said when `path` was read or written.
    pub(crate) fn io(path: &Path, error: &io::Error) -> Self {
        let what = match error.kind() {
            io::ErrorKind::NotFound => phrase!("problem-not-found"),
            io::ErrorKind::IsADirectory => phrase!("problem-folder"),
            io::ErrorKind::PermissionDenied => phrase!("problem-denied"),
            io::ErrorKind::ReadOnlyFilesystem => phrase!("problem-read-only"),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => phrase!("problem-disk-full"),
            _ => phrase!("problem-system", error = error),
        };
        Self::new(what).in_file(path)
    }

    /// Adds to a problem in reading a stored file that the file stays.
    #[must_use]
    pub(crate) fn kept(self) -> Self {
        self.and([phrase!("store-kept")])
    }

    /// Names the file, unless one is named already.
    #[must_use]
    pub(crate) fn in_file(mut self, path: &Path) -> Self {
        self.file.get_or_insert_with(|| plain(&path.to_string_lossy()));
        self
    }

    /// Calls the file by the name that the user knows it by.
    #[must_use]
    pub(crate) fn renamed(self, name: &str) -> Self {
        Self { file: Some(plain(name)), ..self }
    }

    /// Names what the place so far lies in, such as a line of the input.
    #[must_use]
    pub(crate) fn within(mut self, place: Phrase) -> Self {
        self.place.insert(0, place);
        self
    }

    /// Adds sentences to the end.
    #[must_use]
    pub(crate) fn and(mut self, more: impl IntoIterator<Item = Phrase>) -> Self {
        self.sentences.extend(more);
        self
    }

    /// Adds a line for each of `items`.
    #[must_use]
    pub(crate) fn listing(self, items: impl IntoIterator<Item = Phrase>) -> Self {
        items.into_iter().fold(self, |problem, item| problem.line([item]))
    }

    /// Adds one line of these sentences.
    #[must_use]
    pub(crate) fn line(mut self, sentences: impl IntoIterator<Item = Phrase>) -> Self {
        self.items.push(sentences.into_iter().collect());
        self
    }

    pub(crate) fn say(&self, lang: Lang) -> String {
        let join =
            |phrases: &[Phrase], with| phrases.iter().map(|phrase| phrase.say(lang)).collect::<Vec<_>>().join(with);
        let places = [self.file.clone().unwrap_or_default(), join(&self.place, ", ")];
        let place = places.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ");
        let lines = std::iter::once(&self.sentences).chain(&self.items).map(|sentences| join(sentences, " "));
        let what = lines.collect::<Vec<_>>().join("\n  ");
        if place.is_empty() { what } else { t!(lang, "problem-at", place = place, what = what) }
    }
}

/// In English.
impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.say(Lang::En))
    }
}

impl Error for Problem {}

/// The user's `text`, safe and short enough to repeat in a message.
pub(super) fn quoted(text: &str) -> String {
    clipped(text, LONGEST_QUOTE)
}

/// `text` as plain text of at most `most` characters.
pub(crate) fn clipped(text: &str, most: usize) -> String {
    let text = plain(text);
    if text.chars().nth(most).is_none() { text } else { text.chars().take(most - 1).chain(['…']).collect() }
}
