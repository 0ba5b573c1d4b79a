//! Two people on one keyboard, each with their own keys. The screen shows only who has locked in.

use bevy_egui::egui::{Rect, vec2};

use super::{Controls, Presented, Seen};
use crate::{
    ai::Decision,
    gui::{
        battle::Pick,
        keys::{Action, PICK_KEYS},
        widgets::{
            Ink, Page, area, cells,
            theme::{self, icon},
        },
    },
    rules::{Lineup, Side, TEAM_SIZE},
};

/// After the six that name a scrapper, the key that leaves the rest as dealt.
pub(super) const FINISH_KEY: usize = TEAM_SIZE;

pub(super) fn choices<G: Presented>(page: &mut Page, seen: &Seen<G>, controls: &mut Controls<G>) {
    let narrator = seen.narrator(page.lang);
    for (side, rect) in Side::BOTH.into_iter().zip(cells(area(16.0, 558.0, 972.0, 150.0), 2, 1, 12.0)) {
        page.fill(rect, 10.0, theme::CARD);
        page.outline(rect, 10.0, 2.0, theme::corner(side));
        if !seen.awaited[side] {
            locked_in(page, rect, side);
            continue;
        }
        let view = seen.view(side);
        let keyed = G::keyed_choices(view).into_iter().take(PICK_KEYS).enumerate();
        let keyed: Vec<_> = keyed.filter(|&(_, choice)| view.legal().contains(choice)).collect();
        let columns: Vec<_> = cells(rect.shrink2(vec2(12.0, 8.0)), keyed.len().div_ceil(5), 1, 8.0).collect();
        for (&(key, choice), line) in keyed.iter().zip(columns.into_iter().flat_map(|column| cells(column, 1, 5, 3.0)))
        {
            page.key_cap(line.with_max_x(line.left() + 28.0), Action::Pick(side, key));
            let label = G::choice(&narrator, &seen.show.state, side, choice);
            page.text(line.with_min_x(line.left() + 36.0), &label, Ink::bold(15.0));
            if page.pressed(Action::Pick(side, key)) {
                controls.pick(side, Pick::Choice(Decision::new(choice)));
            }
        }
    }
}

pub(super) fn locked_in(page: &Page, rect: Rect, side: Side) {
    let ink = Ink::heavy(26.0).color(theme::corner(side)).centred();
    let words = page.text(rect.translate(vec2(20.0, 0.0)), &page.say("locked-in"), ink);
    page.text(
        area(words.left() - 42.0, rect.top(), 34.0, rect.height()),
        icon::LOCK_SIMPLE,
        Ink::icon(28.0).color(theme::corner(side)),
    );
}

/// Takes `side`'s key presses as its fighting order. Returns that order once it is complete.
pub(super) fn lineup(page: &mut Page, side: Side, places: &mut Vec<usize>) -> Option<Lineup> {
    let finished = page.pressed(Action::Pick(side, FINISH_KEY));
    for place in 0..TEAM_SIZE {
        if (page.pressed(Action::Pick(side, place)) || finished) && !places.contains(&place) {
            places.push(place);
        }
    }
    Lineup::new(places.as_slice().try_into().ok()?)
}
