//! Tests of what is said of quirks.

use proptest::prelude::*;

use super::*;
use crate::{
    data::FileFormat,
    rules::{
        free_fight::{
            Action, Moment,
            tests::{battle_with, invariants::any_quirk, quirk},
        },
        invariants::seeded,
    },
};

#[test]
fn each_of_the_cast_s_quirks_fits_a_card() {
    for (lang, longest) in [(Lang::En, 60), (Lang::Fr, 68), (Lang::Es, 68)] {
        for scrapper in FreeFight::builtin_pool().iter() {
            let line = quirk_line(lang, scrapper.quirk().unwrap());
            assert!(line.chars().count() <= longest, "{line}");
        }
    }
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
    assert!(decisive_turn(&n, &record).unwrap().contains("Red's Boxer floored Blue with Knack"));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_quirk_has_words_in_every_language(quirk in any_quirk()) {
        for line in Lang::ALL.map(|lang| quirk_line(lang, &quirk)) {
            prop_assert!(!line.contains("quirk-") && !line.contains('{'), "{line}");
        }
    }
}
