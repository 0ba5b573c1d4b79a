//! What a server and its clients say to each other. `docs/protocol.md` is the reference.

mod answer;
mod envelope;
mod hello;
mod match_spec;
mod refusal;
mod request;
mod status;
mod story;

pub(crate) use answer::Answer;
pub(super) use envelope::{GAME_VERSION, MOST_MESSAGE_BYTES, VERSION, message};
pub(super) use hello::{Hello, Token};
pub(crate) use match_spec::{AnyMatchSpec, MatchSpec, TIMER_SECONDS, TeamSource};
pub(crate) use refusal::Code;
pub(super) use refusal::Refusal;
pub(crate) use request::Command;
pub(super) use request::Request;
#[cfg(not(web))]
pub(super) use status::PlayerStatus;
pub(crate) use status::{Stage, Status};
pub(super) use story::{BattleUpdate, Turn, draft_json, read_draft, read_score};
