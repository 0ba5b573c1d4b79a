//! How a battle would go on from a choice, to show why another was better.

use super::Mistake;
use crate::{
    ai::BuiltinAis,
    rules::{Battle, Side},
};

const ROWS: usize = 3;
/// In percent of `master`'s work for a move.
const WORK: u16 = 10;

/// The next few rows: `choice` against the foe's likeliest reply, and then both sides' likeliest choices.
pub(crate) fn line_of_play<G: BuiltinAis>(
    start: &Battle<G>,
    mistake: &Mistake<G>,
    choice: G::Choice,
) -> Vec<[G::Choice; 2]> {
    let mut battle = start.clone();
    let mut rows = Vec::new();
    let mut choices = mistake.side.pair(choice, mistake.likeliest_reply());
    while battle.step(choices).is_ok() {
        rows.push(choices);
        if rows.len() == ROWS || battle.outcome().is_some() {
            break;
        }
        let sides = G::appraise(&battle, WORK, rows.len() as u64);
        choices = Side::BOTH.map(|side| sides[side].mix.likeliest().0);
    }
    rows
}
