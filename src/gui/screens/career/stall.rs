//! The stall: its things on a plank, each with a price tag.

use super::{
    counter::about_ware,
    selection::{Selection, Thing},
};
use crate::{
    career::{Lot, Move, Obstacle, Run, Ware, words},
    gui::{art::Picture, cards, prelude::*},
};

const NARROWEST: f32 = 136.0;
const PICTURE: f32 = 100.0;
const NAME_HEIGHT: f32 = 42.0;

pub(super) fn draw(page: &mut Page, run: &Run, selection: &mut Selection) -> Option<Move> {
    let mut chosen = None;
    let lots = run.stall.lots.iter().enumerate().map(Some);
    page.under_awning(|page| {
        page.grid(NARROWEST, lots.chain([None]), |page, lot| match lot {
            Some((place, lot)) => tile(page, run, place, lot, selection),
            None => chosen = rummage(page, run).then_some(Move::Rummage),
        });
    });
    chosen
}

fn tile(page: &mut Page, run: &Run, place: usize, lot: &Lot, selection: &mut Selection) {
    let thing = Thing::Lot(place);
    let lang = page.lang;
    let name = words::ware_name(lang, &lot.ware);
    let rect = page.strip(PICTURE + NAME_HEIGHT);
    let tile = Tile { bare: true, selected: selection.holds(thing), first: selection.wants_focus(thing), ..default() };
    let touch = tile.show_at(page, &format!("lot-{}", place + 1), rect, &name, |page| {
        let (above, plank) = rect.split_top_bottom_at_y(rect.top() + PICTURE);
        page.shelf(plank.expand2(vec2(3.0, 0.0)));
        page.on(theme::PAPER, |page| {
            page.centred_paragraph(plank.shrink2(vec2(3.0, 0.0)), &name, TextStyle::bold(16.0).centred())
        });
        object(page, above.translate(vec2(-16.0, 3.0)), &lot.ware, lot.is_sold);
        tags(page, run, lot, above);
    });
    page.inspect(&touch, || vec![(name.clone(), about_ware(lang, run, &lot.ware))]);
    selection.follow(thing, &touch);
    if touch.pressed && selection.holds(thing) {
        page.drop_focus();
    }
}

fn object(page: &mut Page, rect: Rect, ware: &Ware, is_gone: bool) {
    let picture = match ware {
        Ware::Scrapper(found) => {
            return cards::portrait::<FreeFight>(page, rect.expand(3.0), found.entry, Side::A, is_gone);
        }
        Ware::Keepsake(keepsake) => Picture::Keepsake(&keepsake.id),
        Ware::Upgrade(upgrade) => Picture::Effect(upgrade.id()),
        Ware::Repair => Picture::Effect("repair-kit"),
    };
    let tint = if is_gone { Color32::from_white_alpha(60) } else { Color32::WHITE };
    page.picture(Rect::from_center_size(rect.center(), [rect.height() - 10.0; 2].into()), picture, Side::A, tint);
}

/// Down the right side: its price, and whatever else sets it apart.
fn tags(page: &mut Page, run: &Run, lot: &Lot, rect: Rect) {
    let lang = page.lang;
    let price = t!(lang, "stall-price", pennies = run.price(lot));
    let tags = match run.obstacle(lot) {
        Some(Obstacle::Sold) => [Some((t!(lang, "stall-sold"), theme::RED)), None, None],
        obstacle => [
            Some((price, if obstacle.is_none() { theme::GOLD } else { theme::FAINT })),
            match &lot.ware {
                ware if run.twin_of(ware).is_some() => Some((t!(lang, "stall-twin"), theme::GREEN)),
                Ware::Scrapper(found) => Some((format!("★{}", found.stars), theme::PAPER)),
                Ware::Keepsake(keepsake) if keepsake.is_rare => Some((t!(lang, "stall-rare"), theme::QUIRK)),
                _ => None,
            },
            lot.is_held.then(|| (t!(lang, "stall-held"), theme::BLUE)),
        ],
    };
    for ((text, color), line) in tags.into_iter().flatten().zip([2.0, 1.0, 0.0]) {
        page.tag(
            area(rect.left(), rect.bottom() - 80.0 + 26.0 * line, rect.width() - 2.0, 24.0),
            &text,
            color,
            Side::B,
        );
    }
}

fn rummage(page: &mut Page, run: &Run) -> bool {
    let lang = page.lang;
    let price = run.rummage_price();
    let title = page.say("stall-rummage");
    let tile = Tile { disabled: price > run.pennies, ..Tile::default() };
    let touch = tile.show(page, "stall-rummage", &title, |page| {
        page.gap(0.0);
        let strip = page.strip(76.0);
        page.picture(
            Rect::from_center_size(strip.center(), vec2(96.0, 72.0)),
            Picture::Effect("box"),
            Side::A,
            Color32::WHITE,
        );
        page.label(&title, TextStyle::heavy(17.0).centred());
        page.label(&t!(lang, "stall-price", pennies = price), TextStyle::bold(16.0).color(theme::GOLD).centred());
    });
    page.inspect(&touch, || vec![(title.clone(), t!(lang, "stall-rummage-note"))]);
    touch.pressed
}
