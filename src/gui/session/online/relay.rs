//! Carries the feed between the window and a room: picks go out, and turns come in as fast as they can be shown.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Following, RoomVisit, following::Unshown};
use crate::{
    data::{Problem, Row, Seat},
    gui::{
        feed::{History, Hold, LastRow, Pick, Picked, Report, TurnPhase, Waiting},
        navigation::{Navigation, Screen},
        profile::Profile,
        session::{
            plan::{Plan, Purpose},
            start::{self, Playable},
            state::Session,
        },
    },
    online::{Answer, Change, Command, Follower, Mirror, Stage, Step},
    rules::{Game, Redaction, Side},
};

pub(super) fn relay<G: Playable>(world: &mut World) {
    world.resource_scope(|world, mut visit: Mut<RoomVisit>| {
        world.resource_scope(|world, mut following: Mut<Following<G>>| {
            let mut relay = Relay { world, visit: &mut visit, following: &mut following };
            if let Err(problem) = relay.run() {
                visit.unshown.clear();
                visit.client.give_up(problem);
            }
        });
    });
}

struct Relay<'a, G: Game> {
    world: &'a mut World,
    visit: &'a mut RoomVisit,
    following: &'a mut Following<G>,
}

impl<G: Playable> Relay<'_, G> {
    fn run(&mut self) -> Result<(), Problem> {
        if self.world.resource::<Navigation>().current() == Screen::Room {
            return self.catch_up();
        }
        // The player is going over an earlier moment, and the room can wait.
        if !self.world.get_resource::<Session<G>>().is_some_and(Session::is_online) {
            return Ok(());
        }
        self.send_picks();
        let is_held = std::mem::take(&mut self.following.has_just_reported) || self.world.resource::<Hold>().0;
        match self.visit.unshown.pop_front_if(|next| !is_held || matches!(next, Unshown::Replay(_))) {
            Some(next) => self.show(next)?,
            None if !is_held && self.has_moved_on() => self.return_to_room(),
            None => {}
        }
        let owes = matches!(self.visit.owes(), Some(Stage::Lineup | Stage::Battle));
        let awaited = Side::BOTH.map(|side| owes && self.visit.client.side == Some(side));
        self.world.insert_resource(Waiting { awaited, all_in: false });
        Ok(())
    }

    /// With no battle on the screen, all that has come is taken in at once.
    fn catch_up(&mut self) -> Result<(), Problem> {
        while let Some(next) = self.visit.unshown.pop_front() {
            self.following.take_in(next)?;
        }
        // No message says that a rematch has put the last battle away, but its stage does.
        if self.visit.stage() == Some(Stage::Teams) && self.following.replay.take().is_some() {
            self.following.follower.battle = None;
        }
        if self.has_moved_on() { Ok(()) } else { self.open_battle() }
    }

    /// Whether the room's own screen has something to show.
    fn has_moved_on(&self) -> bool {
        matches!(self.visit.stage(), None | Some(Stage::Waiting | Stage::Teams | Stage::Draft))
            || self.visit.failure().is_some()
    }

    fn return_to_room(&mut self) {
        start::close(self.world);
        self.world.resource_mut::<Navigation>().go(Screen::Room);
    }

    fn show(&mut self, next: Unshown) -> Result<(), Problem> {
        self.following.has_just_reported = true;
        match self.following.take_in(next)? {
            Some(Change::Draft) => self.return_to_room(),
            Some(Change::NewBattle) => self.open_battle()?,
            Some(Change::Progress { rows, has_lined_up }) => self.report_progress(rows, has_lined_up),
            None => self.report_end(),
        }
        Ok(())
    }

    fn open_battle(&mut self) -> Result<(), Problem> {
        let Following { spec, follower: Follower { battle: Some(battle), .. }, .. } = &*self.following else {
            return Ok(());
        };
        let plan = Plan {
            best_of_three: spec.best_of_three,
            purpose: Purpose::Online(self.visit.corners()),
            ..Plan::new(spec.matchup.clone(), [Seat::Person, Seat::Person])
        };
        start::open(self.world, plan)?;
        self.world.resource_mut::<Session<G>>().earlier = battle.score;
        self.world.write_message(Report::Began(history(battle, self.present())));
        self.following.has_just_reported = true;
        self.report_end();
        Ok(())
    }

    fn report_progress(&mut self, rows: usize, has_lined_up: bool) {
        let Some(battle) = &self.following.follower.battle else { return };
        let present = self.present();
        let seen = |state: &G::State| Redaction::during::<G>(state, present).apply(&battle.setup, state);
        if has_lined_up {
            self.world.write_message(Report::LinedUp(seen(&G::start(&battle.setup))));
        }
        for step in battle.steps(rows) {
            self.world.write_message(Report::Chosen(row(&step)));
            self.world
                .write_message_batch(step.events.iter().map(|(event, after)| Report::Happened(*event, seen(after))));
        }
        self.set_phase();
    }

    fn report_end(&mut self) {
        if let Some(record) = &self.following.replay {
            if let Some(forfeit) = &record.forfeit {
                let last = Redaction::NONE.apply(&record.setup, &record.latest().state);
                self.world.write_message(Report::Forfeited(forfeit.ending(), last));
            }
            self.world.write_message(Report::Finished(Arc::clone(record)));
        }
        self.set_phase();
    }

    fn set_phase(&mut self) {
        self.world.resource_mut::<NextState<TurnPhase>>().set(self.following.phase());
    }

    fn send_picks(&mut self) {
        let picks: Vec<_> = self.world.resource_mut::<Messages<Picked<G>>>().drain().collect();
        for Picked { pick, .. } in picks {
            let answer = match (pick, self.visit.owes()) {
                (Ok(Pick::Lineup(lineup)), Some(Stage::Lineup)) => Answer::Lineup(lineup),
                (Ok(Pick::Choice(decision)), Some(Stage::Battle)) => Answer::Choice(decision),
                (Ok(_), _) => continue,
                (Err(_), _) => {
                    self.visit.client.command(Command::Resign);
                    continue;
                }
            };
            self.world.resource_mut::<Profile>().or_report(self.visit.client.answer::<G>(&answer));
        }
    }

    fn present(&self) -> [bool; 2] {
        Side::BOTH.map(|side| self.visit.client.side == Some(side))
    }
}

fn history<G: Game>(battle: &Mirror<G>, present: [bool; 2]) -> History<G> {
    let seen = |state: &G::State| Redaction::during::<G>(state, present).apply_to_state(&battle.setup, state);
    let steps = battle.steps(0);
    History {
        // The server has already hidden what is secret now.
        now: Redaction::NONE.apply(&battle.setup, &battle.state),
        lining_up: battle.lining_up,
        rows: steps.len(),
        last_row: steps.last().map(|step| LastRow { row: row(step), chosen_in: seen(&step.before) }),
        events: steps.iter().flat_map(|step| &step.events).map(|(event, after)| (*event, seen(after))).collect(),
    }
}

/// A bot's reasons come only with the replay, so that they can't serve as a chat.
fn row<G: Game>(step: &Step<G>) -> Row<G> {
    Row { choices: step.choices, notes: default() }
}
