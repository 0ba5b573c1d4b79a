//! The files that the game writes, each of which says what it is and in which version.

use std::path::Path;

use serde_json::{Value, json};

use super::{
    Problem,
    input::{Node, Parsed, from_json_file},
    layout::laid_out,
};
use crate::{
    lang::phrase,
    rules::{ByGame, Classic, Engine, FreeFight},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Replay,
    Team,
    Settings,
    Progress,
    Career,
    Tournament,
    Backup,
    Room,
    Ticket,
}

impl Format {
    const ALL: [Self; 9] = [
        Self::Replay,
        Self::Team,
        Self::Settings,
        Self::Progress,
        Self::Career,
        Self::Tournament,
        Self::Backup,
        Self::Room,
        Self::Ticket,
    ];

    fn id(self) -> &'static str {
        match self {
            Self::Replay => "freefight-replay",
            Self::Team => "freefight-team",
            Self::Settings => "freefight-settings",
            Self::Progress => "freefight-progress",
            Self::Career => "freefight-career",
            Self::Tournament => "freefight-tournament",
            Self::Backup => "freefight-backup",
            Self::Room => "freefight-room",
            Self::Ticket => "freefight-ticket",
        }
    }

    /// The version that is written. Every earlier one must still be read.
    fn version(self) -> u64 {
        match self {
            Self::Team | Self::Settings | Self::Progress | Self::Backup | Self::Room | Self::Ticket => 1,
            Self::Replay | Self::Career | Self::Tournament => 2,
        }
    }

    /// The format that `file` says it has, in a version that can be read.
    pub(super) fn of(file: Node) -> Parsed<Self> {
        let format = file.get("format")?.one_of(&Self::ALL, Self::id)?;
        let version = file.get("version")?;
        match version.whole(1..=u64::MAX) {
            Ok(found) if found > format.version() => {
                Err(version.problem(phrase!("problem-newer", found = found, known = format.version())))
            }
            _ => version.whole(1..=format.version()).map(|_| format),
        }
    }

    /// Whether `file` says that it has this format, in whatever version.
    pub(super) fn is_named_in(self, file: Node) -> bool {
        file.get("format").and_then(Node::raw_text) == Ok(self.id())
    }

    pub(super) fn check(self, file: Node) -> Parsed<()> {
        if !file.has("format") {
            return Err(file.problem(phrase!("problem-no-format", format = self.id())));
        }
        match Self::of(file)? {
            found if found == self => Ok(()),
            found => Err(file.problem(phrase!("problem-format", format = self.id(), found = found.id()))),
        }
    }

    /// An object with the keys that open such a file.
    pub(super) fn header(self) -> Value {
        json!({ "format": self.id(), "version": self.version() })
    }
}

pub(crate) fn is_version_1(file: Node) -> Parsed<bool> {
    Ok(file.get("version")?.whole(1..=u64::MAX)? == 1)
}

/// The game that `file` says it belongs to.
pub(crate) fn game_of(file: Node) -> Parsed<ByGame<(), ()>> {
    let game = file.get("game")?.one_of(&[FreeFight::ID, Classic::ID], |id| id)?;
    Ok(if game == Classic::ID { ByGame::Classic(()) } else { ByGame::FreeFight(()) })
}

/// A value that is kept in a file of its own.
pub(crate) trait Stored: Sized {
    const FORMAT: Format;

    /// Reads all but the format and version.
    fn read_fields(file: Node) -> Result<Self, Problem>;
    fn write_fields(&self, file: &mut Value);

    fn load(path: &Path) -> Result<Self, Problem> {
        from_json_file(path, |file| Self::FORMAT.check(file).and_then(|()| Self::read_fields(file)))
    }

    fn to_json(&self) -> String {
        let mut file = Self::FORMAT.header();
        self.write_fields(&mut file);
        laid_out(&file)
    }
}
