//! Saves a battle after every turn.

use std::sync::Arc;

use bevy::prelude::*;

use super::{plan::Purpose, state::Session};
use crate::{
    data::{FileFormat, Record, Resume},
    gui::{
        battle::{Began, Committed, CurrentBattle},
        profile::Profile,
        unsaved::UserData,
    },
};

/// Runs in the frame in which both choices are taken, so the turn is on disk before any of it is seen.
pub(super) fn save_turn<G: FileFormat>(
    (mut began, mut commits): (MessageReader<Began>, MessageReader<Committed>),
    battle: Res<CurrentBattle<G>>,
    mut session: ResMut<Session<G>>,
    mut profile: ResMut<Profile>,
) {
    let is_ready = began.read().last().is_some_and(|began| !began.lining_up);
    let has_moved = commits.read().count() > 0;
    // Until a turn has been played, the teams may not be in order yet.
    let is_retry = profile.unsaved.is_due(UserData::Battle) && session.slot.is_some() && !battle.record.rows.is_empty();
    if (is_ready || has_moved || is_retry) && !session.mode().is_watched() && !session.plan.is_career() {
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
        unfiled: session.unfiled,
    };
    let slot = session.slot.get_or_insert_with(|| profile.store.new_save());
    let written = slot.write(&Record { resume: Some(resume), ..record.clone() });
    session.is_saved = profile.note_write(UserData::Battle, written);
}
