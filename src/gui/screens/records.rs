//! The player's record against each AI, and their badges.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect as Area};

use super::add_screen;
use crate::{
    ai::Ai,
    data::challenges,
    gui::{
        art::{Gesture, Person, Picture},
        navigation::Screen,
        widgets::{
            Gui, Page, TextStyle, area, cells,
            theme::{self, icon},
        },
    },
    rules::{Classic, Engine, FreeFight, Side},
    text::host_text,
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Records, draw);
}

fn draw(mut gui: Gui) {
    let page = &mut gui.page("records");
    page.old_heading("title-records");
    for (game, rect) in [FreeFight::ID, Classic::ID].into_iter().zip(cells(area(32.0, 82.0, 1216.0, 320.0), 2, 1, 16.0))
    {
        table(page, rect, game);
    }
    page.panel(area(32.0, 418.0, 1216.0, 282.0));
    page.text(area(56.0, 430.0, 600.0, 36.0), &page.say("title-challenges"), TextStyle::heavy(22.0));
    for (challenge, rect) in
        challenges().iter().zip(cells(area(56.0, 476.0, 1168.0, 204.0), challenges().len(), 1, 12.0))
    {
        let earned = page.profile.progress.has_passed(challenge);
        page.fill(rect, 10.0, theme::CARD);
        let (pose, tint) =
            if earned { (Gesture::Down, Color32::WHITE) } else { (Gesture::Ready, Color32::from_gray(90)) };
        page.picture(
            area(rect.center().x - 76.0, rect.top() + 12.0, 152.0, 152.0),
            Picture::Person(Person::host(challenge), pose),
            Side::A,
            tint,
        );
        page.text(
            rect.with_min_y(rect.bottom() - 40.0).shrink(6.0),
            &host_text(page.lang, challenge, "name"),
            TextStyle::bold(16.0).centred(),
        );
        badge(page, area(rect.right() - 46.0, rect.top() + 8.0, 38.0, 38.0), earned);
    }
}

fn table(page: &Page, rect: Area, game: &str) {
    page.panel(rect);
    let columns = |row: Area| cells(row.with_min_x(row.left() + 250.0), 3, 1, 4.0);
    let head = area(rect.left() + 24.0, rect.top() + 14.0, rect.width() - 48.0, 40.0);
    page.text(head, &page.lang.term("game", game), TextStyle::heavy(22.0));
    for (key, cell) in ["records-wins", "records-draws", "records-losses"].into_iter().zip(columns(head)) {
        page.text(cell, &page.say(key), TextStyle::bold(14.0).color(theme::FAINT).centred());
    }
    let progress = &page.profile.progress;
    for (ai, row) in
        Ai::RIVALS.into_iter().zip(cells(area(head.left(), head.bottom() + 8.0, head.width(), 238.0), 1, 4, 8.0))
    {
        page.fill(row, 10.0, theme::CARD);
        badge(page, row.with_max_x(row.left() + 60.0), progress.has_beaten(game, ai));
        page.text(row.with_min_x(row.left() + 62.0), &page.lang.term("ai", ai.id()), TextStyle::bold(18.0));
        let tally = progress.tally(game, ai);
        for (count, cell) in [tally.wins, tally.draws, tally.losses].into_iter().zip(columns(row)) {
            page.text(cell, &count.to_string(), TextStyle::heavy(20.0).centred());
        }
    }
}

fn badge(page: &Page, rect: Area, earned: bool) {
    match earned {
        true => page.text(rect, icon::MEDAL, TextStyle::icon(30.0).color(theme::GOLD)),
        false => page.text(rect, icon::LOCK_SIMPLE, TextStyle::icon(20.0).color(theme::LINE)),
    };
}
