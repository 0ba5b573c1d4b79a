//! Two people at once, each with their own keys or pad. The screen never shows what either has pressed.

use super::{
    card,
    controls::Controls,
    panels::{BattlePanels, give},
    visible::Visible,
};
use crate::{
    gui::{keys::PICK_KEYS, pads::PICK_BUTTONS, prelude::*},
    text::Line,
};

const CAP: f32 = 28.0;

pub(super) fn choices<G: BattlePanels>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    page.pads.give_picks = controls.state.menu.is_none();
    page.grid(280.0, Side::BOTH, |page, side| {
        page.card(theme::PAPER, |page| match visible.awaited[side] {
            true => list(page, visible, controls, side),
            false => locked_in(page, &visible.names[side], side),
        });
    });
}

fn list<G: BattlePanels>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>, side: Side) {
    let view = visible.view(side);
    let keyed = G::keyed_choices(view).into_iter().take(PICK_KEYS).enumerate();
    let keyed = keyed.filter(|&(_, choice)| view.legal().contains(choice));
    let cards: Vec<_> = keyed.map(|(key, choice)| (key, choice, G::card(page.lang, view, choice))).collect();
    // A warning that every card has is given once.
    let is_common = |line: &&Line| cards.len() > 1 && cards.iter().all(|(.., (_, card))| card.lines.contains(line));
    page.gap(2.0);
    for (key, choice, (title, words)) in &cards {
        page.row(|row| {
            row.left(caps_width(row.page), |page| caps(page, side, *key));
            row.left(row.width() * 0.42, |page| {
                page.label(&format!("{title}  {}", words.headline), TextStyle::bold(16.0));
            });
            row.rest(|page| card::lines(page, words.lines.iter().filter(|line| !is_common(line))));
        });
        if page.pressed(Action::Pick(side, *key)) {
            give(page, view, controls, *choice);
        }
    }
    card::lines(page, cards.iter().take(1).flat_map(|(.., (_, card))| &card.lines).filter(is_common));
    if let Some(text) = G::small_print(page.lang, view) {
        page.label(&text, TextStyle::plain(16.0));
    }
}

pub(super) fn caps_width(page: &Page) -> f32 {
    if page.pads.count >= 2 { 2.0 * CAP + 8.0 } else { CAP + 6.0 }
}

/// The key for one of a corner's picks, and its pad's button if both corners have one.
pub(super) fn caps(page: &mut Page, side: Side, number: usize) {
    let cap = page.allot(vec2(CAP, CAP));
    page.key_cap(cap, Action::Pick(side, number));
    if page.pads.count >= 2 {
        page.pad_cap(cap.translate(vec2(CAP + 2.0, 0.0)), PICK_BUTTONS[number]);
    }
}

pub(super) fn locked_in(page: &mut Page, name: &str, side: Side) {
    let color = theme::corner(side);
    let text = format!("{name} · {}", page.say("locked-in"));
    page.icon_label(icon::LOCK_SIMPLE, color, &text, TextStyle::heavy(22.0).color(color));
}
