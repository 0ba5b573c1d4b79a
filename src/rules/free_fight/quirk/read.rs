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
        let Some(due) = habits.due_at(start, RIVAL) else { return };
        if due.is_hidden {
            if self.aim(RIVAL) == due.habit.aim {
                self.spot_habit();
            }
            return;
        }
        self.reader = Side::BOTH.into_iter().find(|&side| self.aim(side) == self.aim(side.foe()).beaten_by());
        if let Some(reader) = self.reader {
            self.emit(Event::Read(reader));
            self.fire_one(reader, Moment::Read);
        }
        if habits.may_change(self.state.corners[RIVAL].scouting) {
            self.count_streak(self.reader == Some(RIVAL.foe()));
        }
    }

    fn spot_habit(&mut self) {
        let scouting = &mut self.state.corners[RIVAL].scouting;
        *scouting = Scouting::new(scouting.shown() + 1, scouting.streak());
        if scouting.shown() == Scouting::SHOWINGS {
            self.emit(Event::HabitSpotted);
        }
    }

    fn count_streak(&mut self, is_read: bool) {
        let scouting = &mut self.state.corners[RIVAL].scouting;
        *scouting = Scouting::new(scouting.shown(), if is_read { scouting.streak() + 1 } else { 0 });
        if scouting.streak() == Scouting::STREAK && self.is_undecided() {
            self.emit(Event::HabitChanged);
        }
    }
}
