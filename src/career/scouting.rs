//! How often a rival's habits showed in a bout, and how often the player answered them.

use crate::{
    ai::free_fight::Habit,
    data::{CareerRival, Record},
    rules::{FreeFight, Side},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HabitCount {
    /// The turns on which the rival did as the note says.
    pub(crate) shown: u16,
    /// Those of them on which the other side gave the order that answers it.
    pub(crate) answered: u16,
}

/// A count for each habit of `rival`, who played `side`.
pub(crate) fn count_habits(rival: &CareerRival, side: Side, record: &Record<FreeFight>) -> Vec<HabitCount> {
    let habits = &rival.habits;
    let mut counts = vec![HabitCount::default(); habits.len()];
    let mut battle = record.battle_at(0);
    for row in &record.rows {
        let due = Habit::due(habits, battle.view(side), side);
        if let Some(place) = due.filter(|&place| habits[place].aim == row.choices[side].aim()) {
            counts[place].shown += 1;
            counts[place].answered += u16::from(row.choices[side.foe()].aim() == habits[place].answer());
        }
        if battle.step(row.choices).is_err() {
            break;
        }
    }
    counts
}
