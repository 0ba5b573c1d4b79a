//! What each line of Showdown's text is.

use crate::{
    data::migrations::{is_team_text_move, is_team_text_species},
    lang::{Phrase, folded, phrase},
};

/// Showdown writes `-`, and word processors turn it into the others.
const BULLETS: [char; 6] = ['-', '~', '–', '—', '•', '*'];
/// A packed set has 11 bars, and no nickname is long enough for this many.
const FEWEST_BARS: usize = 8;

pub(super) enum Line<'a> {
    Blank,
    /// `=== [gen7] My team ===`, which heads each team of a backup.
    Team(&'a str),
    /// A whole team on one line, with `|` between its fields.
    Packed,
    /// `Nickname (Species) (F) @ Item`, of which only the species is needed.
    Scrapper {
        species: &'a str,
        extras: Vec<Extra>,
    },
    Level(&'a str),
    Move(&'a str),
    Extras(Vec<Extra>),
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
    /// `opens` says that nothing, or an empty line, comes just before it.
    pub(super) fn of(text: &'a str, opens: bool) -> Self {
        let text = text.trim();
        if text.matches('|').count() >= FEWEST_BARS {
            return Self::Packed;
        }
        if let Some(header) = Self::header(text, opens) {
            return header;
        }
        if text.starts_with("===") {
            return Self::Team(text.trim_matches(['=', ' ']));
        }
        if text.trim_matches(BULLETS).is_empty() {
            return Self::Blank;
        }
        if let Some(name) = text.strip_prefix(BULLETS) {
            return Self::Move(name.trim());
        }
        if text.starts_with(['[', '@']) {
            let ability = text.starts_with('[').then_some(Extra::Ability);
            return Self::Extras(ability.into_iter().chain(text.contains('@').then_some(Extra::Item)).collect());
        }
        if matches!(folded(text).as_str(), "shiny" | "gigantamax") {
            return Self::Extras(vec![Extra::Other]);
        }
        let is_nature = |(_, last): (&str, &str)| last.eq_ignore_ascii_case("nature");
        match text.split_once(':') {
            Some((key, value)) => Self::field(&folded(key), value.trim()).unwrap_or_else(|| {
                // Only a nickname, or the species Type: Null, puts a colon in a first line.
                let heads = text.contains(['(', '@']) || folded(text) == "typenull";
                if heads { Self::scrapper(text) } else { Self::Unknown }
            }),
            None if text.rsplit_once(char::is_whitespace).is_some_and(is_nature) => Self::Extras(vec![Extra::Nature]),
            None => Self::scrapper(text),
        }
    }

    /// Whether `text` is a set's first line, with a nickname and a species that the game has.
    pub(super) fn is_nicknamed_header(text: &'a str) -> bool {
        Self::header(text.trim(), false).is_some()
    }

    /// A set's first line, whatever other kind of line its nickname makes it look like. Some editors put an empty
    /// line after every line, so a move or a field may open too.
    fn header(text: &'a str, opens: bool) -> Option<Self> {
        let Self::Scrapper { species, extras } = Self::scrapper(text) else { return None };
        let is_known = || is_team_text_species(species);
        let has_nickname = extras.contains(&Extra::Nickname);
        let is_header = match opens {
            true if is_known() => !is_team_text_move(text),
            true => has_nickname && !text.contains(':'),
            false => has_nickname && is_known(),
        };
        (is_header && !text.ends_with("===")).then_some(Self::Scrapper { species, extras })
    }

    fn field(key: &str, value: &'a str) -> Option<Self> {
        Some(Self::Extras(vec![match key {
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
        }]))
    }

    fn scrapper(text: &'a str) -> Self {
        let bracketed = |text: &'a str| text.trim_end().strip_suffix(')')?.rsplit_once('(');
        let mut rest = text;
        let mut extras = Vec::new();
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
