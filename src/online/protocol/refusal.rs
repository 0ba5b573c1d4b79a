//! Why a server has refused something.

use serde_json::json;

use super::message;
use crate::{
    data::{Node, Parsed, Problem, clipped},
    lang::{Lang, phrase},
};

const LONGEST_MESSAGE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Code {
    BadMessage,
    BadVersion,
    BadMatch,
    BadOrigin,
    BadHost,
    TooBig,
    TooSlow,
    TooFast,
    ServerFull,
    RoomFull,
    NoRoom,
    SeatInUse,
    Replaced,
    NoSeat,
    StaleId,
    IllegalChoice,
    NotNow,
    NotSaved,
}

impl Code {
    pub(crate) const ALL: [Self; 18] = [
        Self::BadMessage,
        Self::BadVersion,
        Self::BadMatch,
        Self::BadOrigin,
        Self::BadHost,
        Self::TooBig,
        Self::TooSlow,
        Self::TooFast,
        Self::ServerFull,
        Self::RoomFull,
        Self::NoRoom,
        Self::SeatInUse,
        Self::Replaced,
        Self::NoSeat,
        Self::StaleId,
        Self::IllegalChoice,
        Self::NotNow,
        Self::NotSaved,
    ];

    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::BadMessage => "bad-message",
            Self::BadVersion => "bad-version",
            Self::BadMatch => "bad-match",
            Self::BadOrigin => "bad-origin",
            Self::BadHost => "bad-host",
            Self::TooBig => "too-big",
            Self::TooSlow => "too-slow",
            Self::TooFast => "too-fast",
            Self::ServerFull => "server-full",
            Self::RoomFull => "room-full",
            Self::NoRoom => "no-room",
            Self::SeatInUse => "seat-in-use",
            Self::Replaced => "replaced",
            Self::NoSeat => "no-seat",
            Self::StaleId => "stale-id",
            Self::IllegalChoice => "illegal-choice",
            Self::NotNow => "not-now",
            Self::NotSaved => "not-saved",
        }
    }

    /// Whether the same thing may well be granted a little later.
    pub(crate) fn is_passing(self) -> bool {
        matches!(self, Self::TooSlow | Self::TooFast | Self::ServerFull | Self::RoomFull | Self::NotSaved)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub(crate) code: Code,
    /// In English. Empty where the code says it all.
    pub(crate) detail: String,
}

impl From<Code> for Refusal {
    fn from(code: Code) -> Self {
        Self { code, detail: String::new() }
    }
}

impl Refusal {
    pub(crate) fn because(code: Code, problem: &Problem) -> Self {
        Self { code, detail: problem.say(Lang::En) }
    }

    pub(crate) fn to_message(&self) -> String {
        let meaning = Lang::En.term("refusal", self.code.id());
        message("refused", json!({"code": self.code.id(), "message": meaning, "detail": self.detail}))
    }

    pub(crate) fn read(message: Node) -> Parsed<Self> {
        let code = message.get("code")?.one_of(&Code::ALL, Code::id)?;
        Ok(Self { code, detail: clipped(message.get("detail")?.raw_text()?, LONGEST_MESSAGE) })
    }

    pub(crate) fn problem(&self) -> Problem {
        let code = self.code;
        let meaning =
            phrase!("online-refused", meaning = "").translating("meaning", |lang| lang.term("refusal", code.id()));
        Problem::new(meaning).and((!self.detail.is_empty()).then(|| phrase!("online-detail", detail = self.detail)))
    }
}

/// What can't be read at all.
impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self::because(Code::BadMessage, &problem)
    }
}
