//! One question for the damage calculator.

use std::io::BufRead;

use super::{
    Problem,
    catalogue::{read_move, read_species},
    input::{JsonLines, Node, Parsed, decode, from_json},
    names::read_condition,
    sets::{read_level, with_own_stats},
    stats::read_stages,
};
use crate::{
    lang::phrase,
    rules::classic::{Condition, Move, Set, Stages},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub(crate) attacker: Set,
    pub(crate) defender: Set,
    pub(crate) attacker_stages: Stages,
    pub(crate) defender_stages: Stages,
    /// The attacker's condition.
    pub(crate) status: Option<Condition>,
    pub(crate) attack: Move,
    pub(crate) crit: bool,
    pub(crate) rain: bool,
}

/// One line of `calc --json`.
pub(crate) fn parse_question(line: &[u8]) -> Result<Question, Problem> {
    from_json(&decode(line)?, read)
}

/// The questions in `input`, one a line, each as soon as its line is complete.
pub(crate) fn read_questions(input: impl BufRead) -> impl Iterator<Item = Result<Question, Problem>> {
    JsonLines::new(input).zip(1_u64..).map(|(line, number)| {
        let question = line.and_then(|line| from_json(&line, read));
        question.map_err(|problem| problem.within(phrase!("place-question", number = number)))
    })
}

fn read(question: Node) -> Parsed<Question> {
    question.only(&["attacker", "defender", "move", "crit", "rain"])?;
    let attack = read_move(question.get("move")?)?;
    let (attacker, attacker_stages, status) = read_fighter(question.get("attacker")?, &attack)?;
    let (defender, defender_stages, _) = read_fighter(question.get("defender")?, &attack)?;
    let flag = |key| question.optional(key, Node::flag).map(Option::unwrap_or_default);
    let crit = flag("crit")?;
    let rain = flag("rain")?;
    Ok(Question { attacker, defender, attacker_stages, defender_stages, status, attack, crit, rain })
}

fn read_fighter(fighter: Node, attack: &Move) -> Parsed<(Set, Stages, Option<Condition>)> {
    fighter.only(&["species", "level", "stats", "stages", "status"])?;
    let species = read_species(fighter.get("species")?)?;
    let set = species.set(read_level(fighter.get("level")?)?, std::slice::from_ref(attack));
    Ok((
        with_own_stats(set, fighter)?,
        fighter.optional("stages", read_stages)?.unwrap_or_default(),
        fighter.nullable("status", read_condition)?,
    ))
}
