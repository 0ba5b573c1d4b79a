//! The small buttons above the log.

use super::{controls::Controls, panels::BattlePanels, state::Menu, visible::Visible};
use crate::gui::{
    prelude::*,
    session::{Mode, Request},
};

/// `chooser` is the side whose cards are showing.
pub(super) fn draw<G: BattlePanels>(
    page: &mut Page,
    visible: &Visible<G>,
    controls: &mut Controls<G>,
    chooser: Option<Side>,
) {
    // From the corner leftwards; or downwards, where the cards need the room.
    let is_narrow = chooser.is_some_and(|side| G::fills_footer(visible.view(side), &controls.state.choosing));
    let mut rect = area(1228.0, 552.0, 40.0, 28.0);
    let step = if is_narrow { [0.0, 31.0] } else { [-45.0, 0.0] };
    let mut tool = |page: &mut Page, name: &str, symbol, key, selected| {
        let pressed = Button::terse(page.say(name), symbol).key(key).selected(selected).show_at(page, name, rect);
        rect = rect.translate(step.into());
        pressed
    };
    let counts_types = G::counts_types(&visible.setup.rules);
    for (menu, name, symbol, key, is_offered) in [
        (Menu::Paused, "menu", icon::GEAR, Action::Back, true),
        (Menu::Benches, "action-teams", icon::CARDS, Action::Teams, true),
        (Menu::Log, "action-log", icon::SCROLL, Action::Log, !is_narrow),
        (Menu::TypeChart, "action-type-chart", icon::SQUARES_FOUR, Action::TypeChart, counts_types),
    ] {
        if is_offered && tool(page, name, symbol, key, false) {
            controls.state.menu = Some(menu);
        }
    }
    let Some(side) = chooser else { return };
    if G::HAS_REPLIES {
        let pinned = page.profile.settings.pin_replies;
        page.profile.settings.pin_replies ^= tool(page, "action-replies", icon::TABLE, Action::Replies, pinned);
    }
    let offers_hints = page.profile.settings.hints && visible.mode == Mode::Solo(side) && !visible.session.is_career();
    if offers_hints && tool(page, "action-hint", icon::LIGHTBULB, Action::Hint, false) {
        controls.request(Request::Hint);
    }
}
