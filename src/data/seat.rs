//! Who sits in a corner.

use std::fmt;

use super::{Stallholder, stallholder};
use crate::{ai::Ai, lang::plain};

const PERSON: &str = "human";
const RIVAL: &str = "rival:";
const PROGRAM: &str = "cmd:";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    Person,
    Ai(Ai),
    /// One of the Career's rivals.
    Rival(&'static Stallholder),
    /// A command line. One that comes from a file must be confirmed before it runs.
    Program(String),
    /// A kind of seat that only a later version has, as it was written. Its battle can be watched but not played on.
    Unknown(String),
}

impl Seat {
    /// Reads what `Display` writes. It is never cut short and hides nothing, so the command confirmed is the command run.
    pub(crate) fn parse(text: &str) -> Self {
        let text = plain(text);
        match text.split_at_checked(PROGRAM.len()) {
            Some((prefix, command)) if prefix.eq_ignore_ascii_case(PROGRAM) => Self::Program(command.trim().to_owned()),
            _ if text.eq_ignore_ascii_case(PERSON) => Self::Person,
            _ => Ai::parse(&text).map(Self::Ai).or_else(|| Self::rival(&text)).unwrap_or(Self::Unknown(text)),
        }
    }

    fn rival(text: &str) -> Option<Self> {
        stallholder(text.to_ascii_lowercase().strip_prefix(RIVAL)?).map(Self::Rival)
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
            Self::Program(command) => write!(formatter, "{PROGRAM}{command}"),
            Self::Unknown(text) => formatter.write_str(text),
        }
    }
}
