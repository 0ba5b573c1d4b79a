//! Names of species and moves, and how text from a file is made safe and comparable.

use std::fmt;

use super::Lang;

/// A name, with its translations where the data has them. It displays as written in the data.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    written: Box<str>,
    translations: [Option<Box<str>>; 3],
}

impl Name {
    pub(crate) fn new(written: &str) -> Self {
        Self { written: written.into(), translations: Default::default() }
    }

    pub(crate) fn translate(&mut self, lang: Lang, text: &str) {
        self.translations[lang as usize] = Some(text.into());
    }

    /// The name as written in the data: English for everything built in.
    pub fn as_str(&self) -> &str {
        &self.written
    }

    pub(crate) fn translation(&self, lang: Lang) -> Option<&str> {
        self.translations[lang as usize].as_deref()
    }

    pub(crate) fn get(&self, lang: Lang) -> &str {
        self.translation(lang).unwrap_or(&self.written)
    }

    pub(crate) fn spellings(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.as_str()).chain(self.translations.iter().filter_map(Option::as_deref))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.written)
    }
}

/// Whether `c` could steer a terminal or reorder a line, or is invisible.
pub(crate) fn steers(c: char) -> bool {
    let directs = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || directs || matches!(c, '\u{200b}'..='\u{200d}' | '\u{2028}' | '\u{2029}' | '\u{feff}')
}

/// `text` trimmed, without the characters that [steer](steers).
pub(crate) fn plain(text: &str) -> String {
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    spaced.filter(|&c| !steers(c)).collect::<String>().trim().to_owned()
}

/// `text` without case, accents, spaces or punctuation: the form in which names are compared.
pub(crate) fn folded(text: &str) -> String {
    let ascii = deunicode::deunicode_with_tofu(text, "");
    ascii.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}
