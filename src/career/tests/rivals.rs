//! Rivals keep to their habits, can be counted at them, and can be named by a seat.

use super::*;
use crate::{
    ai::{Briefing, Random, free_fight::Simple},
    arena::{Bot, Limits},
    data::{Seat, career_rival, career_rivals},
    lang::Lang,
    rules::{Classic, Outcome},
};

fn tutorial(seed: u64) -> Run {
    at_first_bout(Code::new(Tier::FIRST, 0, seed))
}

#[test]
fn whoever_follows_the_first_note_wins_with_the_team_in_any_order() {
    for seed in 0..1000 {
        let run = tutorial(seed);
        let opponent = &run.bout().unwrap().opponent;
        let record = fight(&run, opponent, &mut Reader(opponent.rival, Random), run.bout_seed()).unwrap();
        assert_eq!(record.ending().unwrap().outcome(), Outcome::Win(PLAYER), "{}", run.code);
    }
}

#[test]
fn habits_and_their_answers_are_counted() {
    let run = tutorial(3);
    let opponent = &run.bout().unwrap().opponent;
    let count = |record: &Record<FreeFight>| count_habits(opponent.rival, PLAYER.foe(), record);
    let mut record = fight(&run, opponent, &mut Simple, 0).unwrap().up_to(4);
    // The jogger attacks the trainer on odd turns, and defends on even ones.
    let turns = [
        [Order::Defend, Order::Trainer],
        [Order::Defend, Order::Defend],
        [Order::Defend, Order::Defend],
        [Order::Scrapper, Order::Defend],
    ];
    record.rows.iter_mut().zip(turns).for_each(|(row, orders)| row.choices = orders);
    let counts = count(&record);
    assert_eq!(counts, [HabitCount { shown: 1, answered: 1 }, HabitCount { shown: 2, answered: 1 }]);
    let lines = words::habit_lines(Lang::En, opponent.rival, &counts);
    assert_eq!(lines[1][1], "It showed 2 times. Answered by attacking the scrapper: 1 of 2.");
}

#[test]
fn every_habit_shows_in_ordinary_bouts() {
    for rival in career_rivals().iter().filter(|rival| !rival.habits.is_empty()) {
        let mut shown = vec![0; rival.habits.len()];
        for seed in 0..20 {
            let run = at_first_bout(code(seed));
            let opponent = Opponent { rival, ..run.bout().unwrap().opponent.clone() };
            let record = fight(&run, &opponent, &mut Improved, seed).unwrap();
            let counts = count_habits(rival, PLAYER.foe(), &record);
            shown.iter_mut().zip(counts).for_each(|(total, count)| *total += count.shown);
        }
        assert!(shown.iter().all(|&times| times >= 20), "{}: {shown:?}", rival.id);
    }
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
