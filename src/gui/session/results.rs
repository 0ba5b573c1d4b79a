//! Stores what a battle leaves behind: its replay, and the player's record, badge and grade.
//!
//! The save stays until all of that is on disk, and each step can be repeated. So whenever the game is
//! killed, the next start finishes the job, and the battle counts exactly once.

use std::sync::Arc;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use super::{
    autosave,
    plan::Mode,
    state::{BattleEnd, Session},
};
use crate::{
    ai::Ai,
    data::{FileFormat, Grade, Problem, Progress, Record, Seat, SeriesScore, challenge},
    gui::{feed::Report, profile::Profile, unsaved::UserData},
    rules::{Game, Side, TEAM_SIZE, either},
    store::{SaveSlot, Store},
};

/// An exhibition's replay on its way to the disk.
#[derive(Component)]
pub(super) struct Writing(Task<Result<(), Problem>>);

pub(super) fn conclude<G: FileFormat>(
    mut reports: MessageReader<Report<G>>,
    mut session: ResMut<Session<G>>,
    mut profile: ResMut<Profile>,
    mut commands: Commands,
) {
    let Some(Report::Finished(finished)) = reports.read().last() else { return };
    let record = &**finished;
    let Some(ending) = record.ending() else { return };
    session.finished = Some(Arc::clone(finished));
    let counts = session.is_contest();
    let grade = grade(record, &profile.progress).filter(|_| counts);
    let earns_badge = counts && fairly_beaten(record).is_some_and(|ai| !profile.progress.has_beaten(G::ID, ai));
    session.result = Some(BattleEnd { ending, grade, earns_badge });

    if session.mode() == Mode::Exhibition {
        let store = profile.store.clone();
        let record = record.clone();
        commands.spawn(Writing(IoTaskPool::get().spawn(async move { store.keep_exhibition(&record) })));
        return;
    }
    if session.is_online() {
        return;
    }
    if let Some(id) = session.result_id.take()
        && !file(id, record, counts, &mut profile)
    {
        // The save is the only trace of the battle, so the next one must not write over it.
        let spent = session.slot.take().filter(|_| !session.series_goes_on());
        file_later(id, record.clone(), counts, spent, &mut profile);
        return;
    }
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
            profile.note_write(UserData::Battle, written);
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
    let Some(id) = resume.result_id.take() else { return };
    let score = resume.series.map(|wins| SeriesScore { wins: wins.map(u32::from), draws: 0 }.plus(ending.outcome()));
    let series_goes_on = score.is_some_and(|score| score.winner().is_none());
    if !file(id, &record, !resume.practice, profile) {
        file_later(id, record, !resume.practice, Some(slot).filter(|_| !series_goes_on), profile);
    } else if series_goes_on {
        profile.note_write(UserData::Battle, slot.write(&Record { resume: Some(resume), ..record }));
    } else {
        slot.discard();
    }
}

/// Stores the replay of a battle that has no save, and counts for no record.
pub(super) fn keep_uncounted<G: FileFormat>(id: u64, record: &Record<G>, profile: &mut Profile) {
    if !file(id, record, false, profile) {
        file_later(id, record.clone(), false, None, profile);
    }
}

/// Returns whether all of it is now on disk.
fn file<G: FileFormat>(id: u64, record: &Record<G>, counts: bool, profile: &mut Profile) -> bool {
    if counts {
        profile.progress.once(id, |progress| count(record, progress));
    }
    write_result(&profile.store, id, record, counts).map_err(|problem| profile.give_notice(problem)).is_ok()
}

/// Keeps trying, and then removes the `spent` save.
fn file_later<G: FileFormat>(
    id: u64,
    record: Record<G>,
    counts: bool,
    mut spent: Option<SaveSlot>,
    profile: &mut Profile,
) {
    let mut is_counted = !counts;
    profile.unsaved.retry_later(move |store| {
        // Only the last few battles are remembered as counted, so this can't be repeated for ever.
        if !is_counted {
            write_count(store, id, &record)?;
            is_counted = true;
        }
        store.keep_replay(id, &record)?;
        spent.take().into_iter().for_each(SaveSlot::discard);
        Ok(())
    });
}

fn write_result<G: FileFormat>(store: &Store, id: u64, record: &Record<G>, counts: bool) -> Result<(), Problem> {
    let kept = store.keep_replay(id, record);
    if counts { kept.and(write_count(store, id, record)) } else { kept }
}

fn write_count<G: FileFormat>(store: &Store, id: u64, record: &Record<G>) -> Result<(), Problem> {
    store.update_progress(|progress| progress.once(id, |progress| count(record, progress)))
}

/// The side of a person who played against a built-in AI, and that AI.
fn person_and_ai<G: Game>(record: &Record<G>) -> Option<(Side, Ai)> {
    match record.seats {
        Some([Seat::Person, Seat::Ai(ai)]) => Some((Side::A, ai)),
        Some([Seat::Ai(ai), Seat::Person]) => Some((Side::B, ai)),
        _ => None,
    }
}

/// The AI that a person has beaten at its full strength, with two whole teams of our cast as it comes.
fn fairly_beaten<G: FileFormat>(record: &Record<G>) -> Option<Ai> {
    let (side, ai) = person_and_ai(record)?;
    let cast = G::builtin_pool();
    let is_fair =
        |side| cast.iter().filter(|&one| record.setup.team(side).any(|member| member == one)).count() == TEAM_SIZE;
    let counts = record.challenge.is_none() && Ai::BY_STRENGTH.contains(&ai) && Side::BOTH.into_iter().all(is_fair);
    (counts && record.is_won_by(side)).then_some(ai)
}

fn count<G: FileFormat>(record: &Record<G>, progress: &mut Progress) {
    let Some((side, ai)) = person_and_ai(record) else { return };
    if fairly_beaten(record).is_some() {
        progress.award_badge(G::ID, ai);
    }
    match (record.challenge.as_deref().map(challenge), grade(record, progress), record.ending()) {
        (Some(Ok(challenge)), Some(grade), _) => progress.pass(challenge, grade),
        (None, _, Some(ending)) => progress.count(G::ID, ai, ending.outcome(), side),
        _ => {}
    }
}

/// `None` unless a person has won a challenge against a built-in AI.
fn grade<G: Game>(record: &Record<G>, progress: &Progress) -> Option<Grade> {
    let challenge = challenge(record.challenge.as_deref()?).ok()?;
    let passed = matches!(record.seats, Some([Seat::Person, Seat::Ai(_)])) && record.is_won_by(Side::A);
    passed.then(|| challenge.grade(progress.hints_opened(challenge), G::turn(&record.latest().state)))
}
