//! What is pinned up above the ring: advice if there is any, and otherwise each corner's last choice or words.

use super::{
    banners, controls::Controls, hand_over, last_turn, online, panels::BattlePanels, viewer, visible::Visible,
};
use crate::{
    data::Seat,
    gui::{prelude::*, screens::tips, session::Mode},
    rules::{Ending, Outcome},
    text::{self, Commentary},
};

const CORNER_WIDTH: f32 = 390.0;

pub(super) fn draw<G: BattlePanels + Commentary>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    // Tips and tables take the whole width, so as to stay above the faces.
    if shows_replies(page, visible) || !pending_tips(page, visible).is_empty() {
        return advice(page, visible, controls);
    }
    page.columns(|row| {
        row.left(CORNER_WIDTH, |page| page.stacked(|page| corner(page, visible, Side::A)));
        row.right(CORNER_WIDTH, |page| page.stacked(|page| corner(page, visible, Side::B)));
        row.rest(|page| page.stacked(|page| advice(page, visible, controls)));
    });
}

/// For a window with no room above the ring.
pub(super) fn corners<G: BattlePanels + Commentary>(page: &mut Page, visible: &Visible<G>) {
    page.grid(1.0, Side::BOTH, |page, side| page.stacked(|page| corner(page, visible, side)));
}

pub(super) fn advice<G: BattlePanels + Commentary>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    page.gap(4.0);
    if page.is_cramped() && visible.shows_result() {
        return;
    }
    if let Some(ending) = visible.scene.ending {
        return banners::winner(page, visible, ending);
    }
    online::notices(page, visible, controls);
    if visible.session.is_practice() {
        page.card(theme::GOLD, |page| page.label(&page.say("result-practice"), TextStyle::bold(16.0).centred()));
    }
    if visible.mode.is_watched() {
        return viewer::win_chance(page, visible, controls);
    }
    let Some(side) = visible.chooser() else { return G::scouting_note(page, visible) };
    if visible.mode == Mode::HandOver {
        hand_over::remind(page, visible, side);
    }
    if let Some(hint) = controls.coaching.hint(visible.shown.rows) {
        let text = text::hint(&visible.narrator(page.lang), visible.state, side, hint);
        page.card(theme::PAPER, |page| page.icon_label(icon::LIGHTBULB, theme::GOLD, &text, TextStyle::bold(16.0)));
        page.announce("hint", &text);
    } else if shows_replies(page, visible) {
        G::replies(page, visible, side, &mut controls.state.choosing);
    } else {
        tips::show(page, &pending_tips(page, visible));
    }
    G::scouting_note(page, visible);
}

fn shows_replies<G: BattlePanels>(page: &Page, visible: &Visible<G>) -> bool {
    G::HAS_REPLIES && page.profile.settings.pin_replies && visible.chooser().is_some() && visible.mode != Mode::OwnKeys
}

fn pending_tips<G: BattlePanels>(page: &Page, visible: &Visible<G>) -> Vec<&'static str> {
    visible.chooser().map(|side| tips::pending(page, &G::tips(visible.view(side)))).unwrap_or_default()
}

fn corner<G: BattlePanels + Commentary>(page: &mut Page, visible: &Visible<G>, side: Side) {
    let person = visible.person(side);
    let part = match visible.scene.ending.map(Ending::outcome) {
        _ if !person.has_lines() || matches!(visible.session.seat(side), Seat::Program(_)) => None,
        None if visible.shown.rows == 0 && !visible.is_between_turns() => Some("before"),
        None if side == Side::B && person.has_tell() && G::has_just_changed_habit(visible) => Some("changed"),
        Some(Outcome::Win(winner)) => Some(if winner == side { "won" } else { "lost" }),
        _ => None,
    };
    match part {
        Some(part) => page.card(theme::PAPER, |page| {
            let line = person.line(page.lang, part);
            page.icon_label(icon::CHAT_TEARDROP_DOTS, theme::corner(side), &line, TextStyle::bold(17.0));
        }),
        None if visible.scene.ending.is_none() => last_turn::draw(page, visible, side),
        None => {}
    }
    if side == Side::A && visible.scene.ending.is_none() {
        G::board(page, visible);
    }
}
