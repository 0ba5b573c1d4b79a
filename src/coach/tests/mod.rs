//! Tests of the coach.

mod classic_remarks;
mod free_fight_remarks;

use super::*;
use crate::{
    ai::{BuiltinAis, Odds},
    arena::BotProtocol,
    data::{
        Matchup, Record, Row,
        tests::{random_record, set},
    },
    lang::Lang,
    rules::{
        Battle, Classic, Fault, Forfeit, FreeFight, Listed, MAX_CHOICES, Setup, Side,
        classic::Choice,
        free_fight::{Order, RuleSet},
    },
    text::{self, Commentary, Narrator},
};

/// What the coach says, in each language, of side a's choice in the last of `rows`, which must be a mistake.
#[track_caller]
fn remark<G: BuiltinAis + Commentary>(setup: Setup<G>, rows: &[[G::Choice; 2]]) -> [String; 3] {
    let record = record_of(setup, rows);
    let last = rows.len() - 1;
    let review = Review::new(&record, &vec![Analysis::of(&record.battle_at(last), 0); rows.len()]);
    let found = review.mistakes.iter().find(|mistake| (mistake.row, mistake.side) == (last, Side::A));
    let mistake = found.expect("the search finds no mistake");
    Lang::ALL
        .map(|lang| text::mistake(&Narrator { lang, setup: &record.setup, names: &record.names }, &record, mistake))
}

#[track_caller]
fn assert_says(remark: [String; 3], start: &str) {
    assert!(remark[0].starts_with(start), "{}", remark[0]);
    assert!(remark.iter().all(|words| !words.contains('{') && !words.contains("coach-")), "{remark:?}");
}

fn record_of<G: BuiltinAis>(setup: Setup<G>, rows: &[[G::Choice; 2]]) -> Record<G> {
    let rows = rows.iter().map(|&choices| Row { choices, notes: Default::default() }).collect();
    Record { rows, ..Record::new(setup, ["Red".into(), "Blue".into()], 0) }
}

fn reviewed<G: BuiltinAis>(setup: Setup<G>, rows: &[[G::Choice; 2]]) -> Review<G> {
    let record = record_of(setup, rows);
    let analyses: Vec<_> = (0..rows.len()).map(|row| Analysis::of(&record.battle_at(row), 0)).collect();
    Review::new(&record, &analyses)
}

/// Side a's basic attack knocks b out even through a guard. Side b needs two blows.
fn one_blow_from_winning() -> Setup<FreeFight> {
    let rules = RuleSet { trainer_hp: 50, ..RuleSet::ORIGINAL };
    let dealt = Matchup::<FreeFight>::new(rules).dealer().deal(0);
    let mut teams = Side::BOTH.map(|side| dealt.team(side).cloned().collect::<Vec<_>>());
    for (team, damage) in teams.iter_mut().zip([200, 30]) {
        team.iter_mut().for_each(|scrapper| (scrapper.basic.damage, scrapper.hp) = (damage, 1000));
    }
    Setup::new(rules, teams)
}

#[test]
fn a_choice_is_judged_against_the_best_mix_and_not_against_what_the_foe_played() {
    // Either blow now knocks out, but b only guards, so a's idle turn goes unpunished.
    let rows = [[Order::Scrapper, Order::Defend], [Order::Trainer, Order::Defend]];
    let mut setup = one_blow_from_winning();
    setup.rules.trainer_hp = 30;
    let review = reviewed(setup, &rows);
    let by_a: Vec<_> = review.mistakes.iter().filter(|mistake| mistake.side == Side::A).collect();
    let replies = Odds::from_weights([(Order::Trainer, 1.0)]);
    let blunder =
        Mistake { row: 0, side: Side::A, chosen: Order::Scrapper, better: Order::Trainer, cost: 0.5, replies };
    assert_eq!(by_a, [&blunder]);
    assert_eq!(review.chances, [0.5, 0.5, 1.0]);
    assert_eq!(review.turning_points, [1]);
}

#[test]
fn a_classic_review_names_the_move_that_would_have_won() {
    let teams = [vec![set("Dugtrio", 50, &["Earthquake"])], vec![set("Jolteon", 50, &["Thunderbolt", "Energy Ball"])]];
    let review = reviewed::<Classic>(Setup::new(Default::default(), teams), &[[Choice::Move(0); 2]]);
    let found: Vec<_> = review.mistakes.iter().map(|mistake| (mistake.side, mistake.better)).collect();
    assert_eq!(found, [(Side::B, Choice::Move(1))]);
    assert!(review.chances[0] < 0.5, "{review:?}");
}

#[test]
fn a_finished_battle_is_its_result_and_a_hint_takes_a_sure_win() {
    let mut battle = Battle::new(one_blow_from_winning(), 0);
    assert!((0..8).all(|seed| hint(battle.view(Side::A), seed).unwrap().choice == Order::Trainer));
    battle.step([Order::Trainer; 2]).unwrap();
    assert_eq!(Analysis::of(&battle, 0).win_chance, 1.0);
    assert!(hint(battle.view(Side::B), 0).is_none());
}

#[test]
fn the_turning_points_are_the_three_largest_swings_and_a_forfeit_is_none() {
    let mut record = random_record(&Matchup::<FreeFight>::new(RuleSet::ORIGINAL), 0, 6);
    let analyses = [0.5, 0.7, 0.2, 0.25, 0.4, 0.8].map(|win_chance| Analysis {
        win_chance,
        odds: Default::default(),
        values: [[0.5; MAX_CHOICES]; 2],
    });
    assert_eq!(Review::new(&record, &analyses).chances[5..], [0.8, 0.8]);
    record.forfeit = Some(Forfeit::new(Side::A, Fault::resign("")));
    let review = Review::new(&record, &analyses);
    assert_eq!((review.turning_points, review.chances[6]), (vec![0, 1, 4], 0.0));
    record.rows.clear();
    assert_eq!(Review::new(&record, &[]).chances, [0.0]);
}

#[test]
fn a_review_of_the_first_analyses_is_the_start_of_the_whole_one() {
    let mut record = random_record(&Matchup::<FreeFight>::new(RuleSet::ORIGINAL), 0, 4);
    record.forfeit = Some(Forfeit::new(Side::A, Fault::resign("")));
    let analyses = [0.5, 0.7, 0.2, 0.25].map(|win_chance| Analysis {
        win_chance,
        odds: [Odds::from_weights([(Order::Trainer, 1.0)]); 2],
        values: [std::array::from_fn(|choice| if choice == 0 { 0.9 } else { 0.1 }); 2],
    });
    let whole = Review::new(&record, &analyses);
    assert!(!whole.mistakes.is_empty());
    for known in 0..analyses.len() {
        let part = Review::new(&record, &analyses[..known]);
        assert_eq!(part.chances[..known], whole.chances[..known]);
        assert!(part.mistakes.iter().eq(whole.mistakes.iter().filter(|mistake| mistake.row < known)));
        assert!(part.turning_points.iter().eq(whole.turning_points.iter().filter(|&&row| row + 1 < known)));
    }
}

fn check_positions<G: BuiltinAis + BotProtocol>(rules: G::Rules) {
    let record = random_record(&Matchup::<G>::new(rules), 2, usize::MAX);
    for row in (0..record.rows.len()).step_by(record.rows.len() / 3) {
        let battle = record.battle_at(row);
        let analysis = Analysis::of(&battle, 0);
        for side in Side::BOTH {
            let value = |choice: G::Choice| analysis.values[side][choice.index()];
            let best = battle.legal(side).iter().map(value).fold(0.0, f32::max);
            for (choice, _) in analysis.odds[side].iter::<G::Choice>() {
                assert!(battle.legal(side).contains(choice) && value(choice) > best - 0.02, "{analysis:?}");
            }
        }
    }
}

#[test]
fn every_choice_in_the_best_mix_is_legal_and_as_good_as_any() {
    check_positions::<FreeFight>(RuleSet::CHAMPIONSHIP);
    check_positions::<Classic>(Default::default());
}
