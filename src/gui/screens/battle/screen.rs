//! Decides which parts of the battle screen are showing.

use super::{
    banners,
    controls::Controls,
    hand_over, hud, last_turn, lineup, log, menus, own_keys,
    panels::{BattlePanels, HELP, Offer},
    result, tips, toolbar, viewer,
    visible::Visible,
};
use crate::{
    ai::Decision,
    gui::{
        cards::MemberCards,
        feed::{Pick, TurnPhase, Waiting},
        playback::{Pace, Scene, Shown},
        prelude::*,
        session::{Mode, Request, Session},
    },
    text::Commentary,
};

const DOUBLE_CLICK_SECONDS: f64 = 0.25;

pub(super) fn draw<G: BattlePanels + MemberCards + Commentary>(
    mut gui: Gui,
    session: Res<Session<G>>,
    phase: Res<State<TurnPhase>>,
    waiting: Res<Waiting>,
    shown: Res<Shown<G>>,
    scene: Res<Scene>,
    pace: Res<Pace>,
    time: Res<Time>,
    mut controls: Controls<G>,
) {
    let page = &mut gui.page("battle");
    let visible = &Visible {
        session: &session,
        mode: session.mode(),
        setup: &shown.battle.setup,
        state: &shown.battle.state,
        shown: &shown,
        scene: &scene,
        pace: &pace,
        names: session.names(page.lang, &page.profile.settings),
        phase: *phase.get(),
        awaited: waiting.awaited,
    };
    if !std::mem::replace(&mut controls.state.drawn, true) {
        page.context().clear_animations();
    }
    page.silent = visible.mode.is_hot_seat() && pace.is_caught_up() && visible.phase != TurnPhase::Over;
    if !page.silent {
        controls.playback.skip |= page.backdrop_clicked() | page.pressed(Action::Skip);
    }

    if hand_over::covers_screen(visible, &controls.state) {
        controls.state.buttons_since = None;
        hand_over::curtain(page, visible, &mut controls);
    } else if visible.phase == TurnPhase::Lineup {
        lineup::draw(page, visible, &mut controls);
    } else {
        page.anchor(Anchor::Top);
        hud::draw(page, visible);
        Side::BOTH.into_iter().for_each(|side| G::corner(page, visible, side));
        last_turn::draw(page, visible);
        banners::draw(page, visible);
        page.anchor(Anchor::Footer);
        page.ignores_clicks = buttons_are_new(visible, &mut controls.state.buttons_since, time.elapsed_secs_f64());
        footer(page, visible, &mut controls);
    }
    page.ignores_clicks = false;
    menus::draw(page, visible, &mut controls);
}

/// Whether the footer's buttons have only just come up, under a pointer that may be clicking to skip.
fn buttons_are_new<G: BattlePanels>(visible: &Visible<G>, since: &mut Option<f64>, now: f64) -> bool {
    let are_up = visible.shows_result() || visible.chooser().is_some();
    *since = since.or(Some(now)).filter(|_| are_up);
    since.is_some_and(|since| now - since < DOUBLE_CLICK_SECONDS)
}

fn footer<G: BattlePanels + Commentary>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    if visible.shows_result() {
        return result::draw(page, visible, controls);
    }
    let mut chooser = None;
    match (visible.mode, visible.chooser()) {
        (Mode::Exhibition | Mode::Replay, _) => viewer::draw(page, visible, controls),
        (Mode::OwnKeys, Some(_)) => own_keys::choices(page, visible, controls),
        (_, Some(side)) => {
            chooser = Some(side);
            choose(page, visible, controls, side);
        }
        (_, None) => wait(page, visible),
    }
    page.ignores_clicks = false;
    toolbar::draw(page, visible, controls, chooser);
    if !chooser.is_some_and(|side| G::fills_footer(visible.view(side), &controls.state.choosing)) {
        log::draw(page, visible, &mut controls.state);
    }
}

fn choose<G: BattlePanels>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>, side: Side) {
    let hint = controls.coaching.hint(visible.shown.rows);
    let chosen = G::cards(page, visible, Offer { side, choosing: &mut controls.state.choosing, hint });
    if visible.mode == Mode::HandOver {
        hand_over::remind(page, visible, side);
    } else if !controls.state.choosing.shows_replies {
        tips::over_stage(page, visible.session.seat(side.foe()), &G::tips(visible.view(side)), chosen.is_some());
    }
    if let Some(choice) = chosen {
        controls.request(Request::Pick(side, Pick::Choice(Decision::new(choice))));
        hand_over::cover_tracks(page, visible, controls);
    }
}

fn wait<G: Commentary>(page: &Page, visible: &Visible<G>) {
    let text = match visible.mode {
        Mode::Solo(side) if visible.pace.is_caught_up() => {
            t!(page.lang, "battle-thinking", name = visible.names[side.foe()].as_str())
        }
        _ => t!(page.lang, "battle-skip", key = page.key_label(Action::Skip)),
    };
    log::headline(page, visible);
    page.text(HELP, &text, TextStyle::plain(16.0).centred());
}
