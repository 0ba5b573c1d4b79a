//! The coach's work in the background: the position on show, a hint, or a whole battle for its review.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready, futures_lite::future::yield_now},
};

use super::{
    battle::{Began, CurrentBattle},
    navigation::Screen,
    playback::Shown,
    schedule::Step,
    session::Session,
};
use crate::{
    ai::BuiltinAis,
    coach::{self, Analysis},
    data::Record,
    rules::{Classic, FreeFight, Game, Side, Stream},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((game::<FreeFight>, game::<Classic>));
}

fn game<G: BuiltinAis>(app: &mut App) {
    app.init_resource::<Coaching<G>>();
    let systems = (forget::<G>.in_set(Step::Restart), (collect::<G>, analyse::<G>).chain().in_set(Step::Playback));
    app.add_systems(Update, systems.run_if(resource_exists::<Session<G>>));
}

/// Analyses, each with the number of rows played before its position.
type Outbox = Arc<Mutex<Vec<(usize, Analysis)>>>;

#[derive(Resource, Default)]
pub(super) struct Coaching<G: Game> {
    /// By the number of rows played before the position.
    analyses: Vec<Option<Analysis>>,
    /// Dropping it stops the work at the next position.
    working: Option<Task<()>>,
    outbox: Outbox,
    /// The row that a hint was asked for.
    hint: Option<(usize, Hint<G>)>,
}

enum Hint<G: Game> {
    Coming(Task<G::Choice>),
    Ready(G::Choice),
}

impl<G: Game> Coaching<G> {
    fn at(&self, rows: usize) -> Option<&Analysis> {
        self.analyses.get(rows)?.as_ref()
    }

    /// Side a's chance at the latest position, up to `rows`, that has been looked at.
    pub(super) fn win_chance(&self, rows: usize) -> Option<f32> {
        (0..=rows).rev().find_map(|rows| self.at(rows)).map(|analysis| analysis.win_chance)
    }

    /// The analyses from the start of the battle, as far as they go without a gap.
    pub(super) fn so_far(&self) -> Vec<Analysis> {
        self.analyses.iter().map_while(Clone::clone).collect()
    }

    pub(super) fn hint(&self, rows: usize) -> Option<G::Choice> {
        match self.hint {
            Some((asked_at, Hint::Ready(choice))) if asked_at == rows => Some(choice),
            _ => None,
        }
    }
}

impl<G: BuiltinAis> Coaching<G> {
    pub(super) fn ask_hint(&mut self, record: &Record<G>, side: Side) {
        let rows = record.rows.len();
        let (battle, seed) = (record.latest(), Stream::Coach(rows as u32).of(record.seed));
        let task = AsyncComputeTaskPool::get().spawn(async move { coach::hint(battle.view(side), seed).0 });
        self.hint = Some((rows, Hint::Coming(task)));
    }
}

fn forget<G: Game>(mut began: MessageReader<Began>, session: Res<Session<G>>, mut coaching: ResMut<Coaching<G>>) {
    // Seeking in a replay begins the same battle again.
    if began.read().count() > 0 && (session.plan.replay().is_none() || session.is_added()) {
        *coaching = Coaching::default();
    }
}

fn collect<G: Game>(mut coaching: ResMut<Coaching<G>>) {
    let Coaching { analyses, working, outbox, hint } = &mut *coaching;
    if let Some((_, hint)) = hint
        && let Hint::Coming(task) = hint
        && let Some(choice) = check_ready(task)
    {
        *hint = Hint::Ready(choice);
    }
    working.take_if(|task| task.is_finished());
    for (rows, analysis) in outbox.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        analyses.resize(analyses.len().max(rows + 1), None);
        analyses[rows] = Some(analysis);
    }
}

fn analyse<G: BuiltinAis>(
    (session, battle, shown): (Res<Session<G>>, Res<CurrentBattle<G>>, Res<Shown<G>>),
    screen: Res<State<Screen>>,
    mut coaching: ResMut<Coaching<G>>,
) {
    if screen.is_changed() {
        coaching.working = None;
    }
    let replay = session.plan.replay();
    let record = replay.unwrap_or(&battle.record);
    let wanted = match screen.get() {
        _ if coaching.working.is_some() => return,
        Screen::Review => 0..record.rows.len() + 1,
        Screen::Battle if session.mode().is_watched() && shown.opened => shown.rows..shown.rows + 1,
        _ => return,
    };
    let wanted: Vec<_> = wanted.filter(|&rows| coaching.at(rows).is_none()).collect();
    // The coach sees the hidden team order, so it keeps quiet about a battle that people have yet to finish.
    if wanted.is_empty() || replay.is_some_and(|replay| replay.ending().is_none()) {
        return;
    }
    let (record, outbox) = (record.clone(), Arc::clone(&coaching.outbox));
    coaching.working = Some(AsyncComputeTaskPool::get().spawn(async move {
        for rows in wanted {
            let analysis = Analysis::of(&record.battle_at(rows), Stream::Coach(rows as u32).of(record.seed));
            outbox.lock().unwrap_or_else(PoisonError::into_inner).push((rows, analysis));
            yield_now().await;
        }
    }));
}
