//! What each line of Showdown's text is.

use crate::lang::{Phrase, folded, phrase};

/// Showdown writes `-`, and word processors turn it into the others.
const BULLETS: [char; 6] = ['-', '~', '–', '—', '•', '*'];

pub(super) enum Line<'a> {
    Blank,
    /// `Nickname (Species) (F) @ Item`, of which only the species is needed.
    Scrapper {
        species: &'a str,
        extras: Vec<Extra>,
    },
    Level(&'a str),
    Move(&'a str),
    Extra(Extra),
    Unknown,
}

/// Something that Showdown has and Classic doesn't.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Extra {
    Ability,
    Item,
    Evs,
    Ivs,
    Nature,
    Nickname,
    Gender,
    Other,
}

impl Extra {
    pub(super) fn notice(self) -> Phrase {
        match self {
            Self::Ability => phrase!("ignored-abilities"),
            Self::Item => phrase!("ignored-items"),
            Self::Evs => phrase!("ignored-evs"),
            Self::Ivs => phrase!("ignored-ivs"),
            Self::Nature => phrase!("ignored-natures"),
            Self::Nickname => phrase!("ignored-nicknames"),
            Self::Gender => phrase!("ignored-genders"),
            Self::Other => phrase!("ignored-details"),
        }
    }
}

impl<'a> Line<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let text = text.trim();
        // `=== [gen7] My team ===` heads a team in a backup.
        if text.starts_with("===") || text.trim_matches(BULLETS).is_empty() {
            return Self::Blank;
        }
        if let Some(name) = text.strip_prefix(BULLETS) {
            return Self::Move(name.trim());
        }
        let is_nature = |(_, last): (&str, &str)| last.eq_ignore_ascii_case("nature");
        match text.split_once(':') {
            Some((key, value)) => Self::field(&folded(key), value.trim()).unwrap_or_else(|| {
                // Only a nickname, or the species Type: Null, puts a colon in a first line.
                let heads = text.contains(['(', '@']) || folded(text) == "typenull";
                if heads { Self::scrapper(text) } else { Self::Unknown }
            }),
            None if text.rsplit_once(char::is_whitespace).is_some_and(is_nature) => Self::Extra(Extra::Nature),
            None => Self::scrapper(text),
        }
    }

    fn field(key: &str, value: &'a str) -> Option<Self> {
        Some(Self::Extra(match key {
            "level" | "niveau" | "nivel" => return Some(Self::Level(value)),
            "ability" | "trait" | "talent" | "habilidad" => Extra::Ability,
            "item" | "objet" | "objeto" => Extra::Item,
            "evs" => Extra::Evs,
            "ivs" => Extra::Ivs,
            "nature" | "naturaleza" => Extra::Nature,
            "gender" => Extra::Gender,
            "shiny" | "happiness" | "friendship" | "pokeball" | "hiddenpower" | "teratype" | "gigantamax"
            | "dynamaxlevel" => Extra::Other,
            _ => return None,
        }))
    }

    fn scrapper(text: &'a str) -> Self {
        let bracketed = |text: &'a str| text.trim_end().strip_suffix(')')?.rsplit_once('(');
        let (mut rest, mut extras) = (text, Vec::new());
        if let Some((before, _)) = rest.rsplit_once('@') {
            rest = before;
            extras.push(Extra::Item);
        }
        if let Some((before, "M" | "F" | "m" | "f")) = bracketed(rest) {
            rest = before;
            extras.push(Extra::Gender);
        }
        if let Some((_, species)) = bracketed(rest) {
            rest = species;
            extras.push(Extra::Nickname);
        }
        Self::Scrapper { species: rest.trim(), extras }
    }
}

/// `text` without its comments, each line still at its number.
pub(super) fn without_comments(text: &str) -> String {
    let (mut bare, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('/') {
        bare.push_str(before);
        rest = if after.starts_with('/') {
            after.find('\n').map_or("", |end| &after[end..])
        } else if let Some(inside) = after.strip_prefix('*') {
            let (comment, after) = inside.split_once("*/").unwrap_or((inside, ""));
            bare.extend(comment.matches('\n'));
            after
        } else {
            bare.push('/');
            after
        };
    }
    bare + rest
}

/// Whether `text` is JSON, or nothing at all, rather than Showdown's text.
pub(crate) fn is_json(text: &str) -> bool {
    let bare = without_comments(text);
    let first = bare.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_none_or(|line| line.starts_with(['[', '{', '"']))
}
