//! A browser can't seat a program, though a save from a desktop may name one.

use super::{BotProtocol, Limits};
use crate::{
    ai::Agent,
    data::{Problem, Program},
    lang::{phrase, plain},
};

pub(super) fn name(program: &Program) -> Result<String, Problem> {
    Ok(plain(program.name.as_ref().unwrap_or(&program.command)))
}

pub(super) fn start<G: BotProtocol>(_: &Program, _: Limits) -> Result<Box<dyn Agent<G>>, Problem> {
    Err(Problem::new(phrase!("bot-in-browser")))
}
