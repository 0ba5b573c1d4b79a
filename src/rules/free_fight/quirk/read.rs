//! A read: while a rival's tell shows, the order that beats the other has its blow doubled.

use super::{Moment, turn::Turn};
use crate::rules::{
    Side, Sink,
    free_fight::{Event, FreeFight, Habits, RIVAL, Scouting, tell::TurnStart},
};

impl<S: Sink<FreeFight>> Turn<'_, S> {
    /// Settles who has read whom, before anything else in the turn.
    #[cold]
    pub(super) fn judge_read(&mut self, habits: Habits) {
        let snapshot = self.snapshot;
        let turn = snapshot.state.turn;
        let start = TurnStart { rules: snapshot.rules, state: snapshot.state, actives: snapshot.actives, turn };
        let due = habits.due_at(start, RIVAL);
        let open = due.filter(|due| !due.is_hidden);
        self.reader = open.and(Side::BOTH.into_iter().find(|&side| self.aim(side) == self.aim(side.foe()).beaten_by()));

        let before = snapshot.state.corners[RIVAL].scouting;
        let has_shown = due.is_some_and(|due| due.is_hidden && self.aim(RIVAL) == due.habit.aim);
        let just_read = open.filter(|_| self.reader == Some(RIVAL.foe())).map(|due| due.place);
        let streak = match (open, just_read) {
            _ if !habits.may_change(before) => before.streak(),
            (None, _) => before.streak(),
            (Some(_), Some(_)) => before.streak() + 1,
            (Some(_), None) => 0,
        };
        let after = Scouting::new(before.shown() + u8::from(has_shown), streak, just_read);
        self.state.corners[RIVAL].scouting = after;

        if let Some(reader) = self.reader {
            self.emit(Event::Read(reader));
            self.fire_one(reader, Moment::Read);
        }
        if habits.is_hiding(before) && !habits.is_hiding(after) {
            self.emit(Event::HabitSpotted);
        }
        if habits.may_change(before) && !habits.may_change(after) && self.is_undecided() {
            self.emit(Event::HabitChanged);
        }
    }
}
