//! A rival's habits in files.

use serde_json::{Value, json};

use super::input::{Node, Parsed};
use crate::rules::free_fight::{Aim, Habit, Habits, Tell};

/// Written `{"when": "power-ready", "aim": "trainer"}`.
pub(crate) fn read_habit(habit: Node) -> Parsed<Habit> {
    habit.only(&["when", "aim"])?;
    let tell = habit.get("when")?.one_of(Tell::ALL, Tell::id)?;
    Ok(Habit { tell, aim: habit.get("aim")?.one_of(&Aim::CHOSEN, Aim::id)? })
}

pub(crate) fn habit_json(habit: Habit) -> Value {
    json!({ "when": habit.tell.id(), "aim": habit.aim.id() })
}

pub(crate) fn read_habits(habits: Node) -> Parsed<Habits> {
    Ok(Habits {
        first: read_habit(habits.get("first")?)?,
        second: habits.get("second")?.unless_null(read_habit)?,
        percent: habits.get("percent")?.whole(0..=100)?,
        hides_second: habits.get("hides-second")?.flag()?,
        spare: habits.get("spare")?.unless_null(read_habit)?,
        thinks_ahead: habits.get("thinks-ahead")?.flag()?,
    })
}

pub(crate) fn habits_json(habits: Habits) -> Value {
    json!({
        "first": habit_json(habits.first),
        "second": habits.second.map(habit_json),
        "percent": habits.percent,
        "hides-second": habits.hides_second,
        "spare": habits.spare.map(habit_json),
        "thinks-ahead": habits.thinks_ahead,
    })
}
