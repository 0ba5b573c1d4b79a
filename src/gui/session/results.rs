//! Stores what a battle leaves behind: its replay, and the player's record, badge and grade.
//!
//! The save stays until all of that is on disk, and each step can be repeated. So whenever the game is
//! killed, the next start finishes the job, and the battle counts exactly once.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use super::{
    autosave,
    plan::{Mode, Purpose},
    score::Score,
    state::{BattleEnd, Session},
};
use crate::{
    data::{FileFormat, Grade, Problem, Progress, Record, Seat, challenge},
    gui::{
        battle::{CurrentBattle, Referee},
        profile::Profile,
    },
    rules::{Game, Side, either},
    store::SaveSlot,
};

/// An exhibition's replay on its way to the disk.
#[derive(Component)]
pub(super) struct Writing(Task<Result<(), Problem>>);

pub(super) fn conclude<G: FileFormat>(
    referee: Single<&Referee>,
    battle: Res<CurrentBattle<G>>,
    mut session: ResMut<Session<G>>,
    mut profile: ResMut<Profile>,
    mut commands: Commands,
) {
    let Some(ending) = referee.ending.filter(|_| session.result.is_none()) else { return };
    let (record, counts) = (&battle.record, matches!(session.plan.purpose, Purpose::Contest));
    let grade = grade(record, &profile.progress).filter(|_| counts);
    session.result = Some(BattleEnd { ending, grade });

    if session.mode() == Mode::Exhibition {
        let (store, record) = (profile.store.clone(), record.clone());
        commands.spawn(Writing(IoTaskPool::get().spawn(async move { store.keep_exhibition(&record) })));
        return;
    }
    if session.unfiled.is_some_and(|id| !file(id, record, counts, &mut profile)) {
        // The save is the only trace of the battle, so the next one must not write over it.
        session.slot = None;
        return;
    }
    session.unfiled = None;
    if session.series_goes_on() {
        autosave::save(&mut session, record, &mut profile);
    } else {
        session.discard_save();
    }
}

pub(super) fn finish_writing(
    mut writes: Query<(Entity, &mut Writing)>,
    mut profile: ResMut<Profile>,
    mut commands: Commands,
) {
    for (entity, mut writing) in &mut writes {
        if let Some(written) = check_ready(&mut writing.0) {
            profile.or_notice(written);
            commands.entity(entity).despawn();
        }
    }
}

/// Finishes what a copy that was killed had begun.
pub(super) fn recover(mut profile: ResMut<Profile>) {
    profile.store.clear_drafts();
    for save in profile.store.saves().0 {
        if let Ok(Some((slot, record))) = profile.store.claim_save(&save.path) {
            either!(record, record => recover_one(slot, record, &mut profile));
        }
    }
}

fn recover_one<G: FileFormat>(mut slot: SaveSlot, mut record: Record<G>, profile: &mut Profile) {
    let (Some(ending), Some(mut resume)) = (record.ending(), record.resume.take()) else { return };
    if !resume.unfiled.take().is_some_and(|id| file(id, &record, !resume.practice, profile)) {
        return;
    }
    let score = resume.series.map(|wins| Score { wins: wins.map(u32::from), draws: 0 }.plus(ending.outcome()));
    if score.is_some_and(|score| score.winner().is_none()) {
        profile.or_notice(slot.write(&Record { resume: Some(resume), ..record }));
    } else {
        slot.discard();
    }
}

/// Returns whether all of it is now on disk.
fn file<G: FileFormat>(id: u64, record: &Record<G>, counts: bool, profile: &mut Profile) -> bool {
    let kept = profile.store.keep_replay(id, record);
    let is_kept = profile.or_notice(kept);
    let is_counted = !counts || profile.achieve(|progress| progress.once(id, |progress| count(record, progress)));
    is_kept && is_counted
}

fn count<G: Game>(record: &Record<G>, progress: &mut Progress) {
    let (side, ai) = match record.seats {
        Some([Seat::Person, Seat::Ai(ai)]) => (Side::A, ai),
        Some([Seat::Ai(ai), Seat::Person]) => (Side::B, ai),
        _ => return,
    };
    match (record.challenge.as_deref().map(challenge), grade(record, progress), record.ending()) {
        (Some(Ok(challenge)), Some(grade), _) => progress.pass(challenge, grade),
        (None, _, Some(ending)) => progress.count(G::ID, ai, ending.outcome(), side),
        _ => {}
    }
}

/// `None` unless a person has reached a challenge's goal against a built-in AI.
fn grade<G: Game>(record: &Record<G>, progress: &Progress) -> Option<Grade> {
    let challenge = challenge(record.challenge.as_deref()?).ok()?;
    let battle = record.latest();
    let passed = matches!(record.seats, Some([Seat::Person, Seat::Ai(_)])) && challenge.is_met(&battle);
    passed.then(|| challenge.grade(progress.hints_opened(challenge), G::turn(&battle.state)))
}
