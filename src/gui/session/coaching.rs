//! The coach's work in the background: the position on show, a hint, or a whole battle for its result and review.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{
    coach_jobs::{Analyse, FindHint},
    plan::Mode,
    referee::CurrentBattle,
    state::Session,
};
use crate::{
    ai::BuiltinAis,
    coach::{Analysis, Hint},
    data::FileFormat,
    gui::{background, feed::Report, navigation::Screen, schedule::Step},
    rules::{Classic, FreeFight, Game},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((game::<FreeFight>, game::<Classic>));
}

fn game<G: BuiltinAis + FileFormat>(app: &mut App) {
    app.init_resource::<Coaching<G>>();
    let systems = (forget::<G>.in_set(Step::Restart), (collect::<G>, analyse::<G>).chain().in_set(Step::Playback));
    app.add_systems(Update, systems.run_if(resource_exists::<Session<G>>));
}

/// Analyses, each with the number of rows played before its position.
type Outbox = Arc<Mutex<Vec<(usize, Analysis)>>>;

#[derive(Resource, Default)]
pub(crate) struct Coaching<G: Game> {
    /// By the number of rows played before the position.
    analyses: Vec<Option<Analysis>>,
    /// Dropping it stops the work at the next position.
    working: Option<Task<()>>,
    outbox: Outbox,
    /// The position that a watcher is looking at.
    pub(crate) watched: Option<usize>,
    /// The row that a hint was asked for.
    hint: Option<(usize, Advice<G>)>,
}

enum Advice<G: Game> {
    Coming(Task<Option<Hint<G>>>),
    Ready(Option<Hint<G>>),
}

impl<G: Game> Coaching<G> {
    fn at(&self, rows: usize) -> Option<&Analysis> {
        self.analyses.get(rows)?.as_ref()
    }

    /// Side a's chance at the latest position, up to `rows`, that has been looked at.
    pub(crate) fn win_chance(&self, rows: usize) -> Option<f32> {
        (0..=rows).rev().find_map(|rows| self.at(rows)).map(|analysis| analysis.win_chance)
    }

    /// The analyses from the start of the battle, as far as they go without a gap.
    pub(crate) fn so_far(&self) -> Vec<Analysis> {
        self.analyses.iter().map_while(Clone::clone).collect()
    }

    pub(crate) fn hint(&self, rows: usize) -> Option<Hint<G>> {
        match self.hint {
            Some((asked_at, Advice::Ready(hint))) if asked_at == rows => hint,
            _ => None,
        }
    }
}

pub(super) fn ask_hint<G: BuiltinAis + FileFormat>(world: &mut World) {
    let Mode::Solo(side) = world.resource::<Session<G>>().mode() else { return };
    let Some(CurrentBattle { record, .. }) = world.get_resource::<CurrentBattle<G>>() else { return };
    let rows = record.rows.len();
    let task = AsyncComputeTaskPool::get().spawn(background::run(FindHint { record: record.clone(), side }));
    world.resource_mut::<Coaching<G>>().hint = Some((rows, Advice::Coming(task)));
}

fn forget<G: Game>(mut reports: MessageReader<Report<G>>, session: Res<Session<G>>, mut coaching: ResMut<Coaching<G>>) {
    // Seeking in a replay begins the same battle again.
    if reports.read().filter_map(Report::history).count() > 0 && (session.plan.replay().is_none() || session.is_added())
    {
        *coaching = Coaching::default();
    }
}

fn collect<G: Game>(mut coaching: ResMut<Coaching<G>>) {
    let Coaching { analyses, working, outbox, hint, .. } = &mut *coaching;
    if let Some((_, hint)) = hint
        && let Advice::Coming(task) = hint
        && let Some(choice) = check_ready(task)
    {
        *hint = Advice::Ready(choice);
    }
    working.take_if(|task| task.is_finished());
    for (rows, analysis) in outbox.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        analyses.resize(analyses.len().max(rows + 1), None);
        analyses[rows] = Some(analysis);
    }
}

fn analyse<G: BuiltinAis + FileFormat>(
    session: Res<Session<G>>,
    battle: Option<Res<CurrentBattle<G>>>,
    screen: Res<State<Screen>>,
    mut coaching: ResMut<Coaching<G>>,
) {
    if screen.is_changed() {
        coaching.working = None;
    }
    let replay = session.plan.replay();
    let Some(record) = replay.or(session.finished_record()).or(battle.as_ref().map(|battle| &battle.record)) else {
        return;
    };
    let shows_result = session.finished.is_some() && replay.is_none() && !session.non_stop;
    let wanted = match (screen.get(), coaching.watched) {
        _ if coaching.working.is_some() => return,
        (Screen::Review, _) if session.finished.is_some() => 0..record.rows.len() + 1,
        (Screen::Battle, _) if shows_result => 0..record.rows.len() + 1,
        (Screen::Battle, Some(rows)) if session.mode().is_watched() => rows..rows + 1,
        _ => return,
    };
    let wanted: Vec<_> = wanted.filter(|&rows| coaching.at(rows).is_none()).collect();
    // The coach sees the secret line-ups, so it keeps quiet about a battle that people have yet to finish.
    if wanted.is_empty() || replay.is_some_and(|replay| replay.ending().is_none()) {
        return;
    }
    let record = record.clone();
    let outbox = Arc::clone(&coaching.outbox);
    coaching.working = Some(AsyncComputeTaskPool::get().spawn(async move {
        for rows in wanted {
            let analysis = background::run(Analyse(record.up_to(rows))).await;
            outbox.lock().unwrap_or_else(PoisonError::into_inner).push((rows, analysis));
        }
    }));
}
