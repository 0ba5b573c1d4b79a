//! Decides which of the Career's pages is showing.

use super::{
    boxes,
    ending::{Ending, Next},
    happening::{self, Luck},
    invitation::Invitation,
    lobby::Lobby,
    planning::Planning,
    status,
};
use crate::{
    career::{Action, Career, Day, Move, Run, Step, Tier, words},
    gui::{
        prelude::*,
        screens::menu::{add_screen, header},
        session::{CareerRequest, CareerSave},
    },
};

/// After a step, its place may hold another button, which a double click must not press.
const DOUBLE_CLICK_SECONDS: f64 = 0.3;

pub(in crate::gui::screens) fn plugin(app: &mut App) {
    app.init_resource::<CareerPage>().init_resource::<Invitation>().add_systems(OnEnter(Screen::Career), enter);
    add_screen(app, Screen::Career, draw);
}

#[derive(Resource, Default)]
struct CareerPage {
    lobby: Lobby,
    planning: Planning,
    /// Set while a run goes on, so that its end is shown.
    ending: Option<Ending>,
    luck: Option<Luck>,
    giving_up: bool,
    /// When a click last took a step.
    clicked_at: Option<f64>,
}

/// A newcomer goes straight to their first box.
fn enter(save: Res<CareerSave>, mut state: ResMut<CareerPage>, mut requests: MessageWriter<CareerRequest>) {
    *state = CareerPage { ending: state.ending.take(), ..default() };
    let career = save.career();
    if career.run.is_none() && career.bouts_won == 0 && career.past.is_empty() {
        requests.write(CareerRequest::Act(new_run(career, Tier::FIRST)));
    }
}

fn draw(
    mut gui: Gui,
    save: Res<CareerSave>,
    mut state: ResMut<CareerPage>,
    mut invitation: ResMut<Invitation>,
    mut navigation: ResMut<Navigation>,
    mut requests: MessageWriter<CareerRequest>,
) {
    let page = &mut gui.page("career");
    let career = save.career();
    let running = career.run.as_ref().filter(|run| !run.is_over());
    if running.is_some() {
        state.ending = Some(Ending::default());
    }
    page.gap(8.0);
    let title = running.map_or_else(|| page.say("title-career"), |run| words::hall(page.lang, run.hall()));
    let goes_back = header(page, &title, |row| {
        let Some(run) = running else { return };
        state.giving_up |= row.button_right(row.page.button("career-give-up").only_icon(icon::FLAG));
        status::draw(row, run);
    });
    if goes_back && !state.planning.let_go() {
        state.ending = None;
        navigation.back();
    }
    page.ignores_clicks = state.clicked_at.is_some_and(|time| page.time() - time < DOUBLE_CLICK_SECONDS);
    let request = match running {
        Some(run) => during_a_run(page, career, run, &mut state),
        None => between_runs(page, career, &mut state).map(CareerRequest::Act),
    };
    state.luck.take_if(|luck| luck.is_dismissed(page));
    let request = request.or_else(|| invitation.answer(page, career).map(CareerRequest::Act));
    if let Some(request) = request.or_else(|| confirm_giving_up(page, &mut state.giving_up)) {
        // A thing that is pressed again and again stays where it is.
        if !matches!(request, CareerRequest::Act(Action::Play(Move::Rummage | Move::Hold(_) | Move::Swap(..)))) {
            state.clicked_at = page.is_clicking().then(|| page.time());
            page.drop_focus();
        }
        requests.write(request);
    }
}

fn during_a_run(page: &mut Page, career: &Career, run: &Run, state: &mut CareerPage) -> Option<CareerRequest> {
    match &run.step {
        Step::Boxes(offered) => page.scroll("boxes", |page| boxes::draw(page, career, offered)).map(play),
        Step::Happening(happening) => {
            let (place, luck) = page.scroll("happening", |page| happening::draw(page, run, happening))?;
            state.luck = luck;
            Some(play(Move::Choose(place)))
        }
        Step::Planning(_) => state.planning.draw(page, run).map(play),
        Step::Bout(_) => state.planning.draw(page, run).map(|_| CareerRequest::Fight),
        Step::Won | Step::Lost => None,
    }
}

fn between_runs(page: &mut Page, career: &Career, state: &mut CareerPage) -> Option<Action> {
    // A run that was damaged is gone, and one without a box has nothing to show.
    let last = career.run.as_ref().filter(|run| !run.team.is_empty());
    let Some((run, ending)) = last.zip(state.ending.as_mut()) else {
        let mut shows_last = false;
        let action = page.scroll("lobby", |page| state.lobby.draw(page, career, last.map(|_| &mut shows_last)));
        state.ending = shows_last.then(Ending::default);
        return action;
    };
    match ending.draw(page, career, run)? {
        Next::Again(tier) => Some(new_run(career, tier)),
        Next::Lobby => {
            state.ending = None;
            page.drop_focus();
            None
        }
    }
}

fn new_run(career: &Career, tier: Tier) -> Action {
    Action::Start(career.code(tier, rand::random()), Day::today())
}

fn play(chosen: Move) -> CareerRequest {
    CareerRequest::Act(Action::Play(chosen))
}

fn confirm_giving_up(page: &mut Page, is_asking: &mut bool) -> Option<CareerRequest> {
    if !*is_asking {
        return None;
    }
    let answer =
        page.question(&page.say("career-give-up"), &page.say("career-give-up-text"), &["cancel", "leave-give-up"])?;
    *is_asking = false;
    (answer == 1).then(|| play(Move::GiveUp))
}
