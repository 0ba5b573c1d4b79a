//! How a battle would go on from a choice, to show why another was better.

use super::Mistake;
use crate::{
    ai::BuiltinAis,
    rules::{Battle, Side},
};

const ROWS: usize = 3;
/// In percent of `master`'s work for a move.
const WORK: u16 = 10;

/// The next few rows after the choice that was made, and after the better one. The better line stops when the other
/// does, since what follows is guesswork that has nothing to do with the mistake.
pub(crate) fn lines_of_play<G: BuiltinAis>(start: &Battle<G>, mistake: &Mistake<G>) -> [Vec<[G::Choice; 2]>; 2] {
    let played = line(start, mistake, mistake.chosen, ROWS);
    let better = line(start, mistake, mistake.better, played.len());
    [played, better]
}

/// `choice` against the foe's likeliest reply, and then both sides' likeliest choices.
fn line<G: BuiltinAis>(
    start: &Battle<G>,
    mistake: &Mistake<G>,
    choice: G::Choice,
    longest: usize,
) -> Vec<[G::Choice; 2]> {
    let mut battle = start.clone();
    let mut rows = Vec::new();
    let mut choices = mistake.side.pair(choice, mistake.likeliest_reply());
    while battle.step(choices).is_ok() {
        rows.push(choices);
        if rows.len() >= longest || battle.outcome().is_some() {
            break;
        }
        let sides = G::appraise(&battle, WORK, rows.len() as u64);
        choices = Side::BOTH.map(|side| sides[side].mix.likeliest().0);
    }
    rows
}
