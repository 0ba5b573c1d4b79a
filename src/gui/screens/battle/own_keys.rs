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

const CAP: f32 = 24.0;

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
    let having = |line: &Line| cards.iter().filter(|(.., (_, card))| card.lines.contains(line)).collect::<Vec<_>>();
    let is_shared = |line: &&Line| line.warns && having(line).len() > 1;
    page.gap(1.0);
    for (key, choice, (title, words)) in &cards {
        let heading = if words.headline.is_empty() {
            title.clone()
        } else {
            t!(page.lang, "card-titled", title = title, result = &words.headline)
        };
        let mut runs = vec![(heading + " ", TextStyle::heavy(16.0))];
        runs.extend(card::runs(words.lines.iter().filter(|line| !is_shared(line))));
        page.columns(|row| {
            row.left(caps_width(row.page), |page| caps(page, side, *key));
            row.rest(|page| page.passage(&runs));
        });
        if page.pressed(Action::Pick(side, *key)) {
            give(page, view, controls, *choice);
        }
    }
    // A warning that several have is given once, after their keys.
    let mut told = Vec::new();
    for line in cards.iter().flat_map(|(.., (_, card))| &card.lines).filter(is_shared) {
        let keys: Vec<_> = having(line).iter().map(|(key, ..)| page.key_label(Action::Pick(side, *key))).collect();
        let warning =
            Line { text: t!(page.lang, "card-titled", title = keys.join(", "), result = &line.text), warns: true };
        if !told.contains(&warning) {
            told.push(warning);
        }
    }
    card::lines(page, told.iter());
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
