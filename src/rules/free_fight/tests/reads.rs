//! Habits, their tells, and reads.

use super::*;
use crate::rules::free_fight::{Aim, Habit, Habits, Tell};
use Order::{Defend, Scrapper as AtScrapper, Trainer};
use Side::{A, B};

const SWING: Habit = Habit { tell: Tell::OddTurn, aim: Aim::Trainer };
const COVER: Habit = Habit { tell: Tell::EvenTurn, aim: Aim::Defend };

/// Side b attacks the trainer on odd turns, and defends on even ones.
pub(crate) fn swing_and_cover() -> Habits {
    Habits::new(SWING, Some(COVER), 90)
}

fn bout(habits: Habits) -> Battle<FreeFight> {
    battle(RuleSet { habits: Some(habits), ..QUIRKY })
}

fn reader(events: &[Event]) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| events.contains(&Event::Read(side)))
}

fn damage_by(side: Side, events: &[Event]) -> u16 {
    events
        .iter()
        .map(|event| {
            if let Event::Struck(blow) = event
                && blow.by == side
            {
                blow.damage
            } else {
                0
            }
        })
        .sum()
}

#[test]
fn while_a_tell_shows_the_order_that_beats_the_other_is_doubled() {
    for (orders, expected, damages) in [
        ([Defend, Trainer], Some(A), [90, 11]),
        ([AtScrapper, Defend], Some(A), [90, 0]),
        ([Trainer, AtScrapper], Some(A), [90, 45]),
        ([AtScrapper, Trainer], Some(B), [45, 90]),
        ([Defend, AtScrapper], Some(B), [0, 90]),
        ([Trainer, Trainer], None, [45, 45]),
    ] {
        let events = play(&mut bout(swing_and_cover()), orders);
        assert_eq!(
            (reader(&events), Side::BOTH.map(|side| damage_by(side, &events))),
            (expected, damages),
            "{orders:?}"
        );
    }
}

#[test]
fn with_no_tell_nobody_reads() {
    let mut battle = bout(Habits::new(COVER, None, 90));
    assert_eq!(battle.view(A).tell(), None);
    assert_eq!(play(&mut battle, [Defend, Trainer]), play(&mut super::battle(QUIRKY), [Defend, Trainer]));
    assert_eq!(Side::BOTH.map(|side| battle.view(side).tell()), [Some(COVER), None]);
}

#[test]
fn a_habit_that_has_been_read_rests_for_a_turn() {
    let echo = Habit { tell: Tell::FoeUnhurt, aim: Aim::Trainer };
    let mut battle = bout(Habits::new(echo, None, 90));
    let readers = [(); 4].map(|()| reader(&play(&mut battle, [Defend, Trainer])));
    assert_eq!(readers, [Some(A), None, Some(A), None]);
}

#[test]
fn a_read_fires_its_quirks_and_its_counter_gets_an_attack_s_extra_force() {
    let quirks = [quirk(Moment::Read, Action::Rage, 2), quirk(Moment::Attack, Action::Harder, 5)];
    let reading = Scrapper { quirks: quirks.into_iter().collect(), ..scrapper() };
    let mut battle = battle_of(RuleSet { habits: Some(swing_and_cover()), ..QUIRKY }, [reading, scrapper()]);
    assert_eq!(damage_by(A, &play(&mut battle, [Defend, Trainer])), 100);
    assert_eq!(rages(&battle), [3, 1]);
}

#[test]
fn a_hidden_habit_is_read_only_once_it_has_shown_twice() {
    let mut battle = bout(Habits { hides_second: true, ..swing_and_cover() });
    let mut seen = Vec::new();
    // The second of these is a bluff, which shows nothing.
    for reply in [Defend, Trainer, Defend, Defend] {
        play(&mut battle, [Trainer; 2]);
        let tell = battle.view(A).tell();
        let events = play(&mut battle, [AtScrapper, reply]);
        seen.push((tell, reader(&events), events.contains(&Event::HabitSpotted)));
    }
    assert_eq!(seen, [(None, None, false), (None, None, false), (None, None, true), (Some(COVER), Some(A), false)]);
}

#[test]
fn three_reads_running_change_the_first_habit_once() {
    let spare = Habit { tell: Tell::OddTurn, aim: Aim::Scrapper };
    let mut battle = bout(Habits { spare: Some(spare), ..swing_and_cover() });
    let (read, miss) = ([Defend, Trainer], [Trainer; 2]);
    let turns = [read, read, miss, read, read, read, read, read];
    let changes = turns.map(|orders| play(&mut battle, orders).contains(&Event::HabitChanged));
    assert_eq!(changes, [false, false, false, false, false, true, false, false]);
    assert_eq!(battle.view(A).tell(), Some(spare));
}

#[test]
fn each_tell_shows_on_its_own_turns() {
    let turns = [[Defend, Defend], [Defend, AtScrapper], [AtScrapper, Trainer], [Trainer, Trainer]];
    let expected: [(Tell, &[u16]); 10] = [
        (Tell::OddTurn, &[1, 3]),
        (Tell::EvenTurn, &[2, 4]),
        (Tell::FirstOfThree, &[1, 4]),
        (Tell::PowerReady, &[4]),
        (Tell::FoePowerReady, &[4]),
        (Tell::AfterScrapper, &[3]),
        (Tell::Hurt, &[4]),
        (Tell::FoeUnhurt, &[1, 2]),
        (Tell::Entering, &[1]),
        (Tell::FoeEntering, &[1]),
    ];
    assert_eq!(expected.map(|(tell, _)| tell), Tell::ALL);
    for (tell, expected) in expected {
        let mut battle = bout(Habits::new(Habit { tell, aim: Aim::Defend }, None, 90));
        let mut shown = Vec::new();
        for (turn, orders) in (1..).zip(turns) {
            shown.extend(battle.view(A).tell().map(|_| turn));
            play(&mut battle, orders);
        }
        assert_eq!(shown, expected, "{tell:?}");
    }
}
