//! How well a challenge has been passed.

use crate::{
    data::{Challenge, Grade},
    gui::prelude::*,
};

/// The best grade's stars. A badge from before there were grades shows as passed.
pub(super) fn stars(page: &mut Page, challenge: &Challenge) {
    let earned = best(page, challenge);
    page.wrapped(|page| {
        page.gap(2.0);
        if earned.is_none() && page.profile.progress.has_passed(challenge) {
            page.label(icon::MEDAL, TextStyle::icon(20.0).color(theme::GOLD));
            return page.label(&page.say("challenge-passed"), TextStyle::bold(16.0).color(theme::GOLD));
        }
        for star in 1..=Grade::MOST_STARS {
            page.label(if Some(star) <= earned { "★" } else { "☆" }, TextStyle::bold(20.0).color(theme::GOLD));
        }
    });
}

/// The same in words, if it has been passed.
pub(super) fn stars_label(page: &Page, challenge: &Challenge) -> Option<String> {
    let graded = best(page, challenge).map(|stars| t!(page.lang, "challenge-stars", stars = stars));
    graded.or_else(|| page.profile.progress.has_passed(challenge).then(|| page.say("challenge-passed")))
}

fn best(page: &Page, challenge: &Challenge) -> Option<u8> {
    page.profile.progress.grades.get(&challenge.id).map(|grade| grade.stars)
}
