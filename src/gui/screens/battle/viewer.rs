//! The controls of an exhibition or a replay, with the coach's win chance and each AI's odds.

use bevy_egui::egui::Id;

use super::{controls::Controls, log, online, state::Menu, visible::Visible};
use crate::{
    gui::{
        feed::{LastRow, TurnPhase},
        prelude::*,
        screens::settings::speeds,
        session::Request,
    },
    text::Commentary,
};

const ODDS_SHOWN: usize = 3;
const ODDS_WIDTH: f32 = 310.0;

pub(super) fn draw<G: Commentary>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    let commentary = |page: &mut Page| page.card(theme::PAPER, |page| log::this_turn(page, visible, 1));
    if page.is_cramped() {
        commentary(page);
    }
    page.wrapped(|page| {
        transport(page, visible, controls);
        ways_on(page, visible, controls);
    });
    let slider = |page: &mut Page| {
        let Some(rows) = visible.session.replay_rows() else { return };
        let mut position = visible.shown.rows;
        let label = page.say("viewer-position");
        if page.card(theme::BOARD, |page| page.slider("viewer-position", &label, &mut position, 0..=rows, 1)) {
            seek(controls, position);
        }
    };
    position_and_odds(page, visible, slider, commentary);
    controls.coaching.watched = visible.shown.opened.then_some(visible.shown.rows);
}

fn position_and_odds<G: Commentary>(
    page: &mut Page,
    visible: &Visible<G>,
    slider: impl FnOnce(&mut Page),
    commentary: impl FnOnce(&mut Page),
) {
    if page.is_cramped() {
        slider(page);
        return page.grid(300.0, Side::BOTH, |page, side| odds(page, visible, side));
    }
    page.columns(|row| {
        row.left(ODDS_WIDTH, |page| odds(page, visible, Side::A));
        row.right(ODDS_WIDTH, |page| odds(page, visible, Side::B));
        row.rest(|page| {
            page.stacked(|page| {
                commentary(page);
                slider(page);
            });
        });
    });
}

fn ways_on<G: Game>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    if visible.session.is_online() {
        let waiting = online::waiting_for(page, visible, controls).unwrap_or_else(|| page.say("room-watching"));
        return page.chip(&waiting, theme::PAPER);
    }
    let is_replay = visible.session.replay_rows().is_some();
    let finished = visible.session.finished_record();
    // Taking over or reviewing an unfinished battle would show its secret line-ups.
    let is_open = !is_replay || finished.is_some();
    let is_over =
        visible.phase == TurnPhase::Over && finished.is_some_and(|record| visible.shown.rows == record.rows.len());
    if is_replay {
        if page.button("review-title").named("viewer-review").icon(icon::CHART_LINE).enabled(is_open).show(page) {
            controls.go(Screen::Review);
        }
    } else if visible.session.is_contest()
        && page.button("viewer-non-stop").icon(icon::REPEAT).selected(visible.session.non_stop).show(page)
    {
        controls.request(Request::SetNonStop(!visible.session.non_stop));
    }
    let take = page.button("viewer-take-over").icon(icon::BOXING_GLOVE);
    if take.enabled(is_open && visible.shown.opened && !is_over).show(page) {
        controls.state.menu = Some(Menu::TakingOver);
    }
}

fn seek<G: Game>(controls: &mut Controls<G>, row: usize) {
    controls.playback.paused = true;
    controls.request(Request::Seek(row));
}

fn transport<G: Game>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    let earlier = visible.shown.rows.checked_sub(1).filter(|_| visible.session.replay_rows().is_some());
    let back = page.button("action-step-back").only_icon(icon::SKIP_BACK).key(Action::StepBack);
    if back.enabled(earlier.is_some()).show(page) {
        seek(controls, earlier.unwrap_or_default());
    }
    let (label, symbol) = if controls.playback.paused { ("play", icon::PLAY) } else { ("action-pause", icon::PAUSE) };
    let toggle = page.button(label).only_icon(symbol).primary(true).key(Action::Pause);
    controls.playback.paused ^= toggle.named("viewer-pause").show(page);
    let forward = page.button("action-step-forward").only_icon(icon::SKIP_FORWARD).key(Action::StepForward);
    if forward.show(page) {
        controls.playback.paused = true;
        controls.playback.stepping = true;
    }
    for (speed, label) in speeds(page.lang) {
        let button = Button::new(label).selected(page.profile.settings.watching_speed == speed);
        if button.named(format!("watching-speed-{speed}")).show(page) {
            page.profile.settings.watching_speed = speed;
        }
    }
}

/// How likely a side was to make each choice on the turn shown. Only some AIs say.
fn odds<G: Commentary>(page: &mut Page, visible: &Visible<G>, side: Side) {
    let Some(LastRow { row, chosen_in }) = &visible.shown.last_row else { return };
    let made = row.choices[side];
    let legal = G::legal(visible.setup, chosen_in, side);
    let mut odds: Vec<_> = row.notes[side].odds.iter().flat_map(|odds| odds.iter::<G::Choice>()).collect();
    odds.retain(|&(choice, _)| legal.contains(choice));
    odds.sort_by_key(|&(choice, percent)| (choice != made, std::cmp::Reverse(percent)));
    if odds.is_empty() {
        return;
    }
    page.card(theme::CARDBOARD, |page| {
        page.gap(2.0);
        let heading = t!(page.lang, "viewer-odds", name = visible.names[side].as_str());
        page.label(&heading, TextStyle::heavy(16.0).color(theme::corner(side)));
        for (choice, percent) in odds.into_iter().take(ODDS_SHOWN) {
            let style = if choice == made { TextStyle::heavy(16.0) } else { TextStyle::plain(16.0) };
            let label = G::choice(&visible.narrator(page.lang), chosen_in, side, choice);
            page.figure(&label, style, &t!(page.lang, "percent", value = percent), style);
        }
    });
}

pub(super) fn win_chance<G: Game>(page: &mut Page, visible: &Visible<G>, controls: &Controls<G>) {
    let settled_rows = visible.shown.rows.saturating_sub(usize::from(!visible.pace.is_caught_up()));
    let Some(chance) = controls.coaching.win_chance(settled_rows) else {
        return;
    };
    let seconds = visible.pace.real_seconds(0.5).max(f32::EPSILON);
    let eased = page.context().animate_value_with_time(Id::new("win-chance"), chance, seconds);
    page.card(theme::BOARD, |page| {
        let words = page.strip(20.0);
        let parts = <[Rect; 2]>::from(page.strip(8.0).split_left_right_at_fraction(eased));
        page.text(words.shrink2(vec2(52.0, 0.0)), &page.say("viewer-win-chance"), TextStyle::plain(16.0).centred());
        let percent = (chance * 100.0).round();
        for side in Side::BOTH {
            page.fill(parts[side].shrink2(vec2(1.0, 0.0)), 3.0, theme::corner(side));
            let text = t!(page.lang, "percent", value = [percent, 100.0 - percent][side]);
            page.text(words, &text, TextStyle::heavy(16.0).color(theme::corner(side)).toward(side));
        }
    });
}
