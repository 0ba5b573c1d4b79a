//! A Free Fight trainer's HP and rage, and its scrapper's plate.

use bevy_egui::egui::Id;

use crate::{
    gui::{
        cards::named_quirk,
        prelude::*,
        screens::battle::{hud, hud::TopBar, visible::Visible},
    },
    rules::View,
};

pub(super) fn draw(page: &Page, visible: &Visible<FreeFight>, side: Side) {
    let view = visible.view(side);
    let title = hud::occupant(page, visible, side);
    TopBar { title: &title, hp: view.hp(side), max_hp: view.rules().trainer_hp, slot: 0 }.draw(page, visible, side);
    rage(page, view, visible.shown.opened);
    if let Some(lines) = hud::plate(page, visible, side) {
        plate(page, visible, side, lines);
        quirk(page, view);
        perks(page, visible, side);
        fresh_legs(page, view);
    }
}

/// A number and no gauge, since rage has no limit.
fn rage(page: &Page, view: View<FreeFight>, is_out: bool) {
    let side = view.you();
    let rage = view.rage(view.you());
    page.text(mirrored(area(26.0, 73.0, 24.0, 26.0), side), icon::FIRE, TextStyle::icon(22.0).color(theme::RAGE));
    let line = mirrored(area(54.0, 73.0, 340.0, 26.0), side);
    let style = TextStyle::heavy(18.0).color(theme::RAGE);
    let taken = page.text(line, &t!(page.lang, "rage-amount", rage = rage), style.toward(side));
    if is_out && view.active(side).is_some_and(|(scrapper, _)| rage >= view.rules().power_cost(scrapper)) {
        let rest = [line.with_min_x(taken.right() + 10.0), line.with_max_x(taken.left() - 10.0)][side];
        page.tag(rest.shrink2(vec2(0.0, 2.0)), &page.say("power-ready"), theme::RAGE, side);
    }
}

/// Its type and speed are shown only under rules that use them.
fn plate(page: &Page, visible: &Visible<FreeFight>, side: Side, [top, middle, bottom]: [Rect; 3]) {
    let view = visible.view(side);
    let Some((scrapper, hp)) = view.active(side) else { return };
    let full_hp = view.rules().full_hp(scrapper);
    let mut rest = top;
    if view.rules().types {
        rest = page.type_tags(rest, &[scrapper.kind], Side::B);
    }
    page.text(rest, scrapper.name.get(page.lang), TextStyle::bold(17.0));

    let mut rest = middle;
    if view.rules().speed {
        let speed = t!(page.lang, "plate-speed", speed = scrapper.speed);
        rest.max.x = page.text(rest, &speed, TextStyle::plain(16.0).right()).left() - 12.0;
    }
    let figures = page.text(rest, &format!("{hp} / {full_hp}"), TextStyle::bold(16.0).right());
    let bar = rest.with_max_x(figures.left() - 8.0).shrink2(vec2(0.0, 5.0));
    let id = Id::new(("plate", side, visible.state.corners[side].slot()));
    page.draining_bar(bar, id, f32::from(hp) / f32::from(full_hp), Side::A, None, hud::drain_seconds(visible));

    let basic =
        page.text(bottom, &t!(page.lang, "plate-basic", damage = scrapper.basic.damage), TextStyle::plain(16.0));
    let power = t!(page.lang, "plate-power", damage = scrapper.power.damage, cost = view.rules().power_cost(scrapper));
    page.text(bottom.with_min_x(basic.right() + 6.0), &power, TextStyle::bold(16.0).color(theme::RAGE).right());
}

/// Beside the plate, under the trainer.
fn quirk(page: &Page, view: View<FreeFight>) {
    let quirk = view.active(view.you()).and_then(|(scrapper, _)| scrapper.quirk());
    let Some(quirk) = quirk.filter(|_| view.rules().quirks) else { return };
    let text = named_quirk(page.lang, quirk);
    let style = TextStyle::plain(16.0).color(theme::QUIRK);
    let size = vec2(282.0, page.measure(&text, style, 266.0).y.clamp(58.0, 100.0) + 8.0);
    let foot = page.on_stage([147.0, 1133.0][view.you()], 547.0);
    let rect = Rect::from_center_size(foot - vec2(0.0, size.y / 2.0), size);
    page.fill(rect, 10.0, theme::PANEL);
    page.centred_paragraph(rect.shrink2(vec2(8.0, 2.0)), &text, style);
}

/// Above the plate and any perks there, until its first turn is over.
fn fresh_legs(page: &Page, view: View<FreeFight>) {
    let side = view.you();
    if view.has_fresh_legs(side) {
        let perks = view.perks(side);
        let height = if perks.padding == 0 && perks.boost == 0 { 466.0 } else { 438.0 };
        let line = Rect::from_center_size(page.on_stage([464.0, 816.0][side], height), vec2(340.0, 24.0));
        page.tag(line, &page.say("plate-fresh-legs"), theme::GOLD, side);
    }
}

/// What quirks have left in a corner, each above the plate of whoever has it.
fn perks(page: &Page, visible: &Visible<FreeFight>, side: Side) {
    let perks = visible.state.corners[side].perks;
    let line = |x: [f32; 2], width| Rect::from_center_size(page.on_stage(x[side], 466.0), vec2(width, 24.0));
    let say = |key, figure: i32| t!(page.lang, key, change = format!("{figure:+}"));
    if perks.shield > 0 {
        page.tag(line([147.0, 1133.0], 282.0), &say("pop-shield", perks.shield.into()), theme::GREEN, side);
    }
    let mut rest = line([464.0, 816.0], 340.0);
    if perks.padding > 0 {
        rest = page.tag(rest, &say("pop-padding", perks.padding.into()), theme::GREEN, side);
    }
    if perks.boost != 0 {
        page.tag(rest, &say("pop-boost", perks.boost.into()), theme::QUIRK, side);
    }
}
