//! The cards that any scrapper has, whichever the game.

use bevy_egui::egui::Vec2;

use super::game::{Editor, MemberCards};
use crate::{
    gui::{
        art::{Picture, ScrapperArt},
        prelude::*,
        widgets::Touch,
    },
    rules::TEAM_SIZE,
};

/// A tile's picture, two lines for its name, and its padding.
pub(crate) const TILE_SIZE: Vec2 = vec2(128.0, 139.0);

pub(crate) fn portrait<G: MemberCards>(page: &mut Page, rect: Rect, member: &G::Member, side: Side, faded: bool) {
    let square = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem()));
    let tint = if faded { Color32::from_white_alpha(60) } else { Color32::WHITE };
    // Small ones keep still, since a list of them would only shimmer.
    let is_alive = !faded && square.width() >= 64.0;
    let breath = if is_alive { page.breath(f32::from(G::number(member) % 7) / 7.0) } else { 0.0 };
    let square = square.with_min_y(square.top() + breath * square.height() * 0.02);
    page.picture(square, Picture::Portrait(ScrapperArt::of::<G>(member)), side, tint);
}

/// A team's pictures, side by side across `rect`.
pub(crate) fn portraits<'m, G: MemberCards>(
    page: &mut Page,
    rect: Rect,
    team: impl IntoIterator<Item = &'m G::Member>,
    side: Side,
) {
    for (member, cell) in team.into_iter().zip(cells(rect, TEAM_SIZE, 1, 0.0)) {
        portrait::<G>(page, cell, member, side, false);
    }
}

/// A large picture, and then name, types, HP and attacks, for a tall board.
pub(crate) fn poster<G: MemberCards>(page: &mut Page, member: &G::Member, rules: &G::Rules) {
    let picture = page.strip(if page.is_cramped() { 64.0 } else { 190.0 });
    portrait::<G>(page, picture, member, Side::A, false);
    page.stacked(|page| identity::<G>(page, member, G::full_hp(rules, member), rules));
    G::summary(page, member, rules);
    G::footnote(page, member, rules);
}

fn identity<G: MemberCards>(page: &mut Page, member: &G::Member, hp: u16, rules: &G::Rules) {
    page.gap(3.0);
    let color = if hp == 0 { theme::FAINT } else { theme::TEXT };
    page.wrapped(|page| {
        page.gap(4.0);
        page.label(G::name(member).get(page.lang), TextStyle::bold(17.0).color(color));
        G::types(member).iter().filter(|_| G::types_count(rules)).for_each(|&kind| page.type_chip(kind));
    });
    let max_hp = G::full_hp(rules, member);
    let health = health::<G>(page.lang, member, hp, rules);
    page.wrapped(|page| {
        page.gap(8.0);
        if hp != max_hp {
            let bar = page.allot(vec2(48.0, 20.0)).shrink2(vec2(0.0, 6.0));
            page.hp_bar(bar, hp, max_hp);
        }
        page.label(&health, TextStyle::bold(16.0).color(color));
        if let Some(speed) = G::speed(member, rules) {
            page.label(&t!(page.lang, "plate-speed", speed = speed), TextStyle::plain(16.0));
        }
    });
}

/// An upright card that can be inspected: picture, name, types and HP, and then `more`. It needs a width of 170.
pub(crate) fn small<G: MemberCards>(
    page: &mut Page,
    name: &str,
    member: &G::Member,
    hp: u16,
    rules: &G::Rules,
    tile: Tile,
    more: impl FnOnce(&mut Page),
) -> Touch {
    let lang = page.lang;
    let touch = tile.show(page, name, G::name(member).get(lang), |page| {
        page.gap(2.0);
        let picture = page.strip(if page.is_cramped() { 64.0 } else { 88.0 });
        portrait::<G>(page, picture.expand(3.0), member, Side::A, hp == 0 || tile.disabled);
        page.label(G::name(member).get(lang), TextStyle::heavy(17.0).centred());
        if G::types_count(rules) {
            page.centred_type_chips(G::types(member));
        }
        page.label(&health::<G>(lang, member, hp, rules), TextStyle::bold(16.0).centred());
        more(page);
    });
    page.inspect(&touch, || G::note(lang, member, rules));
    touch
}

fn health<G: MemberCards>(lang: Lang, member: &G::Member, hp: u16, rules: &G::Rules) -> String {
    match G::full_hp(rules, member) {
        _ if hp == 0 => t!(lang, "fainted"),
        full_hp if hp == full_hp => t!(lang, "hp-amount", hp = hp),
        full_hp => format!("{hp} / {full_hp}"),
    }
}

/// A small card to press: picture and name. It needs a width of about 130.
pub(crate) fn tile<G: MemberCards>(page: &mut Page, name: &str, member: &G::Member, tile: Tile) -> Touch {
    let label = G::name(member).get(page.lang);
    let style = TextStyle::bold(16.0).centred().color(if tile.disabled { theme::FAINT } else { theme::TEXT });
    tile.show(page, name, label, |page| {
        page.gap(0.0);
        let picture = page.strip(84.0);
        portrait::<G>(page, picture.expand(5.0).translate(vec2(0.0, 3.0)), member, Side::A, tile.disabled);
        // Always two lines' room, so that the tiles of a long list are alike.
        let below = page.strip(39.0);
        page.centred_paragraph(below.expand2(vec2(9.0, 0.0)).translate(vec2(0.0, 4.0)), label, style);
    })
}

/// Everything about one scrapper.
pub(crate) fn details<G: MemberCards>(page: &mut Page, member: &mut G::Member, editor: Option<&mut Editor>) {
    page.row(|row| {
        let side = if row.page.is_cramped() { 84.0 } else { 120.0 };
        row.left(side, |page| {
            let place = page.strip(side);
            portrait::<G>(page, place, member, Side::A, false);
        });
        row.rest(|page| {
            page.gap(4.0);
            page.subheading(&t!(page.lang, "catalogue-number", number = G::number(member).to_string()));
            page.label(G::name(member).get(page.lang), TextStyle::heavy(22.0));
            page.type_chips(G::types(member));
        });
    });
    if let Some(id) = G::cast_id(member).filter(|_| editor.is_none()) {
        page.label(&page.lang.term("catalogue", id), TextStyle::plain(16.0).color(theme::GOLD));
    }
    G::figures(page, member, editor);
}

/// A figure with its name, and a bar that is full at `high`.
pub(super) fn stat_line(page: &mut Page, name: &str, value: u16, high: u16) {
    page.row(|row| {
        row.right(row.width() * 0.36, |page| {
            let bar = page.strip(8.0).shrink2(vec2(6.0, 0.0)).translate(vec2(6.0, 0.0));
            page.bar(bar, f32::from(value) / f32::from(high), theme::GREEN);
        });
        row.rest(|page| page.figure(name, TextStyle::plain(16.0), &value.to_string(), TextStyle::bold(16.0)));
    });
}
