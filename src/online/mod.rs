//! Play between machines. A server referees each match in a room, and its clients speak JSON over WebSocket.
//! A browser has only the client.

mod client;
#[cfg(not(web))]
mod clock;
mod link;
mod protocol;
#[cfg(not(web))]
mod rate;
#[cfg(not(web))]
mod room;
#[cfg(not(web))]
pub(crate) mod server;
#[cfg(test)]
mod tests;

#[cfg(not(web))]
pub(crate) use client::{BotOptions, play_as_bot};
pub(crate) use client::{Change, Client, Entry, Event, Failure, Follower, Milestone, Mirror, Reporter, Step, Visitor};
pub(crate) use link::{Link, RoomCode};
pub(crate) use protocol::{Answer, AnyMatchSpec, Code, Command, MatchSpec, Stage, Status, TIMER_SECONDS, TeamSource};
