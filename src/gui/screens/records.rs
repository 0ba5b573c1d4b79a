//! The player's record against each AI, and their stars.

use super::{
    menu::{add_screen, header},
    stars::stars,
};
use crate::{
    ai::Ai,
    data::{Challenge, challenges},
    gui::{
        art::{Gesture, Person, Picture},
        prelude::*,
    },
    rules::Engine,
    text::host_text,
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Records, draw);
}

fn draw(mut gui: Gui, mut navigation: ResMut<Navigation>) {
    let page = &mut gui.page("records");
    if header(page, &page.say("title-records"), |_| ()) {
        navigation.back();
    }
    page.scroll("records", |page| {
        page.grid(500.0, [FreeFight::ID, Classic::ID], |page, game| page.boxed(|page| table(page, game)));
        page.boxed(|page| {
            page.label(&page.say("title-challenges"), TextStyle::heavy(22.0));
            page.grid(170.0, challenges(), |page, challenge| page.card(theme::CARD, |page| host(page, challenge)));
        });
    });
}

fn table(page: &mut Page, game: &str) {
    page.gap(8.0);
    let heads = ["records-wins", "records-draws", "records-losses"].map(|key| page.say(key));
    line(page, theme::PANEL, heads, TextStyle::bold(16.0).color(theme::FAINT), |page| {
        page.label(&page.lang.term("game", game), TextStyle::heavy(22.0));
    });
    for ai in Ai::BY_STRENGTH {
        let tally = page.profile.progress.tally(game, ai);
        let is_beaten = page.profile.progress.has_beaten(game, ai);
        let (badge, color) = if is_beaten { (icon::MEDAL, theme::GOLD) } else { (icon::LOCK_SIMPLE, theme::LINE) };
        let counts = [tally.wins, tally.draws, tally.losses].map(|count| count.to_string());
        line(page, theme::CARD, counts, TextStyle::heavy(20.0), |page| {
            page.icon_label(badge, color, &page.lang.term("ai", ai.id()), TextStyle::bold(18.0));
        });
    }
}

fn line(page: &mut Page, fill: Color32, cells: [String; 3], style: TextStyle, head: impl FnOnce(&mut Page)) {
    page.card(fill, |page| {
        page.row(|row| {
            row.at_least(36.0);
            for cell in cells.iter().rev() {
                row.right(92.0, |page| page.label(cell, style.centred()));
            }
            row.rest(head);
        });
    });
}

fn host(page: &mut Page, challenge: &'static Challenge) {
    let is_beaten = page.profile.progress.has_passed(challenge);
    let (gesture, tint) =
        if is_beaten { (Gesture::Down, Color32::WHITE) } else { (Gesture::Ready, Color32::from_gray(110)) };
    page.gap(4.0);
    let place = Rect::from_center_size(page.strip(140.0).center(), [140.0; 2].into());
    page.picture(place, Picture::Person(Person::host(challenge), gesture), Side::A, tint);
    page.label(&host_text(page.lang, challenge, "name"), TextStyle::bold(16.0));
    stars(page, challenge);
}
