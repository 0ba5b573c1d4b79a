//! The commentary: this turn's lines, and all of the battle so far.

use super::{state::ScreenState, visible::Visible};
use crate::{gui::prelude::*, text::Commentary};

/// The latest turn's lines, newest first.
fn latest<'a, G: Commentary>(lang: Lang, visible: &'a Visible<G>) -> impl Iterator<Item = String> + 'a {
    let narrator = visible.narrator(lang);
    let turn = G::turn(visible.state);
    let this_turn = visible.shown.log.iter().rev().take_while(move |(_, after)| G::turn(after) == turn);
    this_turn.filter_map(move |(event, after)| G::event(&narrator, event, after))
}

/// Room for `count` lines, with the newest large at the bottom.
pub(super) fn this_turn<G: Commentary>(page: &mut Page, visible: &Visible<G>, count: usize) {
    let shown = if visible.is_between_turns() { 0 } else { count };
    let mut lines: Vec<_> = latest(page.lang, visible).take(shown).collect();
    if lines.is_empty() {
        let turn = G::turn(visible.state) + u16::from(visible.is_between_turns());
        lines.push(t!(page.lang, "turn-number", turn = turn.max(1)));
    }
    lines.resize(count, String::new());
    let large = if count > 1 { 26.0 } else { 18.0 };
    for (age, line) in lines.iter().enumerate().rev() {
        page.label(line, if age == 0 { TextStyle::heavy(large) } else { TextStyle::plain(17.0) }.centred());
    }
}

/// Tells a screen reader what a turn came to, once it has been shown.
pub(super) fn announce<G: Commentary>(page: &Page, visible: &Visible<G>) {
    if !page.is_read_aloud() || !visible.pace.is_caught_up() {
        return page.announce("turn", "");
    }
    let narrator = visible.narrator(page.lang);
    let mut lines: Vec<_> = latest(page.lang, visible).collect();
    lines.push(t!(page.lang, "turn-number", turn = G::turn(visible.state)) + ".");
    lines.reverse();
    lines.extend(Side::BOTH.map(|side| G::standing(&narrator, visible.state, side) + "."));
    page.announce("turn", &lines.join(" "));
}

/// The contents of its dialog.
pub(super) fn whole<G: Commentary>(page: &mut Page, visible: &Visible<G>, state: &mut ScreenState) {
    let text = text(page.lang, visible, state);
    page.scroll_log("whole-log", |page| page.label(text, TextStyle::plain(18.0).color(theme::TEXT)));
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
