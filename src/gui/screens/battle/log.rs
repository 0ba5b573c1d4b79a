//! The commentary at the bottom right, and the small buttons above it.

use super::{Controls, Presented, Seen, menus::Menu};
use crate::{
    gui::{
        keys::Action,
        show::Entry,
        widgets::{
            Button, Ink, Page, area,
            theme::{self, icon},
        },
    },
    lang::t,
    rules::Side,
};

const LEFT: f32 = 1004.0;
const WIDTH: f32 = 262.0;
const TOP: f32 = 588.0;

pub(super) fn lines<G: Presented>(page: &Page, seen: &Seen<G>) -> Vec<String> {
    let narrator = seen.narrator(page.lang);
    seen.show.log.iter().filter_map(|Entry { event, after }| G::event(&narrator, event, after)).collect()
}

/// The latest line, large, where the cards would be.
pub(super) fn headline<G: Presented>(page: &Page, seen: &Seen<G>) {
    if let Some(line) = lines(page, seen).last().filter(|_| !seen.is_between_turns()) {
        page.text(area(32.0, 590.0, 940.0, 70.0), line, Ink::bold(26.0).centred());
    }
}

/// `chooser` is the side whose cards are showing.
pub(super) fn draw<G: Presented>(page: &mut Page, seen: &Seen<G>, controls: &mut Controls<G>, chooser: Option<Side>) {
    let turn = G::turn(&seen.show.state);
    if turn > 0 {
        page.caption(area(LEFT, 556.0, 130.0, 28.0), &t!(page.lang, "turn-number", turn = turn));
    }
    let hint = controls.coaching.hint(seen.record.rows.len()).zip(chooser).map(|(choice, side)| {
        t!(page.lang, "hint-says", choice = G::choice(&seen.narrator(page.lang), &seen.show.state, side, choice))
    });
    let mut bottom = 712.0;
    let footnote = hint
        .map(|text| (text, theme::GREEN))
        .or_else(|| Some((G::warning(page.lang, seen.view(chooser?))?, theme::RAGE)));
    if let Some((text, color)) = footnote {
        bottom -= page.measure(&text, Ink::bold(13.5), WIDTH).y.min(36.0);
        page.paragraph(area(LEFT, bottom, WIDTH, 36.0), &text, Ink::bold(13.5).color(color));
        bottom -= 4.0;
    }
    // The newest lines that fit.
    let (ink, mut lines) = (Ink::plain(13.5), lines(page, seen));
    while lines.len() > 1 && page.measure(&lines.join("\n"), ink, WIDTH).y > (bottom - TOP) * 1.2 {
        lines.remove(0);
    }
    page.paragraph(area(LEFT, TOP, WIDTH, bottom - TOP), &lines.join("\n"), ink);

    let button = |place: f32| area(1230.0 - 42.0 * place, 553.0, 36.0, 30.0);
    if let Some(side) = chooser.filter(|_| page.profile.settings.hints && seen.plan.lone_human().is_some())
        && Button::terse(page.say("action-hint"), icon::LIGHTBULB).key(Action::Hint).show(page, button(2.0))
    {
        controls.coaching.ask_hint(seen.record, side);
    }
    if Button::terse(page.say("action-teams"), icon::CARDS).key(Action::Teams).show(page, button(1.0)) {
        controls.table.menu = Some(Menu::Benches);
    }
    if Button::terse(page.say("menu"), icon::GEAR).key(Action::Back).show(page, button(0.0)) {
        controls.table.menu = Some(Menu::Paused);
    }
}
