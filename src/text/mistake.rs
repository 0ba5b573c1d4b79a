//! The coach's remark on a costly choice.

use super::{Commentary, Narrator, turns::percent};
use crate::{coach::Mistake, data::Record, lang::t};

/// What was wrong with the choice, what it cost, and what was better.
pub(crate) fn mistake<G: Commentary>(n: &Narrator<G>, record: &Record<G>, mistake: &Mistake<G>) -> String {
    let before = record.battle_at(mistake.row).state;
    let [chosen, better] = [mistake.chosen, mistake.better].map(|choice| G::choice(n, &before, mistake.side, choice));
    let why = t!(n.lang, "coach-no-plain-reason", trainer = n.trainer(mistake.side), chosen = chosen);
    t!(n.lang, "coach-mistake", why = why, better = better, cost = percent(mistake.cost))
}
