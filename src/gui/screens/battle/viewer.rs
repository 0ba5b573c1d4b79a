//! The controls of an exhibition or a replay, with the coach's win chance and each AI's odds.

use bevy_egui::egui::Id;

use super::{controls::Controls, state::Menu, visible::Visible};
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

const fn slot(x: f32, width: f32) -> Rect {
    area(x, 554.0, width, 38.0)
}

pub(super) fn draw<G: Commentary>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    transport(page, visible, controls);
    let replay_rows = visible.session.replay_rows();
    let rows = visible.shown.rows;
    let finished = visible.session.finished_record();
    // Taking over or reviewing an unfinished battle would show its secret line-ups.
    let is_open = replay_rows.is_none() || finished.is_some();
    let is_over = visible.phase == TurnPhase::Over && finished.is_some_and(|record| rows == record.rows.len());
    let take = Button::new(page.say("viewer-take-over")).icon(icon::BOXING_GLOVE);
    if take.enabled(is_open && visible.shown.opened && !is_over).show_at(page, "viewer-take-over", slot(728.0, 260.0)) {
        controls.state.menu = Some(Menu::TakingOver);
    }
    if let Some(replay_rows) = replay_rows {
        let review = Button::new(page.say("review-title")).icon(icon::CHART_LINE).enabled(is_open);
        if review.show_at(page, "viewer-review", slot(550.0, 170.0)) {
            controls.go(Screen::Review);
        }
        let mut position = rows;
        let track = area(16.0, 594.0, 972.0, 24.0);
        if page.slider_at("viewer-position", track, &page.say("viewer-position"), &mut position, 0..=replay_rows, 1) {
            seek(controls, position);
        }
    } else if visible.session.is_contest() {
        let non_stop = Button::new(page.say("viewer-non-stop")).icon(icon::REPEAT).selected(visible.session.non_stop);
        if non_stop.show_at(page, "viewer-non-stop", slot(550.0, 170.0)) {
            controls.request(Request::SetNonStop(!visible.session.non_stop));
        }
    }
    for (side, rect) in Side::BOTH.into_iter().zip(cells(area(16.0, 620.0, 972.0, 94.0), 2, 1, 12.0)) {
        odds(page, visible, side, rect);
    }
    controls.coaching.watched = visible.shown.opened.then_some(rows);
    let settled_rows = rows.saturating_sub(usize::from(!visible.pace.is_caught_up()));
    if let Some(chance) = controls.coaching.win_chance(settled_rows).filter(|_| visible.scene.ending.is_none()) {
        win_chance(page, chance, visible.pace.real_seconds(0.5).max(f32::EPSILON));
    }
}

fn seek<G: Game>(controls: &mut Controls<G>, row: usize) {
    controls.playback.paused = true;
    controls.request(Request::Seek(row));
}

fn transport<G: Game>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    let earlier = visible.shown.rows.checked_sub(1).filter(|_| visible.session.replay_rows().is_some());
    let back = Button::terse(page.say("action-step-back"), icon::SKIP_BACK).key(Action::StepBack);
    if back.enabled(earlier.is_some()).show_at(page, "action-step-back", slot(16.0, 48.0)) {
        seek(controls, earlier.unwrap_or_default());
    }
    let (label, symbol) = if controls.playback.paused { ("play", icon::PLAY) } else { ("action-pause", icon::PAUSE) };
    let toggle = Button::terse(page.say(label), symbol).primary(true).key(Action::Pause);
    controls.playback.paused ^= toggle.show_at(page, "viewer-pause", slot(70.0, 64.0));
    let forward = Button::terse(page.say("action-step-forward"), icon::SKIP_FORWARD).key(Action::StepForward);
    if forward.show_at(page, "action-step-forward", slot(140.0, 48.0)) {
        controls.playback.paused = true;
        controls.playback.stepping = true;
    }
    let rects = [slot(204.0, 56.0), slot(266.0, 56.0), slot(328.0, 56.0), slot(390.0, 144.0)];
    for ((speed, label), rect) in speeds(page.lang).into_iter().zip(rects) {
        let button = Button::new(label).selected(page.profile.settings.watching_speed == speed);
        if button.show_at(page, &format!("watching-speed-{speed}"), rect) {
            page.profile.settings.watching_speed = speed;
        }
    }
}

/// How likely a side was to make each choice on the turn shown. Only some AIs say.
fn odds<G: Commentary>(page: &Page, visible: &Visible<G>, side: Side, rect: Rect) {
    let Some(LastRow { row, chosen_in }) = &visible.shown.last_row else { return };
    let made = row.choices[side];
    let legal = G::legal(visible.setup, chosen_in, side);
    let mut odds: Vec<_> = row.notes[side].odds.iter().flat_map(|odds| odds.iter::<G::Choice>()).collect();
    odds.retain(|&(choice, _)| legal.contains(choice));
    odds.sort_by_key(|&(choice, percent)| (choice != made, std::cmp::Reverse(percent)));
    if odds.is_empty() {
        return;
    }
    page.outline(rect, 10.0, 1.5, theme::RAISED);
    let mut lines = cells(rect.shrink2(vec2(12.0, 4.0)), 1, ODDS_SHOWN + 1, 0.0);
    let heading = t!(page.lang, "viewer-odds", name = visible.names[side].as_str());
    page.text(lines.next().unwrap_or(rect), &heading, TextStyle::heavy(16.0).color(theme::corner(side)));
    for ((choice, percent), line) in odds.into_iter().zip(lines) {
        let (label, figure) = line.split_left_right_at_x(line.right() - 116.0);
        let style = if choice == made { TextStyle::bold(16.0) } else { TextStyle::plain(16.0) };
        page.text(label, &G::choice(&visible.narrator(page.lang), chosen_in, side, choice), style);
        let bar = area(figure.left() + 4.0, figure.center().y - 4.0, 56.0, 8.0);
        page.bar(bar, f32::from(percent) / 100.0, theme::corner(side));
        page.text(figure, &t!(page.lang, "percent", value = percent), style.right());
    }
}

fn win_chance(page: &mut Page, chance: f32, seconds: f32) {
    page.anchor(Anchor::Top);
    let eased = page.context().animate_value_with_time(Id::new("win-chance"), chance, seconds);
    page.fill(area(480.0, 108.0, 320.0, 42.0), 10.0, theme::PANEL);
    let words = area(492.0, 111.0, 296.0, 22.0);
    let bar = area(492.0, 136.0, 296.0, 8.0);
    page.text(words.shrink2(vec2(52.0, 0.0)), &page.say("viewer-win-chance"), TextStyle::plain(16.0).centred());
    let percent = (chance * 100.0).round();
    let parts = <[Rect; 2]>::from(bar.split_left_right_at_fraction(eased));
    for side in Side::BOTH {
        page.fill(parts[side], 3.0, theme::corner(side));
        let text = t!(page.lang, "percent", value = [percent, 100.0 - percent][side]);
        page.text(words, &text, TextStyle::heavy(16.0).color(theme::corner(side)).toward(side));
    }
    page.anchor(Anchor::Footer);
}
