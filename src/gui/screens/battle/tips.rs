//! A rival's scouting note, and tips, each shown once when it first matters.

use crate::{career::words, data::Seat, gui::prelude::*};

/// The first of `tips` that hasn't been seen, above the ring. `is_moving_on` is set when the choice has been made.
pub(super) fn over_stage(page: &mut Page, foe: &Seat, tips: &[&str], is_moving_on: bool) {
    page.anchor(Anchor::Top);
    page.within("tip", area(432.0, 106.0, 416.0, 300.0), |page| {
        page.gap(6.0);
        scouting_note(page, foe);
        show(page, tips, is_moving_on);
    });
    page.anchor(Anchor::Footer);
}

/// Kept in view, since answering it is how a Career's rival is beaten.
pub(super) fn scouting_note(page: &mut Page, foe: &Seat) {
    if let Seat::Rival(rival) = foe {
        let note = words::rival(page.lang, rival, "note");
        page.card(theme::PANEL, |page| {
            page.icon_label(icon::BINOCULARS, theme::GOLD, &note, TextStyle::plain(16.0).color(theme::GOLD))
        });
    }
}

pub(super) fn show(page: &mut Page, tips: &[&str], is_moving_on: bool) {
    let settings = &page.profile.settings;
    let Some(&id) = tips.iter().find(|&&id| !settings.tutorial_done && !settings.tips_seen.contains(id)) else {
        return;
    };
    let [replies, chart] = [Action::Replies, Action::TypeChart].map(|action| page.key_label(action));
    let text = t!(page.lang, &format!("tip-{id}"), replies = replies, chart = chart);
    let [done, off] = ["tips-done", "tips-off"].map(|key| page.button(key).height(32.0));
    let (done, off) = page.edged(theme::GREEN, |page| {
        let style = TextStyle::plain(16.0).color(theme::TEXT);
        let is_wide = page.width() > 700.0;
        if !is_wide {
            page.label(&text, style);
        }
        page.row(|row| {
            let pressed = (row.button_right(done), row.button_right(off));
            if is_wide {
                row.rest(|page| page.label(&text, style));
            }
            pressed
        })
    });
    page.profile.settings.tutorial_done |= off;
    if done || is_moving_on {
        page.profile.settings.tips_seen.insert(id.to_owned());
    }
}
