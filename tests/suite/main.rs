//! Tests that run the built program. They share one binary, so that Bevy is linked once.

#![expect(clippy::unwrap_used, reason = "helpers fail their test as a test would")]

mod bots;
mod career;
mod class;
mod commands;
mod compare;
#[cfg(target_os = "linux")]
mod confinement;
mod feedback;
mod growth;
#[cfg(target_os = "linux")]
mod mishaps;
#[cfg(feature = "online")]
mod online;
mod program;
#[expect(dead_code, reason = "a program of its own, named here to be linted and formatted")]
mod puppet;
mod released_league;
mod review;
#[cfg(unix)]
mod signals;
mod tournament;
