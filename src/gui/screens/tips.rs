//! Tips. Each is shown once, before its rule first decides anything.

use crate::gui::prelude::*;

/// Those of `tips` that the player has yet to see.
pub(super) fn pending(page: &Page, tips: &[&'static str]) -> Vec<&'static str> {
    let settings = &page.profile.settings;
    tips.iter().copied().filter(|&id| !settings.tutorial_done && !settings.tips_seen.contains(id)).collect()
}

pub(super) fn mark_seen(page: &mut Page, tips: &[&'static str]) {
    let seen = pending(page, tips);
    page.profile.settings.tips_seen.extend(seen.into_iter().map(str::to_owned));
}

pub(super) fn show(page: &mut Page, tips: &[&'static str]) {
    if tips.is_empty() {
        return;
    }
    let inspect = page.key_label(Action::Inspect);
    let lines: Vec<_> =
        tips.iter().map(|id| format!("• {}", t!(page.lang, &format!("tip-{id}"), inspect = &inspect))).collect();
    let text = |page: &mut Page| page.label(&lines.join("\n"), TextStyle::plain(16.0).color(theme::TEXT));
    let (done, off) = page.card(theme::BOARD, |page| {
        let is_wide = !page.is_cramped();
        if !is_wide {
            text(page);
        }
        page.row(|row| {
            // With little room, the focus would otherwise scroll the tips out of view.
            let done = row.page.button("tips-done").primary(!is_wide);
            let pressed = (row.button_right(done), row.button_right(row.page.button("tips-off")));
            if is_wide {
                row.rest(text);
            }
            pressed
        })
    });
    if done {
        mark_seen(page, tips);
    }
    page.profile.settings.tutorial_done |= off;
}
