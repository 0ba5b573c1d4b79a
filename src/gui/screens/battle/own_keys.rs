//! Two people on one keyboard, each with their own keys. The screen never shows what either has pressed.

use rand::seq::SliceRandom;

use super::{controls::Controls, panels::BattlePanels, visible::Visible};
use crate::{
    ai::Decision,
    gui::{feed::Pick, keys::PICK_KEYS, prelude::*, session::Request},
    rules::{Lineup, TEAM_SIZE},
    text::Commentary,
};

/// After the six that name a scrapper, the key that leaves the rest to chance.
pub(super) const FINISH_KEY: usize = TEAM_SIZE;
const LINES: usize = 5;

pub(super) fn choices<G: BattlePanels + Commentary>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    let narrator = visible.narrator(page.lang);
    for (side, rect) in Side::BOTH.into_iter().zip(cells(area(16.0, 554.0, 972.0, 160.0), 2, 1, 12.0)) {
        page.fill(rect, 10.0, theme::CARD);
        page.outline(rect, 10.0, 2.0, theme::corner(side));
        if !visible.awaited[side] {
            locked_in(page, rect, side);
            continue;
        }
        let view = visible.view(side);
        let keyed = G::keyed_choices(view).into_iter().take(PICK_KEYS).enumerate();
        let keyed: Vec<_> = keyed.filter(|&(_, choice)| view.legal().contains(choice)).collect();
        let columns = cells(rect.shrink(8.0), keyed.len().div_ceil(LINES), 1, 4.0);
        for (&(key, choice), line) in keyed.iter().zip(columns.flat_map(|column| cells(column, 1, LINES, 3.0))) {
            page.key_cap(line.with_max_x(line.left() + 26.0), Action::Pick(side, key));
            let label = G::choice(&narrator, visible.state, side, choice);
            page.text(line.with_min_x(line.left() + 31.0), &label, TextStyle::plain(16.0).color(theme::TEXT));
            if page.pressed(Action::Pick(side, key)) {
                controls.request(Request::Pick(side, Pick::Choice(Decision::new(choice))));
            }
        }
    }
}

fn locked_in(page: &Page, rect: Rect, side: Side) {
    let color = theme::corner(side);
    let style = TextStyle::heavy(26.0).color(color).centred();
    let words = page.text(rect.translate(vec2(20.0, 0.0)), &page.say("locked-in"), style);
    let lock = area(words.left() - 42.0, rect.top(), 34.0, rect.height());
    page.text(lock, icon::LOCK_SIMPLE, TextStyle::icon(28.0).color(color));
}

/// Takes `side`'s key presses as its line-up. Returns it once it is complete.
pub(super) fn lineup(page: &mut Page, side: Side, places: &mut Vec<usize>) -> Option<Lineup> {
    for place in 0..TEAM_SIZE {
        if page.pressed(Action::Pick(side, place)) && !places.contains(&place) {
            places.push(place);
        }
    }
    if page.pressed(Action::Pick(side, FINISH_KEY)) {
        // Both players have seen the order as dealt.
        let mut rest: Vec<_> = (0..TEAM_SIZE).filter(|place| !places.contains(place)).collect();
        rest.shuffle(&mut rand::rng());
        places.extend(rest);
    }
    Lineup::new(places.as_slice().try_into().ok()?)
}
