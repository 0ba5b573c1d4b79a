//! How a run stands, in the header: its way through the halls, its lives and its pennies.

use bevy_egui::egui::{Shape, Stroke};

use crate::{
    career::{BOUTS, BOUTS_A_HALL, Run, words},
    gui::{art::Picture, cards, prelude::*, widgets::Row},
};

const HEIGHT: f32 = 44.0;
const HEART: f32 = 32.0;
const ROUTE_WIDTH: f32 = 290.0;

pub(super) fn draw(row: &mut Row, run: &Run) {
    let lang = row.page.lang;
    let pennies = t!(lang, "career-pennies", pennies = run.pennies);
    let purse =
        |page: &mut Page, rect: Rect| _ = page.at(rect.shrink(4.0), |page| cards::purse(page, run.pennies, 36.0));
    informer(row, "career-purse", 84.0, (pennies, t!(lang, "career-pennies-note")), purse);

    let hearts = usize::from(run.lives) + run.defeats();
    let lives = (t!(lang, "career-lives", lives = run.lives), t!(lang, "career-lives-note"));
    informer(row, "career-hearts", (HEART * hearts as f32).max(HEIGHT), lives, |page, rect| {
        for (place, cell) in cells(rect, hearts, 1, 0.0).enumerate() {
            let heart = if place < run.lives.into() { "life" } else { "life-lost" };
            page.picture(
                Rect::from_center_size(cell.center(), [HEART; 2].into()),
                Picture::Effect(heart),
                Side::A,
                Color32::WHITE,
            );
        }
    });

    let standing = t!(lang, "career-standing", bout = run.wins() + 1, bouts = BOUTS);
    let about = format!("{}. {} {}", words::tier(lang, run.code.tier)[0], t!(lang, "career-code"), run.code);
    let width = if row.page.is_tiny() { 110.0 } else { ROUTE_WIDTH };
    informer(row, "career-route", width, (standing.clone(), about), |page, rect| match page.is_tiny() {
        true => _ = page.centred_paragraph(rect, &standing, TextStyle::bold(16.0).centred()),
        false => route(page, rect, run.wins()),
    });
}

/// A cell that explains itself when it is pointed at.
fn informer(row: &mut Row, name: &str, width: f32, note: (String, String), paint: impl FnOnce(&mut Page, Rect)) {
    row.right(width, |page| {
        let rect = page.strip(HEIGHT);
        let tile = Tile { only_informs: true, bare: true, ..Tile::default() };
        let touch = tile.show_at(page, name, rect, &note.0, |page| paint(page, rect));
        page.inspect(&touch, || vec![note.clone()]);
    });
}

/// A button on a string for each bout, and a crown for each boss.
fn route(page: &mut Page, rect: Rect, wins: usize) {
    page.fill(Rect::from_center_size(rect.center(), vec2(rect.width() - 30.0, 3.0)), 0.0, theme::WOOD);
    for (bout, cell) in cells(rect, BOUTS, 1, 0.0).enumerate() {
        let is_boss = (bout + 1) % BOUTS_A_HALL == 0;
        let (color, symbol) = match bout {
            _ if bout < wins => (theme::GREEN, icon::CHECK_FAT),
            _ if bout == wins => (theme::GOLD, if is_boss { icon::CROWN } else { icon::BOXING_GLOVE }),
            _ => (theme::CARDBOARD, if is_boss { icon::CROWN } else { "" }),
        };
        let radius = if symbol.is_empty() { 7.0 } else { 14.0 };
        page.paint(Shape::circle_filled(cell.center(), radius, color));
        page.paint(Shape::circle_stroke(cell.center(), radius, Stroke::new(2.0, theme::INK)));
        page.on(color, |page| page.text(cell, symbol, TextStyle::icon(17.0).color(theme::TEXT)));
    }
}
