//! Teams: a JSON list, a team that the game saved, or Showdown's text.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::{
    FileFormat, Problem,
    imported::{Imported, check_size},
    input::{Node, Parsed, from_file, from_json, tidy},
    quirk, showdown,
    stored::{Format, Stored, game_of},
};
use crate::{
    lang::phrase,
    rules::{ByGame, Classic, Engine, FreeFight, Game, TEAM_SIZE},
};

/// A team of the user's. It may be unfinished, and so too small to play.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedTeam<G: Game> {
    pub(crate) name: String,
    pub(crate) members: Vec<G::Member>,
    /// `None` until it is first saved.
    pub(crate) file: Option<PathBuf>,
}

/// A team that is ready to play. Members given by name are taken from `pool`.
pub(crate) fn read_team<G: FileFormat>(path: &Path, pool: &[G::Member]) -> Result<Imported<G>, Problem> {
    from_file(path, |text| read(text, pool))
}

/// As [`read_team`], from pasted text.
pub(crate) fn parse_team<G: FileFormat>(text: &str, pool: &[G::Member]) -> Result<Imported<G>, Problem> {
    read(&tidy(text)?, pool)
}

/// Text that [`parse_team`] reads back: Showdown's where it can say everything, JSON otherwise.
pub(crate) fn team_text<G: FileFormat>(team: &SavedTeam<G>) -> String {
    G::to_showdown(&team.name, &team.members).unwrap_or_else(|| team.to_json())
}

fn read<G: FileFormat>(text: &str, pool: &[G::Member]) -> Parsed<Imported<G>> {
    if !showdown::is_json(text) {
        return G::from_showdown(text);
    }
    from_json(text, |file| {
        let list = if file.is_object() { Format::Team.check(file).and_then(|()| saved_list::<G>(file))? } else { file };
        let name = if file.is_object() { read_team_name(file)? } else { String::new() };
        Ok(Imported { name, members: read_members::<G>(list, pool, G::SMALLEST_TEAM)?, ignored: Vec::new() })
    })
}

pub(crate) fn read_members<G: FileFormat>(list: Node, pool: &[G::Member], least: usize) -> Parsed<Vec<G::Member>> {
    let entries = list.list()?;
    let size = check_size(entries.len(), least);
    // A wrong entry says more than a wrong count: the team may be the other game's.
    let members = entries.take(TEAM_SIZE).map(|entry| G::read_member(entry, pool)).collect::<Parsed<_>>()?;
    size.map(|()| members).map_err(|what| list.problem(what))
}

/// What [`read_members`] reads.
pub(crate) fn team_json<'a, G: FileFormat>(members: impl IntoIterator<Item = &'a G::Member>) -> Value {
    members.into_iter().map(G::member_json).collect()
}

fn saved_list<G: FileFormat>(file: Node) -> Parsed<Node> {
    let found = match game_of(file)? {
        ByGame::FreeFight(()) => FreeFight::ID,
        ByGame::Classic(()) => Classic::ID,
    };
    if found != G::ID {
        return Err(file.get("game")?.problem(phrase!("problem-other-game", game = G::ID, found = found)));
    }
    file.nothing_misplaced(&["team"], &quirk::TELLTALE_KEYS)?;
    file.get("team")
}

fn read_team_name(file: Node) -> Parsed<String> {
    Ok(file.nullable("name", Node::label)?.unwrap_or_default())
}

impl<G: FileFormat> Stored for SavedTeam<G> {
    const FORMAT: Format = Format::Team;

    fn read_fields(file: Node) -> Parsed<Self> {
        let members = read_members::<G>(saved_list::<G>(file)?, &G::builtin_pool(), 0)?;
        Ok(Self { name: read_team_name(file)?, members, file: None })
    }

    fn write_fields(&self, file: &mut Value) {
        file["game"] = G::ID.into();
        file["name"] = self.name.as_str().into();
        file["team"] = team_json::<G>(&self.members);
    }
}
