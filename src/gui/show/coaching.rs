//! The coach's work in the background: the position on show, a hint, or a whole battle for its review.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{Show, Staged};
use crate::{
    coach::Analysis,
    data::Record,
    gui::{
        battle::{Began, Bout, Match},
        navigation::Screen,
    },
    rules::{Side, Stream, View},
};

#[derive(Resource, Default)]
pub(in crate::gui) struct Coaching<G: Staged> {
    /// By the number of rows played before the position.
    analyses: Vec<Option<Analysis>>,
    working: Option<(usize, Task<Analysis>)>,
    /// The row that a hint was asked for.
    hint: Option<(usize, Hint<G>)>,
}

enum Hint<G: Staged> {
    Coming(Task<G::Choice>),
    Ready(G::Choice),
}

impl<G: Staged> Coaching<G> {
    pub(in crate::gui) fn at(&self, rows: usize) -> Option<&Analysis> {
        self.analyses.get(rows)?.as_ref()
    }

    /// Side a's chance at the latest position, up to `rows`, that has been looked at.
    pub(in crate::gui) fn win_chance(&self, rows: usize) -> Option<f32> {
        (0..=rows).rev().find_map(|rows| self.at(rows)).map(|analysis| analysis.win_chance)
    }

    /// The analyses from the start of the battle, as far as they go without a gap.
    pub(in crate::gui) fn so_far(&self) -> Vec<Analysis> {
        self.analyses.iter().map_while(Clone::clone).collect()
    }

    pub(in crate::gui) fn ask_hint(&mut self, record: &Record<G>, side: Side) {
        let rows = record.rows.len();
        let (battle, seed) = (record.battle_at(rows), Stream::Coach(rows as u32).of(record.seed));
        let task = AsyncComputeTaskPool::get()
            .spawn(async move { G::hint(View::new(&battle.setup, &battle.state, side), seed).0 });
        self.hint = Some((rows, Hint::Coming(task)));
    }

    pub(in crate::gui) fn hint(&self, rows: usize) -> Option<G::Choice> {
        match self.hint {
            Some((asked_at, Hint::Ready(choice))) if asked_at == rows => Some(choice),
            _ => None,
        }
    }
}

pub(super) fn analyse<G: Staged>(
    mut began: MessageReader<Began>,
    (current, bout, show): (Res<Match<G>>, Res<Bout<G>>, Res<Show<G>>),
    screen: Res<State<Screen>>,
    mut coaching: ResMut<Coaching<G>>,
) {
    let script = current.plan.script();
    // Seeking in a replay begins the same battle again.
    if began.read().count() > 0 && (script.is_none() || current.is_added()) {
        *coaching = Coaching::default();
    }
    if let Some((_, hint)) = &mut coaching.hint
        && let Hint::Coming(task) = hint
        && let Some(choice) = check_ready(task)
    {
        *hint = Hint::Ready(choice);
    }
    if let Some((rows, task)) = &mut coaching.working {
        let (rows, Some(analysis)) = (*rows, check_ready(task)) else { return };
        let known = coaching.analyses.len();
        coaching.analyses.resize(known.max(rows + 1), None);
        coaching.analyses[rows] = Some(analysis);
        coaching.working = None;
    }
    let record = script.unwrap_or(&bout.record);
    // The coach sees the hidden team order, so it keeps quiet about a battle that people have yet to finish.
    let may_look = script.is_none_or(|script| script.ending().is_some());
    let mut wanted = match screen.get() {
        Screen::Review => 0..record.rows.len() + 1,
        Screen::Battle if current.plan.is_watched() && show.opened && may_look => show.rows..show.rows + 1,
        _ => return,
    };
    if let Some(rows) = wanted.find(|&rows| coaching.at(rows).is_none()) {
        let (battle, seed) = (record.battle_at(rows), Stream::Coach(rows as u32).of(record.seed));
        coaching.working = Some((rows, AsyncComputeTaskPool::get().spawn(async move { G::analyse(&battle, seed) })));
    }
}
