//! Rivals keep to their habits, can be counted at them, and can be named by a seat.

use super::*;
use crate::{
    ai::{Briefing, Random},
    arena::{Bot, Limits},
    data::{Seat, career_rival},
    lang::Lang,
    rules::{Classic, free_fight::RIVAL},
    tools::career::Reader,
};

fn tutorial(seed: u64) -> Run {
    at_first_bout(Code::new(Tier::FIRST, Feats::default(), seed))
}

#[test]
fn whoever_answers_the_first_rival_s_tells_reads_every_one_and_wins() {
    for seed in 0..300 {
        let run = tutorial(seed);
        let player = &mut Reader { player: Random, answers: |_| true };
        let report = BoutReport::of(&fight(&run, &run.bout().unwrap().opponent, player, run.bout_seed()).unwrap());
        assert!(report.is_won && report.habits.iter().all(|count| count.read == count.shown), "{}", run.code);
    }
}

#[test]
fn habits_and_reads_are_counted() {
    let mut record = fought(&tutorial(3)).up_to(4);
    // The jogger defends on odd turns, and attacks the trainer on even ones. On the third he bluffs, and is called.
    let turns =
        [[Order::Defend; 2], [Order::Defend, Order::Trainer], [Order::Defend, Order::Trainer], [Order::Trainer; 2]];
    record.rows.iter_mut().zip(turns).for_each(|(row, orders)| row.choices = orders);
    let report = BoutReport::of(&record);
    let lines: Vec<_> = report.habits.iter().map(|&count| words::habit_count(Lang::En, count)).collect();
    assert_eq!(lines, ["On odd turns, defends: you read 0 of 1.", "On even turns, attacks you: you read 1 of 2."]);
    assert_eq!(report.reads, 2);
}

#[test]
fn a_rival_keeps_to_its_habit_as_often_as_its_note_says_and_otherwise_bluffs() {
    let mut turns = Vec::new();
    for seed in 0..150 {
        let record = fought(&at_first_bout(code(seed)));
        for (played, row) in record.rows.iter().enumerate() {
            let Some(habit) = record.battle_at(played).view(PLAYER).tell() else { continue };
            let aim = row.choices[RIVAL].aim();
            assert!(aim == habit.aim || aim == habit.bluff());
            turns.push(aim == habit.aim);
        }
    }
    let percent = 100 * turns.iter().filter(|&&is_kept| is_kept).count() / turns.len();
    assert!(percent.abs_diff(Tier::FIRST.habit_percent().into()) <= 3, "{percent}");
}

#[test]
fn each_tier_changes_what_rivals_do() {
    let habits = Tier::ALL.map(|tier| at_first_bout(Code::new(tier, Feats::all(), 1)).offered()[0].habits);
    assert!(habits[1].percent < habits[0].percent);
    assert_eq!(habits.map(|habits| habits.spare.is_some()), [false, false, true, true, true]);
    assert_eq!(habits.map(|habits| habits.hides_second && habits.thinks_ahead), [false, false, false, true, true]);
}

#[test]
fn a_bot_is_told_the_tell_and_no_hidden_habit() {
    use crate::arena::BotProtocol;
    let battle = fought(&tutorial(1)).battle_at(0);
    let view = serde_json::to_value(FreeFight::view(battle.view(PLAYER))).unwrap();
    assert_eq!(view["foe"]["tell"], serde_json::json!({ "aim": "defend", "answer": "pokemon", "percent": 100 }));
    assert!(!format!("{view} {}", FreeFight::opening(battle.view(PLAYER))).contains("even-turn"));
}

#[test]
fn a_seat_names_a_rival_and_builds_it_again() {
    let seat = Seat::Rival(career_rival("skater").unwrap());
    assert_eq!((seat.to_string().as_str(), &Seat::parse("Rival:Skater")), ("rival:skater", &seat));
    assert_eq!(Seat::parse("rival:plumber"), Seat::Unknown("rival:plumber".into()));
    let bot = Bot::in_seat(&seat).unwrap().unwrap();
    assert_eq!((bot.seat(), bot.name(Lang::En).as_str()), (seat, "Dame Twizzle"));
    assert!(bot.agent::<FreeFight>(&Briefing::default(), Limits::default()).is_ok());
    assert!(bot.agent::<Classic>(&Briefing::default(), Limits::default()).is_err());
}
