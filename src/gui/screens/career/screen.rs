//! Decides which of the Career's pages is showing.

use super::{boxes, ending, lobby::Lobby, rivals, rummage, team};
use crate::{
    career::{Action, BOUTS, Career, Day, Move, Run, Step, Tier, words},
    gui::{
        prelude::*,
        screens::menu::{add_screen, header},
        session::{CareerRequest, CareerSave},
    },
};

pub(in crate::gui::screens) fn plugin(app: &mut App) {
    app.init_resource::<CareerPage>().add_systems(OnEnter(Screen::Career), enter);
    add_screen(app, Screen::Career, draw);
}

#[derive(Resource, Default)]
struct CareerPage {
    lobby: Lobby,
    /// Whether a run was going on when this screen was last seen, so that its end is news.
    was_running: bool,
    /// The reward that is waiting for its scrapper.
    reward: Option<usize>,
    giving_up: bool,
}

/// A newcomer goes straight to their first box.
fn enter(save: Res<CareerSave>, mut state: ResMut<CareerPage>, mut requests: MessageWriter<CareerRequest>) {
    *state = CareerPage { was_running: state.was_running, ..default() };
    if save.career().run.is_none() && save.career().bouts_won == 0 && save.career().past.is_empty() {
        requests
            .write(CareerRequest::Act(Action::Start(save.career().code(Tier::FIRST, rand::random()), Day::today())));
    }
}

fn draw(
    mut gui: Gui,
    save: Res<CareerSave>,
    mut state: ResMut<CareerPage>,
    mut navigation: ResMut<Navigation>,
    mut requests: MessageWriter<CareerRequest>,
) {
    let page = &mut gui.page("career");
    let career = save.career();
    let running = career.run.as_ref().filter(|run| !run.is_over());
    state.was_running |= running.is_some();
    let title = running.map_or_else(|| page.say("title-career"), |run| words::hall(page.lang, run.hall()));
    let goes_back = header(page, &title, |row| {
        let Some(run) = running else { return };
        state.giving_up |= row.button_right(row.page.button("career-give-up").only_icon(icon::FLAG));
        row.right(row.width() * 0.52, |page| progress(page, run));
    });
    if goes_back && state.reward.take().is_none() {
        navigation.back();
    }
    let request = page.scroll("career", |page| body(page, career, &mut state));
    if let Some(request) = request.or_else(|| confirm_giving_up(page, &mut state.giving_up)) {
        page.drop_focus();
        requests.write(request);
    }
}

fn body(page: &mut Page, career: &Career, state: &mut CareerPage) -> Option<CareerRequest> {
    // A Career whose run was damaged has none.
    let Some(run) = &career.run else { return state.lobby.draw(page, career).map(CareerRequest::Act) };
    let chosen = match &run.step {
        Step::Won | Step::Lost => {
            if state.was_running {
                ending::draw(page, career, run);
            }
            return state.lobby.draw(page, career).map(CareerRequest::Act);
        }
        Step::Boxes(offered) => return boxes::draw(page, offered).map(play),
        Step::Rivals(offered) => rivals::choose(page, offered).map(play),
        Step::Bout(bout) => rivals::return_to(page, bout).then_some(CareerRequest::Fight),
        Step::Rummage(rewards) => return rummage::draw(page, run, rewards, &mut state.reward).map(play),
    };
    team::draw(page, run);
    chosen
}

fn play(chosen: Move) -> CareerRequest {
    CareerRequest::Act(Action::Play(chosen))
}

/// A pip for each bout, the lives left, and the code to share.
fn progress(page: &mut Page, run: &Run) {
    page.gap(3.0);
    let lives = run.code.tier.lives().saturating_sub(run.defeats());
    let standing = t!(page.lang, "career-standing", bout = (run.wins() + 1).min(BOUTS), bouts = BOUTS, lives = lives);
    page.figure(&standing, TextStyle::bold(17.0), &run.code.to_string(), TextStyle::plain(16.0));
    let strip = page.strip(12.0);
    for (bout, pip) in cells(strip, BOUTS, 1, 5.0).enumerate() {
        let color = match bout.cmp(&run.wins()) {
            std::cmp::Ordering::Less => theme::GREEN,
            std::cmp::Ordering::Equal => theme::GOLD,
            std::cmp::Ordering::Greater => theme::TRACK,
        };
        page.fill(pip.shrink2(vec2(0.0, 1.0)), 4.0, color);
    }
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
