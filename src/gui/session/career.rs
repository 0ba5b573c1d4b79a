//! The Career's run, which is saved at every step, and which drives the session for each of its bouts.

use bevy::prelude::*;

use super::{
    plan::{Plan, Purpose, Wager},
    referee::CurrentBattle,
    start,
    state::Session,
};
use crate::{
    ai::Decision,
    career::{Action, Career, CareerFile, Move, PLAYER, Setback},
    data::Problem,
    gui::{
        art::Venue,
        feed::{Pick, Picked, Report, TurnPhase, Waiting},
        navigation::{Navigation, Screen, follow_trail},
        profile::Profile,
        schedule::Step,
        unsaved::UserData,
    },
    lang::phrase,
    rules::{
        FreeFight, Lineup, Outcome,
        free_fight::{Aim, Order},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CareerSave>().add_message::<CareerRequest>();
    app.add_systems(OnEnter(Screen::Career), |mut save: ResMut<CareerSave>| save.refresh());
    app.add_systems(PreUpdate, (handle, save_again).chain().before(follow_trail));
    let in_a_bout = (save_turn, give_foregone_picks).run_if(resource_exists::<CurrentBattle<FreeFight>>);
    app.add_systems(Update, in_a_bout.in_set(Step::Save));
}

#[derive(Resource)]
pub(crate) struct CareerSave(CareerFile);

#[derive(Message)]
pub(crate) enum CareerRequest {
    /// A step that leads to a bout opens it too.
    Act(Action),
    /// Opens the run's bout, from where it was left.
    Fight,
}

impl FromWorld for CareerSave {
    fn from_world(world: &mut World) -> Self {
        let mut profile = world.resource_mut::<Profile>();
        let (file, damage) = CareerFile::open(&profile.store);
        profile.report_once(damage);
        Self(file)
    }
}

impl CareerSave {
    pub(crate) fn career(&self) -> &Career {
        self.0.career()
    }

    /// The hall that the run has reached.
    pub(crate) fn venue(&self) -> Venue {
        self.career().run.as_ref().and_then(|run| Venue::of_hall(&run.hall().id)).unwrap_or_default()
    }

    pub(crate) fn refresh(&mut self) {
        self.0.refresh();
    }

    pub(super) fn import(&mut self, other: Career, profile: &mut Profile) {
        report(&self.0.import(other), profile);
    }

    fn act(&mut self, action: Action, profile: &mut Profile) -> Result<(), Setback> {
        let acted = self.0.act(action);
        report(&acted, profile);
        acted
    }
}

/// Tells the player of any setback that they should hear of.
fn report(saved: &Result<(), Setback>, profile: &mut Profile) {
    let written = match saved {
        Ok(()) => Ok(()),
        Err(Setback::Refused) => return,
        Err(Setback::NotSaved(problem)) => Err(problem.clone()),
        Err(Setback::Overtaken) => {
            profile.problems.push_back(Problem::new(phrase!("career-overtaken")));
            Ok(())
        }
    };
    profile.note_write(UserData::Career, written);
}

fn save_again(
    mut save: ResMut<CareerSave>,
    session: Option<ResMut<Session<FreeFight>>>,
    mut profile: ResMut<Profile>,
    mut navigation: ResMut<Navigation>,
) {
    if !profile.unsaved.is_due(UserData::Career) {
        return;
    }
    let saved = save.0.save_again();
    report(&saved, &mut profile);
    if let Some(mut session) = session.filter(|session| session.is_career()) {
        follow_save(&saved, &mut session, &mut navigation);
    }
}

/// A bout that the Career no longer has can't go on.
fn follow_save(saved: &Result<(), Setback>, session: &mut Session<FreeFight>, navigation: &mut Navigation) {
    session.is_saved = saved.is_ok();
    if matches!(saved, Err(Setback::Refused | Setback::Overtaken)) {
        navigation.go(Screen::Career);
    }
}

fn handle(world: &mut World) {
    let requests: Vec<_> = world.resource_mut::<Messages<CareerRequest>>().drain().collect();
    for request in requests {
        if let CareerRequest::Act(action) = request {
            let acted =
                world.resource_scope(|world, mut save: Mut<CareerSave>| save.act(action, &mut world.resource_mut()));
            if matches!(acted, Err(Setback::Refused | Setback::Overtaken)) {
                continue;
            }
        }
        let opened = open_bout(world);
        world.resource_mut::<Profile>().or_report(opened);
    }
}

/// Does nothing unless the run is at a bout.
fn open_bout(world: &mut World) -> Result<(), Problem> {
    let save = world.resource::<CareerSave>();
    let Some((run, bout)) = save.career().run.as_ref().and_then(|run| Some((run, run.bout()?))) else { return Ok(()) };
    let plan = Plan::new(run.matchup(&bout.opponent), bout.opponent.seats());
    let wager = Wager {
        keepsakes: run.in_force().collect(),
        pennies: run.pennies,
        lives: run.lives,
        read_pay: run.read_pay(),
        pay_for_a_win: run.pay(bout.opponent.stakes, Outcome::Win(PLAYER)),
        pay_for_a_defeat: run.pay(bout.opponent.stakes, Outcome::Win(PLAYER.foe())),
    };
    let plan = Plan { purpose: Purpose::Career(wager), venue: save.venue(), ..plan };
    let seed = run.bout_seed();
    let Some(record) = bout.record.clone() else { return start::play(world, plan, Some(seed)) };
    start::open(world, plan)?;
    start::begin_from(world, record);
    world.resource_mut::<Session<FreeFight>>().is_saved = true;
    Ok(())
}

/// The write that holds a bout's last turn also holds its result, before any of that turn is seen.
fn save_turn(
    mut reports: MessageReader<Report<FreeFight>>,
    battle: Res<CurrentBattle<FreeFight>>,
    mut session: ResMut<Session<FreeFight>>,
    mut save: ResMut<CareerSave>,
    mut profile: ResMut<Profile>,
    mut navigation: ResMut<Navigation>,
) {
    if reports.read().filter(|report| report.took_answers()).count() == 0 || !session.is_career() {
        return;
    }
    let saved = save.act(Action::Play(Move::Fight(Box::new(battle.record.clone()))), &mut profile);
    follow_save(&saved, &mut session, &mut navigation);
}

/// The line-up was settled while planning, and against a rival with no scrapper left there is nothing to decide.
fn give_foregone_picks(
    mut waiting: ResMut<Waiting>,
    phase: Res<State<TurnPhase>>,
    battle: Res<CurrentBattle<FreeFight>>,
    session: Res<Session<FreeFight>>,
    mut picks: MessageWriter<Picked<FreeFight>>,
) {
    if !waiting.awaited[PLAYER] || !session.is_career() {
        return;
    }
    let pick = if *phase == TurnPhase::Lineup {
        Pick::Lineup(Lineup::AS_DEALT)
    } else {
        let legal = battle.record.latest().legal(PLAYER);
        if legal.contains(Order::Defend) {
            return;
        }
        Pick::Choice(Decision::new(Aim::Trainer.order(legal.contains(Order::TrainerPower))))
    };
    picks.write(Picked { side: PLAYER, pick: Ok(pick) });
    // So that no card flashes up.
    waiting.awaited[PLAYER] = false;
}
