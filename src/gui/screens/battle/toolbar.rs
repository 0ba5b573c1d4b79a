//! The buttons beside the cards.

use super::{
    controls::Controls,
    hand_over,
    panels::{BattlePanels, give},
    state::Menu,
    visible::Visible,
};
use crate::{
    gui::{
        cards::MemberCards,
        prelude::*,
        session::{Mode, Request},
    },
    rules::Listed,
};

/// A column, or a row in a window that has no room for one.
pub(super) fn draw<G: BattlePanels + MemberCards>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    // These give no order, so a quick click on one does no harm.
    let ignored_clicks = std::mem::take(&mut page.ignores_clicks);
    page.gap(6.0);
    if page.is_cramped() {
        page.wrapped(|page| buttons(page, visible, controls));
    } else {
        lock_in(page, visible, controls);
        buttons(page, visible, controls);
    }
    page.ignores_clicks = ignored_clicks;
}

/// Gives the secret choice that has been clicked.
pub(super) fn lock_in<G: BattlePanels>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    let Some(side) = visible.chooser().filter(|_| hand_over::is_needed(visible)) else { return };
    let held = controls.state.choosing.held;
    let button = page.button("lock-in").icon(icon::LOCK_SIMPLE).primary(held.is_some()).enabled(held.is_some());
    if let (true, Some(index)) = (button.show(page), held) {
        give(page, visible.view(side), controls, G::Choice::at(index));
    }
}

fn buttons<G: BattlePanels + MemberCards>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    let chooser = visible.chooser().filter(|_| visible.mode != Mode::OwnKeys);
    if G::HAS_REPLIES && chooser.is_some() {
        let button = page.button("replies-if").named("action-replies").key(Action::Replies);
        let is_pressed = button.selected(page.profile.settings.pin_replies).show(page);
        page.profile.settings.pin_replies ^= is_pressed;
    }
    if page.button("tool-teams").named("action-teams").icon(icon::CARDS).key(Action::Teams).show(page) {
        controls.state.menu = Some(Menu::Benches);
    }
    let plays_alone = chooser.is_some_and(|side| visible.mode == Mode::Solo(side));
    let offers_hints =
        page.profile.settings.hints && plays_alone && !visible.session.is_career() && !visible.session.is_online();
    // The hint is the one with no dialog.
    let tools = [
        offers_hints.then_some((None, "action-hint", icon::LIGHTBULB, Action::Hint)),
        Some((Some(Menu::Log), "action-log", icon::SCROLL, Action::Log)),
        G::types_count(&visible.setup.rules).then_some((
            Some(Menu::TypeChart),
            "action-type-chart",
            icon::SQUARES_FOUR,
            Action::TypeChart,
        )),
        Some((Some(Menu::Paused), "menu", icon::GEAR, Action::Back)),
    ];
    let mut show = |page: &mut Page, (menu, name, symbol, key): (Option<Menu>, _, _, _)| match (
        page.button(name).only_icon(symbol).key(key).show(page),
        menu,
    ) {
        (true, Some(_)) => controls.state.menu = menu,
        (true, None) => controls.request(Request::Hint),
        (false, _) => {}
    };
    if page.is_cramped() {
        tools.into_iter().flatten().for_each(|tool| show(page, tool));
    } else {
        page.grid(1.0, tools.into_iter().flatten(), show);
    }
}
