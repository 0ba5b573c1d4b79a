//! Who sits in a corner.

use std::fmt;

use super::{CareerRival, Program, career_rival};
use crate::{ai::Ai, lang::plain};

const PERSON: &str = "human";
const RIVAL: &str = "rival:";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    Person,
    Ai(Ai),
    /// One of the Career's rivals.
    Rival(&'static CareerRival),
    /// One that comes from a file must be confirmed before it runs.
    Program(Program),
    /// A kind of seat that only a later version has, as it was written. Its battle can be watched but not played on.
    Unknown(String),
}

impl Seat {
    /// Reads what `Display` writes. It is never cut short and hides nothing, so the command confirmed is the command run.
    pub(crate) fn parse(text: &str) -> Self {
        let text = plain(text);
        match Program::parse(&text) {
            Some(program) => Self::Program(program),
            None if text.eq_ignore_ascii_case(PERSON) => Self::Person,
            None => Ai::parse(&text).map(Self::Ai).or_else(|| Self::rival(&text)).unwrap_or(Self::Unknown(text)),
        }
    }

    /// What a replay says of a program. Its command may hold private paths, and replays get passed around.
    pub(crate) fn unnamed_program() -> Self {
        Self::Unknown("program".to_owned())
    }

    fn rival(text: &str) -> Option<Self> {
        career_rival(text.to_ascii_lowercase().strip_prefix(RIVAL)?).map(Self::Rival)
    }

    pub(crate) fn ai(&self) -> Option<Ai> {
        if let Self::Ai(ai) = self { Some(*ai) } else { None }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Person => formatter.write_str(PERSON),
            Self::Ai(ai) => ai.fmt(formatter),
            Self::Rival(rival) => write!(formatter, "{RIVAL}{}", rival.id),
            Self::Program(program) => program.fmt(formatter),
            Self::Unknown(text) => formatter.write_str(text),
        }
    }
}
