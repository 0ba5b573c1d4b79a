//! The rivals on offer, with what is known of each.

use super::team;
use crate::{
    career::{Bout, Move, Opponent, Stakes, words},
    gui::{art::Person, cards, prelude::*, screens::menu::person},
};

pub(super) fn choose(page: &mut Page, offered: &[Opponent]) -> Option<Move> {
    let mut chosen = None;
    page.label(&t!(page.lang, "career-pick-rival", count = offered.len()), TextStyle::bold(20.0));
    page.grid(520.0, offered.iter().enumerate(), |page, (place, opponent)| {
        if tile(page, &format!("rival-{}", place + 1), opponent) {
            chosen = Some(Move::Challenge(place));
        }
    });
    chosen
}

/// A bout that was left, or drawn. Returns whether to fight it now.
pub(super) fn return_to(page: &mut Page, bout: &Bout) -> bool {
    page.label(
        &page.say(if bout.record.is_some() { "career-bout-left" } else { "career-bout-due" }),
        TextStyle::bold(20.0),
    );
    tile(page, "rival-1", &bout.opponent)
}

fn tile(page: &mut Page, name: &str, opponent: &Opponent) -> bool {
    let label = words::rival(page.lang, opponent.rival, "name");
    let contents = |page: &mut Page| {
        page.row(|row| {
            let rival = Person { id: &opponent.rival.id, corner: Side::B };
            row.left(150.0, |page| person(page, 200.0, rival, Side::A));
            row.rest(|page| scouting(page, opponent, &label));
        });
    };
    Tile { first: true, ..Tile::default() }.show(page, name, &label, contents).pressed
}

fn scouting(page: &mut Page, opponent: &Opponent, name: &str) {
    let lang = page.lang;
    let rival = opponent.rival;
    let [stakes, prize] = words::stakes(lang, opponent.stakes);
    let color = if opponent.stakes == Stakes::Easy { theme::GREEN } else { theme::RAGE };
    page.gap(5.0);
    page.figure(name, TextStyle::heavy(24.0), &stakes, TextStyle::heavy(17.0).color(color));
    page.label(&words::rival(lang, rival, "stall"), TextStyle::plain(16.0));
    page.icon_label(
        icon::BINOCULARS,
        theme::GOLD,
        &words::rival(lang, rival, "note"),
        TextStyle::plain(17.0).color(theme::GOLD),
    );

    let strip = page.allot(vec2(page.width().min(420.0), 62.0));
    cards::portraits::<FreeFight>(page, strip, opponent.team.iter().map(|member| member.entry), Side::A);
    let stars: u32 = opponent.team.iter().map(|member| u32::from(member.stars)).sum();
    page.label(&t!(lang, "career-team-stars", stars = stars), TextStyle::plain(16.0));
    if let Some(keepsake) = opponent.keepsake {
        team::keepsake(page, keepsake);
    }
    page.label(&prize, TextStyle::plain(16.0).color(color));
}
