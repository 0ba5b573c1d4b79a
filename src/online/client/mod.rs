//! A client, for the window and for bots. It is polled, and never waits.

mod asks;
#[cfg(not(web))]
mod bot;
mod connection;
mod follower;
mod mirror;
mod seat;
#[cfg_attr(web, path = "browser_socket.rs")]
mod socket;
mod visit;
mod visitor;

#[cfg(not(web))]
pub(crate) use bot::{BotOptions, play_as_bot};
pub(crate) use follower::{Change, Follower};
pub(crate) use mirror::{Mirror, Step};
pub(crate) use visit::Client;
pub(crate) use visitor::{Entry, Event, Failure, Milestone, Reporter, Visitor};
