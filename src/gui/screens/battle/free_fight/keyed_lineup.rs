//! Two people lining up at once. Each press is counted on screen, but which key it was is never shown.

use rand::seq::SliceRandom;

use super::price_tag;
use crate::{
    gui::{
        cards,
        feed::Pick,
        prelude::*,
        screens::battle::{controls::Controls, own_keys, visible::Visible},
    },
    rules::{Lineup, TEAM_SIZE},
};

/// After the six that name a scrapper, the key that leaves the rest to chance.
const FINISH_KEY: usize = TEAM_SIZE;

pub(super) fn draw(page: &mut Page, visible: &Visible<FreeFight>, controls: &mut Controls<FreeFight>) {
    page.pads.give_picks = controls.state.menu.is_none();
    page.scroll("teams", |page| {
        for side in Side::BOTH {
            page.edged(theme::corner(side), |page| team(page, visible, side, controls.state.keyed_places[side].len()));
        }
    });
    for side in Side::BOTH.into_iter().filter(|&side| visible.awaited[side]) {
        if let Some(lineup) = take_keys(page, side, &mut controls.state.keyed_places[side]) {
            controls.pick(page, side, Pick::Lineup(lineup));
        }
    }
}

fn team(page: &mut Page, visible: &Visible<FreeFight>, side: Side, placed: usize) {
    let (name, rules) = (&visible.names[side], &visible.setup.rules);
    page.gap(6.0);
    if visible.awaited[side] {
        page.row(|row| {
            row.right(own_keys::caps_width(row.page), |page| own_keys::caps(page, side, FINISH_KEY));
            row.right(row.width() * 0.62, |page| {
                page.label(&page.say("lineup-own-keys"), TextStyle::plain(16.0).right())
            });
            let status = format!("{name} · {}", t!(row.page.lang, "lineup-placed", count = placed));
            row.rest(|page| page.label(&status, TextStyle::heavy(18.0).color(theme::corner(side))));
        });
    } else {
        own_keys::locked_in(page, name, side);
    }
    page.grid(170.0, visible.setup.team(side).enumerate(), |page, (place, scrapper)| {
        let tile = Tile { only_informs: true, ..Tile::default() };
        let name = format!("{}-member-{}", side.id(), place + 1);
        cards::small::<FreeFight>(page, &name, scrapper, rules.full_hp(scrapper), rules, tile, |page| {
            page.row(|row| {
                row.left(own_keys::caps_width(row.page), |page| own_keys::caps(page, side, place));
                row.rest(|page| price_tag::attacks(page, scrapper, false));
            });
        });
    });
}

/// Takes `side`'s presses as its line-up. Returns it once it is complete.
fn take_keys(page: &mut Page, side: Side, places: &mut Vec<usize>) -> Option<Lineup> {
    for place in 0..TEAM_SIZE {
        if page.pressed(Action::Pick(side, place)) && !places.contains(&place) {
            places.push(place);
        }
    }
    if page.pressed(Action::Pick(side, FINISH_KEY)) {
        // Both players have seen the team as dealt.
        let mut rest: Vec<_> = (0..TEAM_SIZE).filter(|place| !places.contains(place)).collect();
        rest.shuffle(&mut rand::rng());
        places.extend(rest);
    }
    Lineup::new(places.as_slice().try_into().ok()?)
}
