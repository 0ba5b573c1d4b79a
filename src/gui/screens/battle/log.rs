//! The commentary: all of the battle so far, in a corner or in a dialog.

use super::{panels::CARDS, state::ScreenState, visible::Visible};
use crate::{gui::prelude::*, text::Commentary};

/// The latest line, large, where the cards would be.
pub(super) fn headline<G: Commentary>(page: &Page, visible: &Visible<G>) {
    let narrator = visible.narrator(page.lang);
    let turn = G::turn(visible.state);
    let mut this_turn = visible.shown.log.iter().rev().take_while(|(_, after)| G::turn(after) == turn);
    let line = this_turn.find_map(|(event, after)| G::event(&narrator, event, after));
    if let Some(line) = line.filter(|_| !visible.is_between_turns()) {
        page.centred_paragraph(CARDS, &line, TextStyle::bold(26.0).centred());
    }
}

pub(super) fn draw<G: Commentary>(page: &mut Page, visible: &Visible<G>, state: &mut ScreenState) {
    let text = text(page.lang, visible, state);
    page.log_within("log", area(1000.0, 586.0, 272.0, 130.0), |page| page.label(text, TextStyle::plain(16.0)));
}

/// The contents of its dialog.
pub(super) fn whole<G: Commentary>(page: &mut Page, visible: &Visible<G>, state: &mut ScreenState) {
    let text = text(page.lang, visible, state);
    page.scroll("whole-log", |page| page.label(text, TextStyle::plain(18.0).color(theme::TEXT)));
}

/// Only what is new is put into words, since a battle may have thousands of lines.
fn text<'a, G: Commentary>(lang: Lang, visible: &Visible<G>, state: &'a mut ScreenState) -> &'a str {
    state.log.take_if(|(written_in, ..)| *written_in != lang);
    let (_, told, text) = state.log.get_or_insert_with(|| (lang, 0, String::new()));
    let narrator = visible.narrator(lang);
    let log = &visible.shown.log;
    for (place, (event, after)) in log.iter().enumerate().skip(*told) {
        let turn = G::turn(after);
        if place.checked_sub(1).is_none_or(|before| G::turn(&log[before].1) != turn) {
            text.push_str(&format!("— {} —\n", t!(lang, "turn-number", turn = turn)));
        }
        if let Some(line) = G::event(&narrator, event, after) {
            text.extend([&line, "\n"]);
        }
    }
    *told = log.len();
    text.trim_end()
}
