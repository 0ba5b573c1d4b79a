//! The battle as far as the screen has shown it, and the beats that are still to come.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::cue::{Cue, Cues};
use crate::{
    data::Row,
    gui::feed::{History, LastRow, Report},
    rules::{Ending, Game, Redacted, Side},
};

#[derive(Resource)]
pub(crate) struct Shown<G: Game> {
    pub(crate) battle: Redacted<G>,
    /// How many rows have been revealed.
    pub(crate) rows: usize,
    pub(crate) last_row: Option<LastRow<G>>,
    /// All the battle's events so far, each with the state just after it.
    pub(crate) log: Vec<(G::Event, G::State)>,
    /// Whether the scrappers have come out. Until then, nothing may tell which ones lead.
    pub(crate) opened: bool,
    /// How the battle will have ended when the last beat has landed.
    pub(super) ending: Option<Ending>,
    pub(super) beats: VecDeque<Beat<G>>,
    /// A row whose first event has yet to be reported.
    chosen: Option<Row<G>>,
}

/// A cue that is waiting, and what it will show.
pub(super) struct Beat<G: Game> {
    pub(super) cue: Cue,
    pub(super) after: Redacted<G>,
    event: Option<G::Event>,
    /// The row that this beat reveals, if it is a row's first.
    row: Option<Row<G>>,
}

impl<G: Cues> Shown<G> {
    /// A battle that is taken up midway shows its rows as already played.
    pub(super) fn new(history: History<G>, skips_opening: bool) -> Self {
        let History { now, lining_up, rows, last_row, events } = history;
        let opened = rows > 0 || skips_opening;
        let mut shown =
            Self { battle: now, rows, last_row, log: events, opened, ending: None, beats: default(), chosen: None };
        if !opened && !lining_up {
            shown.queue_opening();
        }
        shown
    }

    pub(super) fn queue(&mut self, report: Report<G>) {
        match report {
            Report::Began(_) => {}
            Report::LinedUp(battle) => {
                self.battle = battle;
                self.queue_opening();
            }
            Report::Chosen(row) => self.chosen = Some(row),
            Report::Happened(event, after) => {
                let cue = G::cue(&after.setup, &event, &after.state);
                self.beats.push_back(Beat { cue, after, event: Some(event), row: self.chosen.take() });
            }
            Report::Forfeited(ending, after) => self.queue_cue(Cue::End(ending), after),
            Report::Finished(record) => self.ending = record.ending(),
        }
    }

    /// Shows the result of the next beat.
    pub(super) fn land(&mut self) {
        let Some(Beat { cue, after, event, row }) = self.beats.pop_front() else { return };
        if let Some(row) = row {
            self.rows += 1;
            self.last_row = Some(LastRow { row, chosen_in: self.battle.state });
        }
        self.opened |= matches!(cue, Cue::SendOut(_));
        self.log.extend(event.map(|event| (event, after.state)));
        self.battle = after;
    }

    fn queue_opening(&mut self) {
        for cue in [Cue::Opening, Cue::SendOut(Side::A), Cue::SendOut(Side::B)] {
            self.queue_cue(cue, self.battle.clone());
        }
    }

    fn queue_cue(&mut self, cue: Cue, after: Redacted<G>) {
        self.beats.push_back(Beat { cue, after, event: None, row: None });
    }
}
