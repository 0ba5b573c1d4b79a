//! Which habit is due, and what a seat can tell from it.

use super::{Aim, FreeFight, Habit, Habits, Order, RIVAL, RuleSet, State, Tell, initiative::Actives};
use crate::rules::{Side, View};

/// The battle as `turn` begins. It is the same before and after that turn's orders are revealed.
#[derive(Clone, Copy)]
pub(super) struct TurnStart<'a> {
    pub(super) rules: &'a RuleSet,
    pub(super) state: &'a State,
    pub(super) actives: Actives<'a>,
    pub(super) turn: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Due {
    pub(crate) habit: Habit,
    /// 0 for the first habit, and 1 for the second.
    pub(super) place: u8,
    pub(super) is_hidden: bool,
}

impl Habits {
    /// The habit of `owner`'s that is due on the coming turn.
    pub(crate) fn due(self, view: View<FreeFight>, owner: Side) -> Option<Due> {
        self.due_at(view.turn_start(), owner)
    }

    /// One that has just been read is not, or a single order could answer it for a whole bout.
    pub(super) fn due_at(self, start: TurnStart, owner: Side) -> Option<Due> {
        let scouting = start.state.corners[owner].scouting;
        let first = Due { habit: self.current_first(scouting), place: 0, is_hidden: false };
        let second = self.second.map(|habit| Due { habit, place: 1, is_hidden: self.is_hiding(scouting) });
        let is_due = |due: &Due| Some(due.place) != scouting.just_read() && due.habit.tell.shows(start, owner);
        [first].into_iter().chain(second).find(is_due)
    }
}

impl Tell {
    /// None does once either side has no scrapper.
    fn shows(self, TurnStart { rules, state, actives, turn }: TurnStart, owner: Side) -> bool {
        let [Some(a), Some(b)] = actives else { return false };
        let scrappers = [a, b];
        let foe = owner.foe();
        let has_power = |side: Side| rules.allows_power(scrappers[side], state.corners[side].rage, turn);
        let is_hurt = |side: Side| state.corners[side].active_hp() < rules.full_hp(scrappers[side]);
        let is_entering = |side: Side| state.corners[side].perks.turns_out == 0;
        match self {
            Self::OddTurn => !turn.is_multiple_of(2),
            Self::EvenTurn => turn.is_multiple_of(2),
            Self::FirstOfThree => turn % 3 == 1,
            Self::PowerReady => has_power(owner),
            Self::FoeUnhurt => !is_hurt(foe),
            Self::FoePowerReady => has_power(foe),
            Self::AfterScrapper => state.corners[owner].perks.last_aim == Some(Aim::Scrapper),
            Self::Hurt => is_hurt(owner),
            Self::Entering => is_entering(owner),
            Self::FoeEntering => is_entering(foe),
        }
    }
}

impl<'a> View<'a, FreeFight> {
    fn turn_start(&self) -> TurnStart<'a> {
        let actives = Side::BOTH.map(|side| self.active(side).map(|(scrapper, _)| scrapper));
        TurnStart { rules: self.rules(), state: self.state, actives, turn: self.turns_played().saturating_add(1) }
    }

    /// Whether either side can make a read this turn.
    pub(crate) fn is_tell_showing(&self) -> bool {
        self.rules().habits.and_then(|habits| habits.due(*self, RIVAL)).is_some_and(|due| !due.is_hidden)
    }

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
