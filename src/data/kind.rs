//! Tells what a file is meant to be from its shape, without reading it whole.

use std::path::Path;

use super::{
    Backup, Format, Problem,
    input::{Node, Parsed, from_file, from_json, nearest},
    rule_set, showdown,
    stored::game_of,
};
use crate::{
    lang::phrase,
    rules::{ByGame, TEAM_SIZE},
};

/// The files that the window can open.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    Backup,
    Replay,
    Roster,
    Rules,
    Team(ByGame<(), ()>),
}

impl Kind {
    pub(crate) fn of(path: &Path) -> Result<Self, Problem> {
        if Backup::is_at(path) {
            return Ok(Self::Backup);
        }
        from_file(path, |text| match showdown::is_json(text) {
            true => from_json(text, Self::of_json),
            false => Ok(Self::Team(ByGame::Classic(()))),
        })
    }

    fn of_json(file: Node) -> Parsed<Self> {
        let is_other = || Err(Problem::new(phrase!("drop-other-file")));
        if is_stored(file) {
            match Format::of(file)? {
                Format::Replay => Ok(Self::Replay),
                Format::Team => game_of(file).map(Self::Team),
                _ => is_other(),
            }
        } else if is_unknown(file) {
            is_other()
        } else if file.is_object() || file.is_text() {
            Ok(Self::Rules)
        } else {
            Ok(match ListKind::of(file)? {
                ListKind::Names if file.list()?.len() != TEAM_SIZE => Self::Team(ByGame::Classic(())),
                ListKind::ClassicTeam => Self::Team(ByGame::Classic(())),
                ListKind::Names | ListKind::FreeFightTeam => Self::Team(ByGame::FreeFight(())),
                ListKind::Roster if file.list()?.len() == TEAM_SIZE => Self::Team(ByGame::FreeFight(())),
                ListKind::Roster => Self::Roster,
            })
        }
    }
}

pub(super) enum ListKind {
    /// Six of them are a team for either game.
    Names,
    ClassicTeam,
    FreeFightTeam,
    Roster,
}

impl ListKind {
    pub(super) fn of(file: Node) -> Parsed<Self> {
        let entries = file.list()?;
        let any = |test: fn(Node) -> bool| entries.clone().any(test);
        let is_entry = |entry: Node| ["basic-attack", "power-attack"].iter().any(|key| entry.has(key));
        let is_set = |entry: Node| ["species", "level", "moves"].iter().any(|key| entry.has(key));
        Ok(if entries.len() > 0 && !any(|entry| !entry.is_text()) {
            Self::Names
        } else if any(is_set) && !any(is_entry) {
            Self::ClassicTeam
        } else if any(|entry| entry.is_text()) && entries.len() <= TEAM_SIZE {
            Self::FreeFightTeam
        } else {
            Self::Roster
        })
    }
}

/// Whether it looks like a file that the game wrote.
pub(super) fn is_stored(file: Node) -> bool {
    ["format", "version", "sides", "turns"].iter().any(|key| file.has(key))
}

/// A list or an object with none of the keys by which a roster, a team or a rule set is known.
pub(super) fn is_unknown(file: Node) -> bool {
    let keys = ["number", "stats", "basic-attack", "power-attack", "species", "level", "moves"];
    let is_foreign = |entry: Node| entry.is_object() && !keys.iter().any(|key| entry.has(key));
    match (file.list(), file.fields()) {
        (Ok(mut entries), _) => entries.len() > 0 && entries.all(is_foreign),
        (_, Ok(mut fields)) => {
            let is_rule =
                |(key, _): (&str, Node)| nearest(key, rule_set::KEYS.into_iter().chain(rule_set::HOUSE_KEYS)).is_some();
            fields.clone().next().is_some() && !fields.any(is_rule)
        }
        _ => false,
    }
}
