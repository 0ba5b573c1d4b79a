//! The boxes that a run can start from.

use super::team;
use crate::{
    career::{Move, StarterBox, words},
    gui::prelude::*,
};

pub(super) fn draw(page: &mut Page, offered: &[&StarterBox]) -> Option<Move> {
    page.label(&page.say("career-pick-box"), TextStyle::bold(20.0));
    let mut chosen = None;
    page.grid(330.0, offered.iter().enumerate(), |page, (place, starter)| {
        let [name, line] = words::starter_box(page.lang, starter);
        let touch = Tile { first: true, ..Tile::default() }.show(page, &format!("box-{}", place + 1), &name, |page| {
            page.gap(6.0);
            page.label(&name, TextStyle::heavy(24.0).color(theme::GOLD));
            page.label(&line, TextStyle::plain(16.0));
            starter.team().iter().for_each(|member| team::line(page, member));
        });
        if touch.pressed {
            chosen = Some(Move::TakeBox(place));
        }
    });
    chosen
}
