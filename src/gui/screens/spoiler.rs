//! The warning before anything that gives a challenge away.

use crate::{
    data::{Challenge, Grade},
    gui::widgets::Page,
};

/// Whether the player goes on, or `None` until they have said. Before a win, going on opens the flaw and the hint.
pub(super) fn may_spoil(page: &mut Page, challenge: &'static Challenge) -> Option<bool> {
    let progress = &page.profile.progress;
    if progress.has_passed(challenge) || progress.hints_opened(challenge) >= Grade::MOST_HINTS {
        return Some(true);
    }
    let answer = page.question(&page.say("spoiler-title"), &page.say("spoiler-text"), &["cancel", "spoiler-go-on"])?;
    let goes_on = answer == 1;
    if goes_on {
        page.profile.achieve(move |progress| progress.open_hints(challenge, Grade::MOST_HINTS));
    }
    Some(goes_on)
}
