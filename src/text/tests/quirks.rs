//! Tests of what is said of quirks.

use proptest::prelude::*;

use super::*;
use crate::rules::{
    free_fight::{
        Action, Moment, RuleSet,
        tests::{QUIRKY, battle, battle_with, invariants::any_quirk, quirk, reads::swing_and_cover},
    },
    invariants::seeded,
};

#[test]
fn a_scrapper_that_falls_to_a_quirk_is_not_called_slow() {
    let battle = battle_with(quirk(Moment::Enter, Action::Hurt, 999));
    let card = order_card(Lang::En, battle.view(Side::B), Order::Trainer);
    let Line { text, warns } = &card.lines[0];
    assert!(*warns && text.starts_with("Whatever they do") && text.contains("by Knack before you strike"), "{card:?}");
    let record = record_of(battle.setup, &[[Order::Trainer; 2]]);
    assert!(turning_point(&narrator(Lang::En, &record), &record, 0, 0.5, 0.7).contains("fell to Knack"));
}

#[test]
fn a_quirk_is_told_with_what_it_did_and_may_be_the_deed_that_won() {
    let mut battle = battle_with(quirk(Moment::Enter, Action::HurtTrainer, 500));
    let record = record_of(battle.setup.clone(), &[[Order::Trainer; 2]]);
    let n = narrator(Lang::En, &record);
    let mut events = Vec::new();
    battle.step_into([Order::Trainer; 2], &mut events).unwrap();
    let lines: Vec<_> = events.iter().filter_map(|(event, after)| FreeFight::event(&n, event, after)).collect();
    assert_eq!(lines[..2], ["Red's Boxer: Knack!", "Blue takes 500."]);
    assert!(decisive_turn(&n, &record, &[0.5, 1.0]).unwrap().contains("Red's Boxer floored Blue with Knack"));
}

#[test]
fn while_a_tell_shows_a_card_leads_with_the_habit_and_allows_for_the_bluff_alone() {
    let battle = battle(RuleSet { habits: Some(swing_and_cover()), ..QUIRKY });
    let card = order_card(Lang::En, battle.view(Side::A), Order::Trainer);
    let lines: Vec<_> = card.lines.iter().map(|line| line.text.as_str()).collect();
    assert_eq!((card.headline.as_str(), lines), ("45 damage", vec!["If they go for Boxer: 90 damage."]));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_quirk_has_words_in_every_language(quirk in any_quirk()) {
        for line in Lang::ALL.into_iter().flat_map(|lang| [quirk_line(lang, &quirk), own_keepsake_line(lang, &quirk)]) {
            prop_assert!(!line.contains("quirk-") && !line.contains("keepsake-") && !line.contains('{') && line.ends_with('.'), "{line}");
        }
    }
}
