//! Saves a battle after every turn.

use std::sync::Arc;

use bevy::prelude::*;

use super::{plan::Purpose, referee::CurrentBattle, state::Session};
use crate::{
    data::{FileFormat, Record, Resume},
    gui::{feed::Report, profile::Profile, unsaved::UserData},
};

/// Runs in the frame in which both choices are taken, so the turn is on disk before any of it is seen.
pub(super) fn save_turn<G: FileFormat>(
    mut reports: MessageReader<Report<G>>,
    battle: Res<CurrentBattle<G>>,
    mut session: ResMut<Session<G>>,
    mut profile: ResMut<Profile>,
) {
    let is_ready = |report: &Report<G>| report.history().is_some_and(|history| !history.lining_up);
    let has_news = reports.read().filter(|report| is_ready(report) || report.took_answers()).count() > 0;
    // Until a turn has been played, the teams may not have lined up yet.
    let is_retry = profile.unsaved.is_due(UserData::Battle) && session.slot.is_some() && !battle.record.rows.is_empty();
    if (has_news || is_retry) && !session.mode().is_watched() && !session.is_career() {
        save(&mut session, &battle.record, &mut profile);
    }
}

pub(super) fn save<G: FileFormat>(session: &mut Session<G>, record: &Record<G>, profile: &mut Profile) {
    let plan = &session.plan;
    let dealt = plan.matchup.teams.each_ref().map(Option::is_none);
    let deals_own_roster = dealt.contains(&true) && !Arc::ptr_eq(&plan.matchup.pool, &G::builtin_pool());
    let resume = Resume {
        shared_keys: plan.shared_keys,
        practice: matches!(plan.purpose, Purpose::Practice),
        series: plan.best_of_three.then(|| session.earlier.wins.map(|wins| wins as u8)),
        draws: if plan.best_of_three { session.earlier.draws } else { 0 },
        dealt,
        roster: deals_own_roster.then(|| Arc::clone(&plan.matchup.pool)),
        result_id: session.result_id,
    };
    let slot = session.slot.get_or_insert_with(|| profile.store.new_save());
    let written = slot.write(&Record { resume: Some(resume), ..record.clone() });
    session.is_saved = profile.note_write(UserData::Battle, written);
}
