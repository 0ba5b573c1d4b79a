//! Tests of the fixed AIs, and the ways of asking them that they share.

mod any_battle;
mod challenges;
mod classic_improved;
mod classic_simple;
mod draft;
mod exploit;
mod free_fight;
mod reasons;
mod replacement;
mod strength;

use super::{Agent, Ai, Ask, Briefing, BuiltinAis, Decision, MoveRule, Reason};
use crate::rules::{Battle, Classic, Game, Side, Stream, classic::Choice};

const FIXED: [Ai; 3] = [Ai::Random, Ai::Simple, Ai::Improved];

fn agent<G: BuiltinAis>(ai: Ai) -> Box<dyn Agent<G>> {
    G::agent(ai, &Briefing::default()).unwrap()
}

fn ask<G: Game>(agent: &mut dyn Agent<G>, battle: &Battle<G>, side: Side, number: u32) -> Decision<G> {
    let view = battle.view(side);
    let legal = battle.legal(side);
    let decision = agent.choose(&Ask { view, legal, seed: Stream::Decision(side, number).of(0) }).unwrap();
    assert!(legal.contains(decision.choice), "{} is not among {legal}", decision.choice);
    decision
}

/// How often, in percent, `ai` makes each choice in side a's seat. Checks the odds that it states too.
fn shares<G: BuiltinAis>(ai: Ai, battle: &Battle<G>) -> Vec<(G::Choice, u8)> {
    let decisions: Vec<_> = (0..2000).map(|number| ask(&mut *agent(ai), battle, Side::A, number)).collect();
    let seen = |choice| decisions.iter().filter(|decision| decision.choice == choice).count() as f32 / 20.0;
    let stated = match decisions[0].note.odds {
        Some(odds) => odds.iter().collect(),
        None => vec![(decisions[0].choice, 100)],
    };
    for choice in battle.legal(Side::A).iter() {
        let percent = stated.iter().find(|stated| stated.0 == choice).map_or(0, |stated| stated.1);
        let leeway = if percent % 100 == 0 { 1.0 } else { 4.0 };
        assert!((seen(choice) - f32::from(percent)).abs() < leeway, "{choice}: {}% for {percent}%", seen(choice));
    }
    stated
}

fn reason<G: BuiltinAis>(ai: Ai, battle: &Battle<G>) -> Reason {
    ask(&mut *agent(ai), battle, Side::A, 0).note.reason.unwrap()
}

/// The move that `ai` is sure to use, and the rule that it gives.
#[track_caller]
fn sure_move(ai: Ai, battle: &Battle<Classic>) -> (u8, MoveRule) {
    let Reason::Move { rule, slot, .. } = reason(ai, battle) else { panic!("not a move") };
    assert_eq!(shares(ai, battle), [(Choice::Move(slot), 100)]);
    (slot, rule)
}
