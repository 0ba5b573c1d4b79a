//! The player's record against each AI, and their stars.

use bevy_egui::egui::Shape;

use super::{
    menu::{add_screen, header, person},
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
        page.label(&page.say("records-badges"), TextStyle::bold(16.0).centred());
        page.boxed(|page| {
            page.label(&page.say("title-challenges"), TextStyle::heavy(22.0));
            page.grid(170.0, challenges(), |page, challenge| page.card(theme::PAPER, |page| host(page, challenge)));
        });
    });
}

fn table(page: &mut Page, game: &str) {
    page.gap(5.0);
    let heads = ["records-wins", "records-draws", "records-losses"].map(|key| page.say(key));
    line(page, theme::CARDBOARD, heads, TextStyle::bold(16.0).color(theme::FAINT), |page| {
        page.label(&page.lang.term("game", game), TextStyle::heavy(22.0));
    });
    for ai in Ai::BY_STRENGTH {
        let tally = page.profile.progress.tally(game, ai);
        let is_beaten = page.profile.progress.has_beaten(game, ai);
        let counts = [tally.wins, tally.draws, tally.losses].map(|count| count.to_string());
        line(page, theme::PAPER, counts, TextStyle::heavy(20.0), |page| {
            let stallholder = Person::of_ai(ai, Side::B);
            page.row(|row| {
                row.left(36.0, |page| person(page, 48.0, stallholder, Side::A));
                row.right(36.0, |page| peg(page, is_beaten));
                row.rest(|page| {
                    page.gap(0.0);
                    page.label(&stallholder.name(page.lang), TextStyle::heavy(17.0));
                    page.label(&page.lang.term("ai", ai.id()), TextStyle::plain(16.0));
                });
            });
        });
    }
}

/// Empty until there is a badge to hang on it.
fn peg(page: &mut Page, has_badge: bool) {
    let rect = page.strip(44.0);
    if has_badge {
        page.paint(Shape::circle_filled(rect.center(), 18.0, theme::GOLD));
        page.text(rect, icon::MEDAL, TextStyle::icon(30.0));
    } else {
        page.paint(Shape::circle_stroke(rect.center(), 17.0, (2.0, theme::CARDBOARD)));
    }
    page.paint(Shape::circle_filled(rect.center_top() + vec2(0.0, 4.0), 5.0, theme::INK));
    page.paint(Shape::circle_filled(rect.center_top() + vec2(0.0, 4.0), 3.0, theme::WOOD));
}

fn line(page: &mut Page, fill: Color32, cells: [String; 3], style: TextStyle, head: impl FnOnce(&mut Page)) {
    page.card(fill, |page| {
        page.row(|row| {
            row.at_least(24.0);
            for cell in cells.iter().rev() {
                row.right(84.0, |page| page.label(cell, style.centred()));
            }
            row.rest(head);
        });
    });
}

fn host(page: &mut Page, challenge: &'static Challenge) {
    let is_beaten = page.profile.progress.has_passed(challenge);
    let gesture = if is_beaten { Gesture::Down } else { Gesture::Ready };
    page.gap(4.0);
    let place = Rect::from_center_size(page.strip(96.0).center(), [96.0; 2].into());
    page.picture(place, Picture::Person(Person::host(challenge), gesture), Side::A, Color32::WHITE);
    page.label(&host_text(page.lang, challenge, "name"), TextStyle::bold(16.0));
    stars(page, challenge);
}
