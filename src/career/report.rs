//! What a bout's record tells of the player's reads and scrappers.

use super::PLAYER;
use crate::{
    data::Record,
    rules::{
        Engine, FreeFight, TEAM_SIZE,
        free_fight::{Event, Habit, Order, RIVAL},
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BoutReport {
    /// Each habit that showed while the player knew of it.
    pub(crate) habits: Vec<HabitCount>,
    /// Bluffs that were called count too.
    pub(crate) reads: u16,
    pub(crate) changed_habit: bool,
    /// For each of the player's scrappers, as lined up: the turns that it faced one of the rival's.
    pub(crate) turns: [u16; TEAM_SIZE],
    pub(crate) knock_outs: [u16; TEAM_SIZE],
    pub(crate) fallen: [bool; TEAM_SIZE],
    /// What the player had left, rounded down.
    pub(crate) hp_percent: u8,
    pub(crate) is_won: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HabitCount {
    pub(crate) habit: Habit,
    /// The turns on which the rival kept to it.
    pub(crate) shown: u16,
    pub(crate) read: u16,
}

impl BoutReport {
    pub(crate) fn of(record: &Record<FreeFight>) -> Self {
        let mut report = Self { is_won: record.is_won_by(PLAYER), ..Self::default() };
        let mut battle = record.battle_at(0);
        let mut events = Vec::new();
        for row in &record.rows {
            let kept = battle.view(PLAYER).tell().filter(|habit| habit.aim == row.choices[RIVAL].aim());
            let slot = battle.state.corners[PLAYER].slot();
            events.clear();
            FreeFight::step(&battle.setup, &mut battle.state, row.choices, &mut battle.dice, &mut events);
            let happened = |wanted| events.iter().any(|(event, _)| *event == wanted);
            if let Some(habit) = kept {
                report.count(habit, happened(Event::Read(PLAYER)));
            }
            report.reads += u16::from(happened(Event::Read(PLAYER)));
            report.changed_habit |= happened(Event::HabitChanged);
            if slot < TEAM_SIZE && row.choices[RIVAL] != Order::Pass {
                report.turns[slot] += 1;
                report.knock_outs[slot] += u16::from(happened(Event::Fainted(RIVAL)));
            }
        }
        let corner = battle.state.corners[PLAYER];
        report.fallen = corner.team.map(|hp| hp == 0);
        report.hp_percent = (100 * u32::from(corner.hp) / u32::from(record.setup.rules.trainer_hp)) as u8;
        report
    }

    /// The habit that went unanswered most often.
    pub(super) fn most_missed(&self) -> Option<Habit> {
        let missed = self.habits.iter().filter(|count| count.shown > count.read);
        missed.max_by_key(|count| count.shown - count.read).map(|count| count.habit)
    }

    /// How many took a turn in the ring.
    pub(crate) fn scrappers_used(&self) -> usize {
        self.turns.iter().filter(|&&turns| turns > 0).count()
    }

    fn count(&mut self, habit: Habit, is_read: bool) {
        let read = u16::from(is_read);
        match self.habits.iter_mut().find(|count| count.habit == habit) {
            Some(count) => {
                count.shown += 1;
                count.read += read;
            }
            None => self.habits.push(HabitCount { habit, shown: 1, read }),
        }
    }
}
