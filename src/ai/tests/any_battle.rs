//! What the fixed AIs do in any battle at all.

use proptest::prelude::*;

use super::*;
use crate::{
    ai::Trick,
    rules::{
        Lineup, Setup, View,
        invariants::{classic_setup, free_fight_setup, seeded},
    },
};

/// Every choice is legal and has a reason that survives a replay file, and an AI that has played
/// all along decides as a new one would, so nothing can leak into a rematch or be lost on resuming.
fn play_out<G: BuiltinAis>(setup: Setup<G>, ais: [Ai; 2], seed: u64) {
    let briefing = Briefing { trick: Some(Trick::default()), remember: false };
    let new_agent = |side: Side| G::agent(ais[side], &briefing).unwrap();
    let mut battle = Battle::new(setup, seed);
    let mut agents = Side::BOTH.map(new_agent);
    if G::SECRET_LINEUP {
        let view = View::before_lineup(&battle.setup, &battle.state, Side::A);
        assert!(Lineup::new(agents[Side::A].order_team(view, seed).unwrap().0.map(usize::from)).is_some());
    }
    for row in 0.. {
        let choices = Side::BOTH.map(|side| {
            if battle.legal(side).must_pass() {
                return battle.legal(side).first();
            }
            let decision = ask(&mut *agents[side], &battle, side, row);
            assert_eq!(decision, ask(&mut *new_agent(side), &battle, side, row));
            let reason = decision.note.reason.unwrap();
            assert_eq!(serde_json::from_str::<Reason>(&serde_json::to_string(&reason).unwrap()).unwrap(), reason);
            decision.choice
        });
        battle.step(choices).unwrap();
        if battle.outcome().is_some() {
            break;
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn free_fight_ais_play_by_the_rules(setup in free_fight_setup(), ai in 0..FIXED.len(), seed: u64) {
        play_out(setup, [Ai::Improved, FIXED[ai]], seed);
    }

    #[test]
    fn classic_ais_play_by_the_rules(setup in classic_setup(), ais in [0..4_usize, 0..4_usize], seed: u64) {
        play_out(setup, ais.map(|ai| FIXED.get(ai).copied().unwrap_or(Ai::Exploit)), seed);
    }
}

#[test]
fn a_reason_stays_small() {
    assert_eq!(size_of::<Reason>(), 24);
}
