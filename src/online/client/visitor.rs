//! What a client is given, and what it gives back.

use crate::{
    data::{AnyRecord, Problem},
    online::{
        Link,
        protocol::{AnyMatchSpec, Code, Refusal, Status},
    },
    rules::Side,
    store::HeldTicket,
};

pub(crate) enum Entry {
    /// Opens a room for this match.
    Open(AnyMatchSpec),
    /// Goes back to a seat that it has there, or takes the free one, or else watches.
    Join,
    Watch,
    Return(HeldTicket),
}

pub(crate) struct Visitor {
    pub(crate) name: String,
    /// `None` for a bot.
    pub(crate) trainer: Option<String>,
    /// Whether the server runs inside this game's window.
    pub(crate) is_host: bool,
    pub(crate) report: Option<Reporter>,
}

/// For a command to print what happens.
pub(crate) type Reporter = Box<dyn FnMut(&Milestone) + Send + Sync>;

pub(crate) enum Milestone<'a> {
    Entered(&'a Link, Option<Side>),
    Lost(&'a Problem),
    BattleOver(&'a AnyRecord),
    MatchOver(&'a Status),
}

pub(crate) enum Event {
    /// A message about the draft or the battle, for a [`Follower`](super::Follower).
    Story(String),
    /// A battle's replay, the first time that it comes.
    Replay(Box<AnyRecord>),
    Refused(Refusal),
    /// A ticket couldn't be read or stored.
    Warning(Problem),
    /// Only how the client stands has changed.
    Changed,
}

/// Why the client has stopped trying.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Failure {
    pub(crate) problem: Problem,
    pub(crate) code: Option<Code>,
}

impl Visitor {
    pub(super) fn bot(&self) -> Option<&str> {
        self.trainer.is_none().then_some(&self.name)
    }

    pub(super) fn tell(&mut self, milestone: &Milestone) {
        if let Some(report) = &mut self.report {
            report(milestone);
        }
    }
}
