//! A Classic side's HP and items, and its scrapper's plate.

use crate::{
    gui::{
        art::{Picture, item_effect},
        prelude::*,
        screens::battle::{hud, hud::TopBar, visible::Visible},
    },
    rules::{View, classic::Item},
};

pub(super) fn draw(page: &mut Page, visible: &Visible<Classic>, side: Side) {
    let view = visible.view(side);
    let (set, hp) = view.active(side);
    let title = format!("{}  {}", set.name.get(page.lang), t!(page.lang, "level-short", level = set.level));
    TopBar { title: &title, hp, max_hp: set.stats.hp, slot: view.active_place(side) }.draw(page, visible, side);
    let occupant = hud::occupant(page, visible, side);
    page.text(mirrored(area(28.0, 74.0, 254.0, 24.0), side), &occupant, TextStyle::bold(16.0).toward(side));
    items(page, view);
    if let Some(lines) = hud::plate(page, visible, side) {
        plate(page, view, lines);
    }
    if let (Side::A, turns @ 1..) = (side, view.rain()) {
        let rect = area(540.0, 156.0, 200.0, 28.0);
        page.fill(rect, 8.0, theme::BLUE);
        page.text(
            rect,
            &t!(page.lang, "rain-turns", turns = turns),
            TextStyle::heavy(16.0).centred().color(theme::NIGHT),
        );
    }
}

fn items(page: &mut Page, view: View<Classic>) {
    let side = view.you();
    for (item, x) in Item::ALL.into_iter().zip([284.0, 340.0]).filter(|&(item, _)| view.items(side, item) > 0) {
        let (picture, count) = mirrored(area(x, 73.0, 56.0, 26.0), side).split_left_right_at_fraction(26.0 / 56.0);
        page.picture(picture, Picture::Effect(item_effect(item)), Side::A, Color32::WHITE);
        page.text(count, &format!("×{}", view.items(side, item)), TextStyle::bold(16.0));
    }
}

/// Types, speed, conditions and stages each have a place of their own.
fn plate(page: &Page, view: View<Classic>, [top, middle, bottom]: [Rect; 3]) {
    let side = view.you();
    let (set, _) = view.active(side);
    let types = page.type_tags(top, set.types(), Side::A);
    let speed = t!(page.lang, "plate-speed", speed = view.speed(side));
    page.text(types, &speed, TextStyle::plain(16.0).right());

    let condition = view.condition(side, view.active_place(side)).map(|condition| (condition.id(), theme::GOLD));
    let troubles = condition.into_iter().chain(view.is_confused(side).then_some(("confusion", theme::RAGE)));
    let rest =
        troubles.fold(middle, |rest, (id, color)| page.tag(rest, &page.lang.term("condition", id), color, Side::A));
    if rest == middle {
        page.text(middle, &page.say("plate-healthy"), TextStyle::plain(16.0));
    }

    let mut rest = bottom;
    for (stat, stage) in view.squad(side).field.stages.changed() {
        let text = format!("{}{stage:+}", page.lang.term("stat-short", stat.id()));
        let color = if stage > 0 { theme::GREEN } else { theme::RED };
        rest.min.x = page.text(rest, &text, TextStyle::bold(16.0).color(color)).right() + 6.0;
    }
}
