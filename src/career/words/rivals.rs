//! Rivals, their habits and their house rules.

use crate::{
    career::{HabitCount, HouseRule},
    data::CareerRival,
    lang::{Lang, t},
    rules::free_fight::{Habit, Habits, Scouting},
};

/// A rival's `name`, `stall` or `tell`, or what they say `before` a bout, on having `changed` a habit, and once they
/// have `won` or `lost`.
pub(crate) fn rival(lang: Lang, rival: &CareerRival, part: &str) -> String {
    lang.term("rival", &format!("{}-{part}", rival.id))
}

/// "On even turns, attacks you".
pub(crate) fn habit(lang: Lang, habit: Habit) -> String {
    t!(lang, "habit", when = lang.term("tell", habit.tell.id()), does = lang.term("habit-aim", habit.aim.id()))
}

/// The lines of a scouting note, each with its habit unless that is hidden.
pub(crate) fn habit_lines(lang: Lang, habits: Habits, scouting: Scouting) -> Vec<(Option<Habit>, String)> {
    let known = habits.known(scouting);
    let line = |(it, place)| match scouting.just_read() == Some(place) {
        true => (Some(it), t!(lang, "habit-resting", habit = habit(lang, it))),
        false => (Some(it), t!(lang, "habit-odds", habit = habit(lang, it), percent = habits.percent)),
    };
    let left = Scouting::SHOWINGS.saturating_sub(scouting.shown());
    let hidden = habits.is_hiding(scouting).then(|| (None, t!(lang, "habit-hidden", left = left)));
    [known.first].into_iter().chain(known.second).zip(0..).map(line).chain(hidden).collect()
}

pub(crate) fn habit_count(lang: Lang, count: HabitCount) -> String {
    t!(lang, "habit-count", habit = habit(lang, count.habit), shown = count.shown, read = count.read)
}

pub(crate) fn house_rule(lang: Lang, house: &HouseRule) -> String {
    t!(lang, &format!("house-rule-{}", house.id), turn = house.rules.power_from)
}
