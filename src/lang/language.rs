//! The three languages, and their messages.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

pub(super) static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/resources/locales");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Lang {
    #[default]
    En,
    Fr,
    Es,
}

impl Lang {
    pub(crate) const ALL: [Self; 3] = [Self::En, Self::Fr, Self::Es];

    pub(crate) fn code(self) -> &'static str {
        ["en", "fr", "es"][self as usize]
    }

    /// The language of a locale such as `fr`, `fr-CA` or `es_ES.UTF-8`.
    pub(crate) fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    pub(crate) fn of_system() -> Self {
        let posix = Self::of_posix(|name| std::env::var(name).ok()).filter(|_| cfg!(unix));
        posix.or_else(|| sys_locale::get_locales().find_map(|locale| Self::from_locale(&locale))).unwrap_or_default()
    }

    /// As gettext has it: the first of three variables is the locale, and outside the C locale `LANGUAGE` comes
    /// before it. `None` if no locale is set.
    pub(super) fn of_posix(variable: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(&variable).find(|set| !set.is_empty())?;
        let is_c = matches!(locale.split('.').next(), Some("C" | "POSIX"));
        let preferred = variable("LANGUAGE").filter(|_| !is_c).unwrap_or_default();
        Some(preferred.split(':').chain([locale.as_str()]).find_map(Self::from_locale).unwrap_or_default())
    }

    /// The message `key`. A missing one falls back to English, then to the key; tests forbid both.
    pub(crate) fn format(self, key: &str, args: Option<&FluentArgs>) -> String {
        [self, Self::En]
            .into_iter()
            .find_map(|lang| {
                let bundle = lang.bundle();
                let pattern = bundle.get_message(key)?.value()?;
                Some(bundle.format_pattern(pattern, args, &mut Vec::new()).into_owned())
            })
            .unwrap_or_else(|| key.to_owned())
    }

    /// The message `<group>-<id>`, for sets of names such as types and conditions.
    pub(crate) fn term(self, group: &str, id: &str) -> String {
        self.format(&format!("{group}-{id}"), None)
    }

    /// `value` with `places` decimals and this language's decimal mark.
    pub(crate) fn decimal(self, value: f64, places: usize) -> String {
        let text = format!("{value:.places$}");
        if self == Self::En { text } else { text.replace('.', ",") }
    }

    pub(crate) fn sources(self) -> impl Iterator<Item = &'static str> {
        LOCALES.get_dir(self.code()).into_iter().flat_map(Dir::files).filter_map(|file| file.contents_utf8())
    }

    pub(super) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] = [const { OnceLock::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            for source in self.sources() {
                let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial);
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    }
}
