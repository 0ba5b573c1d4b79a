//! Turns told in one sentence.

use super::*;
use crate::data::{
    FileFormat,
    tests::{random_record, set},
};
use Order::{Defend, Trainer, TrainerPower};

/// With win chances that move only on the last turn.
fn decided<G: Commentary>(record: &Record<G>) -> Option<String> {
    let mut chances = vec![0.5; record.rows.len()];
    chances.extend(record.ending().map(|ending| ending.outcome().score(Side::A)));
    decisive_turn(&narrator(Lang::En, record), record, &chances)
}

fn short_match(rules: RuleSet, trainer_hp: u16, rows: &[[Order; 2]]) -> Record<FreeFight> {
    record_of(battle(RuleSet { trainer_hp, ..rules }).setup, rows)
}

#[test]
fn the_decisive_turn_is_the_biggest_swing_to_the_winner() {
    let mut rows = vec![[Defend; 2]; 3];
    rows.extend([[Order::Scrapper, TrainerPower], [Trainer; 2]]);
    let record = short_match(RuleSet::ORIGINAL, 100, &rows);
    assert_eq!(
        decisive_turn(&narrator(Lang::En, &record), &record, &[0.5, 0.1, 0.9, 0.6, 0.0, 0.0]).unwrap(),
        "Turn 4 decided it: Blue's Boxer hit Red with Haymaker for 90, while Red's Boxer hit Blue's Boxer with Jab for 45."
    );
}

#[test]
fn with_no_earlier_swing_the_last_turn_decides() {
    let mut rows = vec![[Trainer, Order::Scrapper]];
    rows.extend([[Trainer; 2]; 11]);
    assert!(decided(&short_match(RuleSet::ORIGINAL, 500, &rows)).unwrap().starts_with("Turn 12 decided it: Red's"));
}

#[test]
fn a_draw_is_decided_by_its_last_turn() {
    assert_eq!(
        decided(&short_match(RuleSet::ORIGINAL, 90, &[[Trainer; 2]; 2])).unwrap(),
        "Turn 2 decided it: Red's Boxer knocked out Blue with Jab, while Blue's Boxer knocked out Red with Jab."
    );
}

#[test]
fn a_win_by_backlash_says_so() {
    let story = decided(&short_match(RuleSet::CHAMPIONSHIP, 150, &[[Order::Scrapper, Defend]; 7])).unwrap();
    assert!(story.ends_with("the backlash floored Blue, while Blue's Boxer stood guard."), "{story}");
}

#[test]
fn no_turn_decides_a_battle_that_was_not_fought_to_the_end() {
    let unfinished = mirror_match(&[[Trainer; 2]]);
    let forfeit = Some(Forfeit::new(Side::B, Fault::resign("")));
    let timed_out = short_match(RuleSet { turn_limit: 1, ..RuleSet::ORIGINAL }, 500, &[[Trainer; 2]]);
    let records = [Record { forfeit, ..unfinished.clone() }, unfinished, timed_out];
    assert_eq!(records.each_ref().map(decided), [None, None, None]);
}

#[test]
fn a_turning_point_starts_with_the_side_that_gained() {
    let record = mirror_match(&[[Trainer, Defend]]);
    assert_eq!(
        turning_point(&narrator(Lang::En, &record), &record, 0, 0.6, 0.25),
        "Blue's Boxer guarded and countered for 22, while Red's Boxer only grazed Blue for 11. \
         Blue's chance went from 40% to 75%."
    );
}

#[test]
fn a_classic_turn_tells_who_never_moved_and_a_replacement_tells_of_one_side() {
    let set = |id, level| set(id, level, &["spadework"]);
    let setup =
        Setup::<Classic>::new(Default::default(), [vec![set("spade", 50)], vec![set("toaster", 5), set("kite", 5)]]);
    let record = record_of(setup, &[[Choice::Move(0); 2], [Choice::Pass, Choice::Switch(1)]]);
    assert_eq!(
        [0, 1].map(|row| turning_point(&narrator(Lang::En, &record), &record, row, 0.5, 0.7)),
        [
            "Red's Blunt knocked out Crumbs with Spadework, while Blue's Crumbs never got to move. \
             Red's chance went from 50% to 70%.",
            "Blue unpacked Highstrung. Red's chance went from 50% to 70%."
        ]
    );
}

fn check_every_row<G: Commentary + FileFormat>(rules: G::Rules) {
    for (seed, lang) in (0..18).zip(Lang::ALL.into_iter().cycle()) {
        let record = random_record(&Matchup::<G>::new(rules), seed, usize::MAX);
        let n = narrator(lang, &record);
        assert_whole(&decisive_turn(&n, &record, &vec![0.5; record.rows.len() + 1]).unwrap());
        for row in 0..record.rows.len() {
            let story = turning_point(&n, &record, row, 0.5, 0.7);
            assert_whole(&story);
            assert!(story.starts_with(char::is_alphabetic), "{story}");
        }
    }
}

#[test]
fn any_turn_can_be_told_in_every_language() {
    check_every_row::<FreeFight>(RuleSet::CHAMPIONSHIP);
    check_every_row::<Classic>([crate::rules::classic::Bag([1, 1]); 2]);
}
