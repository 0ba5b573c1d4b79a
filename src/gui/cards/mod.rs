//! How a scrapper is shown outside the cage.

mod browser;
mod classic;
mod free_fight;
mod member;
mod type_chart;

use std::sync::Arc;

use bevy_egui::egui::{Color32, Rect, Vec2, vec2};

pub(super) use browser::Browser;
pub(super) use classic::move_figures;
pub(super) use member::{row, tile};
pub(super) use type_chart::type_chart;

use super::{
    art::{Figure, Picture},
    profile::Profile,
    widgets::{Page, TextStyle, Tile, area, theme},
};
use crate::{data::FileFormat, lang::t, rules::Side};

pub(super) trait MemberCards: FileFormat {
    /// The scrapper that teams are dealt, drafted and built from.
    fn pool(profile: &Profile) -> Arc<[Self::Member]>;

    /// Whether types make a difference under `rules`.
    fn types_count(rules: &Self::Rules) -> bool;

    /// Its attacks or moves, with only the figures that count under `rules`.
    fn summary(page: &mut Page, member: &Self::Member, rules: &Self::Rules);

    /// Its attacks or moves, in the right part of a row.
    fn old_summary(page: &Page, rect: Rect, member: &Self::Member);

    /// All its figures, under its portrait. With an `editor`, those that can be changed have controls.
    fn figures(page: &mut Page, rect: Rect, member: &mut Self::Member, editor: Option<&mut Editor>);
}

/// What is open while a team member is being changed.
#[derive(Default)]
pub(super) struct Editor {
    move_slot: Option<usize>,
    query: String,
    page_number: usize,
}

pub(super) fn portrait<G: MemberCards>(page: &mut Page, rect: Rect, member: &G::Member, side: Side, faded: bool) {
    let square = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem()));
    let tint = if faded { Color32::from_white_alpha(60) } else { Color32::WHITE };
    page.picture(square, Picture::Portrait(Figure::of::<G>(member)), side, tint);
}

/// A wide card's contents: picture, name, types, HP and attacks.
pub(super) fn old_row<G: MemberCards>(page: &mut Page, rect: Rect, member: &G::Member, hp: u16) {
    let (left, middle, max_hp) = (rect.left() + 84.0, rect.center().y, G::max_hp(member));
    portrait::<G>(page, area(rect.left() + 8.0, middle - 34.0, 68.0, 68.0), member, Side::A, hp == 0);
    let name = TextStyle::bold(17.0).color(if hp == 0 { theme::FAINT } else { theme::TEXT });
    page.text(area(left, middle - 33.0, 170.0, 22.0), G::name(member).get(page.lang), name);
    page.type_tags(area(left, middle - 9.0, 176.0, 17.0), G::types(member), Side::A);
    page.hp_bar(area(left, middle + 18.0, 76.0, 8.0), hp, max_hp);
    let health = match hp {
        0 => page.say("fainted"),
        _ if hp == max_hp => t!(page.lang, "hp-amount", hp = hp),
        _ => format!("{hp} / {max_hp}"),
    };
    page.text(area(left + 84.0, middle + 12.0, 90.0, 20.0), &health, TextStyle::bold(14.0));
    G::old_summary(page, rect.with_min_x(left + 188.0).shrink(10.0), member);
}

/// A small card to press: picture and name. Returns whether it was pressed and whether it is pointed at.
pub(super) fn old_tile<G: MemberCards>(page: &mut Page, rect: Rect, member: &G::Member, tile: Tile) -> (bool, bool) {
    let name = G::name(member).get(page.lang);
    let touch = tile.old_show(page, rect, name);
    let (picture, label) = rect.shrink(4.0).split_top_bottom_at_y(rect.bottom() - 25.0);
    portrait::<G>(page, picture, member, Side::A, tile.disabled);
    page.text(
        label,
        name,
        TextStyle::bold(13.0).centred().color(if tile.disabled { theme::FAINT } else { theme::TEXT }),
    );
    (touch.pressed, touch.pointed_at)
}

/// A tall panel with everything about one scrapper.
pub(super) fn details<G: MemberCards>(
    page: &mut Page,
    rect: Rect,
    member: &mut G::Member,
    editor: Option<&mut Editor>,
) {
    page.panel(rect);
    let inner = rect.shrink(18.0);
    portrait::<G>(page, Rect::from_min_size(inner.min, Vec2::splat(128.0)), member, Side::A, false);
    let beside = |y, height| Rect::from_min_size(inner.min + vec2(140.0, y), vec2(inner.width() - 140.0, height));
    page.caption(beside(20.0, 18.0), &t!(page.lang, "catalogue-number", number = G::number(member).to_string()));
    page.text(beside(40.0, 34.0), G::name(member).get(page.lang), TextStyle::heavy(26.0));
    page.type_tags(beside(82.0, 20.0), G::types(member), Side::A);
    G::figures(page, inner.with_min_y(inner.top() + 140.0), member, editor);
}

/// A figure with its name, and a bar that is full at `high`.
fn stat_line(page: &Page, rect: Rect, name: &str, value: u16, high: u16) {
    page.text(rect.with_max_x(rect.left() + 110.0), name, TextStyle::plain(14.0));
    page.text(
        area(rect.left() + 110.0, rect.top(), 44.0, rect.height()),
        &value.to_string(),
        TextStyle::bold(14.0).right(),
    );
    let bar = area(rect.left() + 166.0, rect.center().y - 4.0, rect.width() - 166.0, 8.0);
    page.bar(bar, f32::from(value) / f32::from(high), theme::GREEN);
}
