//! The one screen between bouts: the rivals, the stall and the team.

use super::{counter, rivals, selection::Selection, stall, team};
use crate::{
    career::{Move, Run},
    gui::{prelude::*, widgets::Feedback},
};

#[derive(Default)]
pub(super) struct Planning {
    /// The place of the one to fight.
    rival: usize,
    selection: Selection,
    duels: team::Duels,
}

impl Planning {
    /// Returns whether there was something to put down.
    pub(super) fn let_go(&mut self) -> bool {
        self.selection.held.take().is_some()
    }

    /// While a bout is waiting the stall is shut, and the only move is to go back to it.
    pub(super) fn draw(&mut self, page: &mut Page, run: &Run) -> Option<Move> {
        self.rival = self.rival.min(run.offered().len().saturating_sub(1));
        let opponent = run.offered().get(self.rival)?;
        let is_open = run.bout().is_none();
        let selection = &mut self.selection;
        selection.pointed_at = None;
        let on_the_tables = page.scroll("planning", |page| {
            rivals::draw(page, run, &mut self.rival);
            let at_the_stall = is_open.then(|| stall::draw(page, run, selection)).flatten();
            let in_the_team = team::draw(page, run, Some((opponent, &mut self.duels)), is_open.then_some(selection));
            at_the_stall.or(in_the_team)
        });
        let at_the_counter = page.footer(|page| counter::draw(page, run, self.rival, &self.selection));
        let chosen = on_the_tables.or(at_the_counter)?;
        match chosen {
            Move::Buy { .. } | Move::Sell(_) => page.feed_back(Feedback::Paid),
            Move::Rummage => page.feed_back(Feedback::Rummaged),
            _ => {}
        }
        match chosen {
            Move::Hold(_) => {}
            Move::Challenge(_) => *self = Self::default(),
            _ => self.selection.held = None,
        }
        Some(chosen)
    }
}
