//! The coach's hint, with its reason.

use super::{Commentary, Narrator, turns::percent};
use crate::{
    coach::Hint,
    lang::t,
    rules::{Listed, Side},
};

pub(crate) fn hint<G: Commentary>(n: &Narrator<G>, state: &G::State, side: Side, hint: Hint<G>) -> String {
    let choice = G::choice(n, state, side, hint.choice);
    let plan = G::plan(n, state, side, hint.choice).unwrap_or_default();
    let advice = t!(n.lang, "hint-says", choice = choice, plan = plan);
    let (reply, chance) = hint.expects;
    if reply == G::Choice::PASS {
        return advice;
    }
    let reply = G::choice(n, state, side.foe(), reply);
    format!("{advice} {}", t!(n.lang, "hint-expects", reply = reply, percent = percent(chance)))
}
