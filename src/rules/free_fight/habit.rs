//! A Career rival's habits. They are part of a bout's rules, since answering one changes the turn.

use super::{Aim, FreeFight, Order, Tell, tell::TurnStart};
use crate::rules::{Side, View};

/// The corner that has the habits.
pub(crate) const RIVAL: Side = Side::B;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Habit {
    pub(crate) tell: Tell,
    pub(crate) aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Habits {
    /// If both are due, this one counts.
    pub(crate) first: Habit,
    pub(crate) second: Option<Habit>,
    /// How often the rival keeps to a habit that is due. Otherwise it bluffs.
    pub(crate) percent: u8,
    /// Whether the second can't be read until it has shown [`Scouting::SHOWINGS`] times.
    pub(crate) hides_second: bool,
    /// Takes the first one's place after [`Scouting::STREAK`] reads running.
    pub(crate) spare: Option<Habit>,
    /// Whether it plays its other turns as `master:1%` does.
    pub(crate) thinks_ahead: bool,
}

/// What a bout has done to the rival's habits so far. It is one byte, so that a state fits in a cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scouting(u8);

/// The habit whose tell is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Due {
    pub(crate) habit: Habit,
    pub(crate) is_hidden: bool,
}

impl Scouting {
    pub(crate) const SHOWINGS: u8 = 2;
    pub(crate) const STREAK: u8 = 3;

    pub(super) fn new(shown: u8, streak: u8) -> Self {
        Self(shown << 2 | streak)
    }

    /// How often the hidden habit has shown.
    pub(crate) fn shown(self) -> u8 {
        self.0 >> 2
    }

    /// The reads running. It stops counting once the habit has changed.
    pub(crate) fn streak(self) -> u8 {
        self.0 & 0b11
    }

    /// Four bits that tell it from any other.
    pub(crate) fn bits(self) -> u8 {
        self.0
    }
}

impl Habit {
    /// The aim that reads it.
    pub(crate) fn answer(self) -> Aim {
        self.aim.beaten_by()
    }

    /// The aim that punishes the answer.
    pub(crate) fn bluff(self) -> Aim {
        self.answer().beaten_by()
    }
}

impl Habits {
    /// In plain sight, and never changing.
    pub(crate) fn new(first: Habit, second: Option<Habit>, percent: u8) -> Self {
        Self { first, second, percent, hides_second: false, spare: None, thinks_ahead: false }
    }

    /// As the player knows them, without one that is still hidden or still to come.
    pub(crate) fn known(self, scouting: Scouting) -> Self {
        let second = self.second.filter(|_| !self.is_hiding(scouting));
        Self { first: self.current_first(scouting), second, hides_second: false, spare: None, ..self }
    }

    pub(crate) fn is_hiding(self, scouting: Scouting) -> bool {
        self.hides_second && scouting.shown() < Scouting::SHOWINGS
    }

    /// Whether reads running can still change a habit.
    pub(crate) fn may_change(self, scouting: Scouting) -> bool {
        self.spare.is_some() && scouting.streak() < Scouting::STREAK
    }

    /// The habit of `owner`'s that is due on the coming turn.
    pub(crate) fn due(self, view: View<FreeFight>, owner: Side) -> Option<Due> {
        self.due_at(view.turn_start(), owner)
    }

    pub(super) fn due_at(self, start: TurnStart, owner: Side) -> Option<Due> {
        let scouting = start.state.corners[owner].scouting;
        let first = Due { habit: self.current_first(scouting), is_hidden: false };
        let second = self.second.map(|habit| Due { habit, is_hidden: self.is_hiding(scouting) });
        [first].into_iter().chain(second).find(|due| due.habit.tell.shows(start, owner))
    }

    fn current_first(self, scouting: Scouting) -> Habit {
        self.spare.filter(|_| scouting.streak() >= Scouting::STREAK).unwrap_or(self.first)
    }
}

impl View<'_, FreeFight> {
    /// The foe's habit, if its tell is showing and this seat may know it.
    #[inline]
    pub(crate) fn tell(&self) -> Option<Habit> {
        let habits = self.rules().habits.filter(|_| self.foe() == RIVAL)?;
        habits.due(*self, RIVAL).filter(|due| !due.is_hidden).map(|due| due.habit)
    }

    /// The chance of each of the foe's orders, while its tell shows.
    #[inline]
    pub(crate) fn told_odds(&self) -> Option<impl Fn(Order) -> f32 + use<>> {
        let habit = self.tell()?;
        let kept = f32::from(self.rules().habits?.percent) / 100.0;
        let has_power = self.has_power(RIVAL);
        let odds = [(habit.aim.order(has_power), kept), (habit.bluff().order(has_power), 1.0 - kept)];
        Some(move |order| odds.into_iter().find(|&(told, _)| told == order).map_or(0.0, |(_, chance)| chance))
    }
}
