//! A Career rival's habits. They are part of a bout's rules, since answering one changes the turn.

use super::{Aim, words::words};
use crate::rules::Side;

/// The corner that has the habits.
pub(crate) const RIVAL: Side = Side::B;

words! {
    /// From the side of the habit's owner. Each can be read off the screen before the orders are given.
    Tell {
        OddTurn = "odd-turn",
        EvenTurn = "even-turn",
        /// Turns 1, 4, 7 and so on.
        FirstOfThree = "first-of-three",
        PowerReady = "power-ready",
        FoePowerReady = "foe-power-ready",
        AfterScrapper = "after-scrapper",
        Hurt = "hurt",
        FoeUnhurt = "foe-unhurt",
        /// Its scrapper has just come in.
        Entering = "entering",
        FoeEntering = "foe-entering",
    }
}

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

impl Scouting {
    pub(crate) const SHOWINGS: u8 = 2;
    pub(crate) const STREAK: u8 = 3;

    /// `just_read` is the place of the habit that was read on the last turn, if one was.
    pub(super) fn new(shown: u8, streak: u8, just_read: Option<u8>) -> Self {
        Self(just_read.map_or(0, |place| place + 1) << 4 | shown << 2 | streak)
    }

    /// How often the hidden habit has shown.
    pub(crate) fn shown(self) -> u8 {
        self.0 >> 2 & 0b11
    }

    /// The reads running. It stops counting once the habit has changed.
    pub(crate) fn streak(self) -> u8 {
        self.0 & 0b11
    }

    pub(crate) fn just_read(self) -> Option<u8> {
        (self.0 >> 4).checked_sub(1)
    }

    /// Six bits that tell it from any other.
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

    pub(super) fn current_first(self, scouting: Scouting) -> Habit {
        self.spare.filter(|_| scouting.streak() >= Scouting::STREAK).unwrap_or(self.first)
    }
}
