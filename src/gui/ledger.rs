//! Keeps what a battle leaves behind: its save after every turn, then its replay, record and badges.

use bevy::prelude::*;

use super::{
    Step,
    battle::{Began, Bout, Committed, Embodied, Match, Plan, Purpose, Start, TurnPhase},
    cards::Carded,
    launch::start_match,
    profile::Profile,
};
use crate::{
    arena::Bot,
    data::{Problem, Record, Resume},
    rules::{Classic, FreeFight, Side},
    store::SaveSlot,
};

const HUMAN: &str = "human";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenSave>().add_plugins((game::<FreeFight>, game::<Classic>));
}

fn game<G: Embodied>(app: &mut App) {
    app.add_systems(Update, save::<G>.in_set(Step::Save).run_if(resource_exists::<Bout<G>>));
    app.add_systems(OnEnter(TurnPhase::Over), file_away::<G>.after(Step::Battle).run_if(resource_exists::<Bout<G>>));
}

/// The slot of the battle under way. Letting go of it leaves the file for "Continue".
#[derive(Resource, Default)]
pub(super) struct OpenSave {
    slot: Option<SaveSlot>,
    /// Whether the battle, as it stands, is on disk.
    pub(super) is_current: bool,
}

impl OpenSave {
    pub(super) fn discard(&mut self) {
        if let Some(slot) = std::mem::take(self).slot {
            slot.discard();
        }
    }
}

/// Who sat in each corner of a saved battle.
pub(super) fn saved_seats<G: Embodied>(record: &Record<G>) -> Result<[Option<Bot>; 2], Problem> {
    let seat = |side: Side| record.resume.as_ref().map(|resume| &resume.seats[side]).filter(|seat| *seat != HUMAN);
    let [a, b] = Side::BOTH.map(|side| seat(side).map(|seat| Bot::parse(seat)).transpose());
    Ok([a?, b?])
}

/// The command that takes up a saved battle.
pub(super) fn resume<G: Carded>(
    slot: SaveSlot,
    mut record: Record<G>,
    seats: [Option<Bot>; 2],
) -> impl FnOnce(&mut World) {
    move |world| {
        let mut plan = Plan::like(&record, seats);
        let mut wins = [0; 2];
        if let Some(Resume { shared_keys, series, practice, dealt, .. }) = record.resume.take() {
            (plan.shared_keys, plan.best_of_three) = (shared_keys, series.is_some());
            plan.purpose = if practice { Purpose::Practice } else { Purpose::Contest };
            for side in Side::BOTH.into_iter().filter(|&side| dealt[side]) {
                plan.matchup.teams[side] = None;
            }
            plan.matchup.pool = G::pool(world.resource::<Profile>());
            wins = series.unwrap_or_default().map(u32::from);
        }
        start_match(plan, Start::From(record))(world);
        if let Some(mut current) = world.get_resource_mut::<Match<G>>() {
            current.wins = wins;
            world.insert_resource(OpenSave { slot: Some(slot), is_current: true });
        }
    }
}

/// Runs in the frame in which both choices are taken, so the turn is on disk before any of it is seen.
fn save<G: Embodied>(
    (mut began, mut commits): (MessageReader<Began>, MessageReader<Committed>),
    (current, bout): (Res<Match<G>>, Res<Bout<G>>),
    mut open: ResMut<OpenSave>,
    mut profile: ResMut<Profile>,
) {
    let plan = &current.plan;
    let start = began.read().last();
    open.is_current &= start.is_none_or(|start| !start.lining_up);
    let changed = commits.read().count() > 0 || start.is_some_and(|start| !start.lining_up && !bout.ended_earlier);
    if !changed || plan.is_watched() {
        return;
    }
    let resume = Resume {
        seats: plan.seats.each_ref().map(|seat| seat.as_ref().map_or(HUMAN.to_owned(), Bot::to_string)),
        shared_keys: plan.shared_keys,
        series: plan.best_of_three.then(|| current.wins.map(|wins| wins as u8)),
        practice: matches!(plan.purpose, Purpose::Practice),
        dealt: plan.matchup.teams.each_ref().map(Option::is_none),
    };
    let slot = open.slot.get_or_insert_with(|| profile.store.new_save());
    let written = slot.write(&Record { resume: Some(resume), ..bout.record.clone() });
    open.is_current = written.is_ok();
    profile.or_notice(written);
}

fn file_away<G: Embodied>(
    current: Res<Match<G>>,
    bout: Res<Bout<G>>,
    mut open: ResMut<OpenSave>,
    mut profile: ResMut<Profile>,
) {
    let (plan, record) = (&current.plan, &bout.record);
    if plan.script().is_some() || (bout.ended_earlier && current.series_goes_on()) {
        return;
    }
    let kept = profile.store.keep_replay(record);
    // The save stays while it is the only trace of the battle, or of a series' score.
    if kept.is_err() {
        *open = OpenSave::default();
    } else if !current.series_goes_on() {
        open.discard();
    }
    profile.or_notice(kept);
    if let (Purpose::Contest, Some(side), Some(ending)) = (&plan.purpose, plan.lone_human(), record.ending())
        && !bout.ended_earlier
        && let Some(ai) = plan.builtin(side.foe())
    {
        match plan.matchup.challenge {
            Some(challenge) if side == Side::A && challenge.is_met(&record.latest()) => {
                let grade = challenge.grade(profile.progress.hints_opened(challenge), G::turn(&record.latest().state));
                profile.achieve(|progress| progress.pass(challenge, grade));
            }
            Some(_) => {}
            None => profile.achieve(|progress| progress.count(G::ID, ai, ending.outcome(), side)),
        }
    }
}
