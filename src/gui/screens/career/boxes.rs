//! The boxes that a run can start from.

use super::collection::medals;
use crate::{
    career::{Career, Move, StarterBox, words},
    gui::{
        art::Picture,
        cards::{self, named_quirk},
        prelude::*,
        screens::tips,
    },
    rules::free_fight::Scrapper,
};

/// Here, so that the first turn has only its orders and the tell to teach.
const TAUGHT: [&str; 4] = ["backlash", "speed", "types", "quirks"];
/// Of the box's front, in the units of its drawing.
const FRONT: [f32; 2] = [320.0, 120.0];
const LABEL: Rect = area(54.0, 42.0, 212.0, 56.0);

pub(super) fn draw(page: &mut Page, career: &Career, offered: &[&'static StarterBox]) -> Option<Move> {
    let lang = page.lang;
    page.label(&page.say("career-pick-box"), TextStyle::bold(20.0).centred());
    let tips = tips::pending(page, &TAUGHT);
    page.space(if page.is_cramped() || !tips.is_empty() { 0.0 } else { 70.0 });
    let mut chosen = None;
    page.on_cloth(250.0, |page| {
        page.gap(14.0);
        page.grid(290.0, offered.iter().enumerate(), |page, (place, starter)| {
            let name = starter.rule.name.get(lang);
            let tile = Tile { first: true, fill: Some(theme::PAPER), ..Tile::default() };
            let touch = tile.show(page, &format!("box-{}", place + 1), name, |page| {
                page.gap(10.0);
                open_box(page, starter, name);
                page.label(&words::keepsake(lang, &starter.rule), TextStyle::bold(19.0).centred());
                let pennies = t!(lang, "career-box-pennies", pennies = starter.pennies);
                page.label(&pennies, TextStyle::plain(16.0).centred());
                if career.medals.iter().any(|medal| medal.starter == *starter) {
                    medals(page, career, starter);
                }
            });
            page.inspect(&touch, || contents(lang, starter));
            chosen = chosen.take().or(touch.pressed.then_some(Move::TakeBox(place)));
        });
        tips::show(page, &tips);
    });
    if chosen.is_some() {
        tips::mark_seen(page, &TAUGHT);
    }
    chosen
}

/// Its six peer out in two rows.
fn open_box(page: &mut Page, starter: &StarterBox, name: &str) {
    let unit = page.width().min(if page.is_cramped() { 260.0 } else { 380.0 }) / FRONT[0];
    let whole = page.strip((FRONT[1] + 150.0) * unit);
    let size = vec2(FRONT[0], FRONT[1]) * unit;
    let front = Rect::from_min_size(whole.center_bottom() - vec2(size.x / 2.0, size.y), size);
    for (place, entry) in starter.scrappers.iter().enumerate() {
        let (line, column) = ((place / 3) as f32, (place % 3) as f32);
        let middle = front.center_top() + vec2((column - 1.0) * 84.0 + (line - 0.5) * 24.0, 66.0 * line - 90.0) * unit;
        cards::portrait::<FreeFight>(
            page,
            Rect::from_center_size(middle, [128.0 * unit; 2].into()),
            entry,
            Side::A,
            false,
        );
    }
    page.picture(front, Picture::Effect("box-front"), Side::A, Color32::WHITE);
    let label = (LABEL * unit).translate(front.min.to_vec2());
    page.centred_paragraph(label, name, TextStyle::heavy((19.0 * unit).round().max(16.0)).centred());
}

fn contents(lang: Lang, starter: &StarterBox) -> Note {
    let line = |entry: &&Scrapper| {
        let quirk = entry.quirk().map(|quirk| named_quirk(lang, quirk)).unwrap_or_default();
        (entry.name.get(lang).to_owned(), format!("{}. {quirk}", lang.term("type", entry.kind.id())))
    };
    starter.scrappers.iter().map(line).collect()
}
