//! Each AI beats the one below it, with the built-in scrappers.

use super::*;
use crate::{
    arena::{Bot, BotProtocol, tally},
    data::Matchup,
    rules::{FreeFight, free_fight::RuleSet},
};

const BATTLES: u64 = 2000;

/// The shares of a's wins and of draws.
fn results<G: BuiltinAis + BotProtocol>(rules: G::Rules, ais: [Ai; 2]) -> (f64, f64) {
    let totals = tally(&Matchup::<G>::new(rules), &ais.map(Bot::Builtin), BATTLES, 1).unwrap();
    (totals.wins[Side::A] as f64 / BATTLES as f64, totals.draws as f64 / BATTLES as f64)
}

#[test]
fn free_fight_improved_scores_65_percent_against_simple_under_every_rule_set() {
    for rules in RuleSet::BUILT_IN {
        let (wins, draws) = results::<FreeFight>(rules, [Ai::Improved, Ai::Simple]);
        assert!(wins + draws / 2.0 >= 0.65, "{}: {wins} won and {draws} drawn", rules.id());
    }
}

#[test]
fn classic_improved_wins_80_percent_against_simple_and_simple_85_against_random() {
    for (ais, least) in [([Ai::Improved, Ai::Simple], 0.80), ([Ai::Simple, Ai::Random], 0.85)] {
        let (wins, _) = results::<Classic>(Default::default(), ais);
        assert!(wins >= least, "{ais:?}: {wins}");
    }
}
