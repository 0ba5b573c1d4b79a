//! The card of a choice, in either game.

use crate::{
    gui::prelude::*,
    text::{Card, Line},
};

const CAP: f32 = 28.0;

pub(super) fn heading(page: &mut Page, key: Action, title: &str, color: Color32) {
    key_beside(page, key, title, TextStyle::heavy(if page.is_tiny() { 16.0 } else { 18.0 }).color(color));
}

pub(super) fn key_beside(page: &mut Page, key: Action, text: &str, style: TextStyle) {
    page.row(|row| {
        row.left(CAP + 6.0, |page| {
            let cap = page.allot(vec2(CAP, CAP));
            page.key_cap(cap, key);
        });
        row.rest(|page| page.label(text, style));
    });
}

pub(super) fn headline(page: &mut Page, card: &Card, size: f32) {
    if !card.headline.is_empty() {
        let color = if card.is_decisive { theme::GREEN } else { theme::TEXT };
        page.label(&card.headline, TextStyle::heavy(size).color(color));
    }
}

/// What explains the figure, and then the warnings.
pub(super) fn lines<'a>(page: &mut Page, lines: impl Iterator<Item = &'a Line> + Clone) {
    page.passage(&runs(lines));
}

pub(super) fn runs<'a>(lines: impl Iterator<Item = &'a Line> + Clone) -> Vec<(String, TextStyle)> {
    let (plain, warnings) = (lines.clone().filter(|line| !line.warns), lines.filter(|line| line.warns));
    let plain = plain.map(|line| (line.text.clone(), TextStyle::plain(16.0).color(theme::TEXT)));
    plain
        .chain(warnings.map(|line| (format!("⚠\u{a0}{}", line.text), TextStyle::bold(16.0).color(theme::RED))))
        .collect()
}

pub(super) fn tile(key: Action, is_legal: bool, is_marked: bool) -> Tile {
    let fill = Some(theme::PAPER);
    Tile { disabled: !is_legal, selected: is_marked, first: true, key: Some(key), fill, ..Tile::default() }
}
