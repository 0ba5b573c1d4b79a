//! Programs in seats.

use super::{
    BotProtocol, Limits,
    external::{Blame, CommandLine, External},
};
use crate::{
    ai::Agent,
    data::{Problem, Program},
};

/// Fails if its command can't be read.
pub(super) fn name(program: &Program) -> Result<String, Problem> {
    CommandLine::of(program).map(|line| line.name)
}

pub(super) fn start<G: BotProtocol>(program: &Program, limits: Limits) -> Result<Box<dyn Agent<G>>, Problem> {
    Ok(Box::new(External::start(program, limits).map_err(Blame::problem)?))
}
