//! Messages, formatted now (`t!`) or once the reader's language is known (`phrase!`).

use fluent_bundle::{FluentArgs, FluentValue};

use super::Lang;

/// Formats a Fluent message: `t!(lang, "turn-heading", turn = 7)`.
macro_rules! t {
    ($lang:expr, $key:expr) => {
        $lang.format($key, None)
    };
    ($lang:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $lang.format($key, Some(&args))
    }};
}
pub(crate) use t;

/// Builds a [`Phrase`]: `phrase!("problem-missing", key = "hp")`.
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::lang::Phrase::new($key, vec![$((stringify!($name), $value.to_string())),*])
    };
}
pub(crate) use phrase;

/// A message and its arguments, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    key: &'static str,
    args: Vec<(&'static str, String)>,
    /// Arguments with a text for each language.
    translated: Vec<(&'static str, [String; 3])>,
}

impl Phrase {
    pub(crate) fn new(key: &'static str, args: Vec<(&'static str, String)>) -> Self {
        Self { key, args, translated: Vec::new() }
    }

    /// Replaces the argument `name` with one that depends on the language, such as a species' name.
    #[must_use]
    pub(crate) fn translating(mut self, name: &'static str, text: impl Fn(Lang) -> String) -> Self {
        self.translated.push((name, Lang::ALL.map(text)));
        self
    }

    pub(crate) fn say(&self, lang: Lang) -> String {
        // Small numbers go in as numbers, so that plural forms work.
        let value = |text: &String| match text.parse::<u16>() {
            Ok(number) if number.to_string() == *text => FluentValue::from(number),
            _ => FluentValue::from(text.clone()),
        };
        let mut args: FluentArgs = self.args.iter().map(|(name, text)| (*name, value(text))).collect();
        for (name, texts) in &self.translated {
            args.set(*name, value(&texts[lang as usize]));
        }
        lang.format(self.key, Some(&args))
    }
}
