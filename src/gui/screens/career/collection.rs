//! What a player has earned over all their runs: feats, what they open, and medals.

use crate::{
    career::{
        Career, Feat, Keepsake, StarterBox, Tier,
        content::{boxes, feats, keepsake, starter_box},
        words,
    },
    gui::{art::Picture, cards, prelude::*},
};

const PARCEL: f32 = 64.0;
const MEDAL: f32 = 44.0;

/// A keepsake or a box's rule, and the feat that opens it.
#[derive(Clone, Copy)]
pub(super) struct Opened {
    feat: &'static Feat,
    thing: &'static Keepsake,
}

impl Opened {
    pub(super) fn by(feat: &'static Feat) -> impl Iterator<Item = Self> {
        let things = feat.opens.iter().filter_map(|id| keepsake(id).or_else(|| Some(&starter_box(id)?.rule)));
        things.map(move |thing| Self { feat, thing })
    }
}

/// It is a parcel until it `is_unwrapped`.
pub(super) fn opened(page: &mut Page, Opened { feat, thing }: Opened, is_unwrapped: bool) {
    let lang = page.lang;
    let [feat_name, goal] = words::feat(lang, feat);
    let name = thing.name.get(lang);
    let (picture, label) = match is_unwrapped {
        true => (Picture::Keepsake(&thing.id), name),
        false => (Picture::Effect("parcel"), feat_name.as_str()),
    };
    let rect = page.allot([PARCEL; 2].into());
    let tile = Tile { only_informs: true, fill: is_unwrapped.then_some(theme::PAPER), ..Tile::default() };
    let touch = tile.show_at(page, &format!("opened-{}", thing.id), rect, label, |page| {
        if let Some(starter) = starter_box(&thing.id).filter(|_| is_unwrapped) {
            let peering = rect.shrink(9.0).translate(vec2(0.0, -10.0));
            cards::portrait::<FreeFight>(page, peering, starter.scrappers[0], Side::A, false);
            return page.picture(
                rect.shrink(4.0).with_min_y(rect.center().y + 4.0),
                Picture::Effect("box-front"),
                Side::A,
                Color32::WHITE,
            );
        }
        page.picture(rect.shrink(5.0), picture, Side::A, Color32::WHITE);
    });
    page.inspect(&touch, || {
        let inside = is_unwrapped.then(|| (name.to_owned(), words::keepsake(lang, thing)));
        inside.into_iter().chain([(feat_name.clone(), goal.clone())]).collect()
    });
}

pub(super) fn all_feats(page: &mut Page, career: &Career) {
    page.grid(290.0, feats(), |page, feat| {
        let [name, goal] = words::feat(page.lang, feat);
        let is_done = career.feats.has(feat);
        page.card(theme::BOARD, |page| {
            page.gap(3.0);
            let mark = if is_done { page.say("career-feat-done") } else { String::new() };
            page.figure(&name, TextStyle::heavy(18.0), &mark, TextStyle::bold(16.0).color(theme::GREEN));
            page.label(&goal, TextStyle::plain(16.0));
            page.wrapped(|page| Opened::by(feat).for_each(|thing| opened(page, thing, is_done)));
        });
    });
}

pub(super) fn all_medals(page: &mut Page, career: &Career) {
    page.grid(290.0, boxes().iter().filter(|starter| career.feats.open(starter.id())), |page, starter| {
        page.card(theme::PAPER, |page| {
            page.gap(3.0);
            page.label(starter.rule.name.get(page.lang), TextStyle::heavy(18.0).centred());
            let strip = page.strip(44.0);
            cards::portraits::<FreeFight>(page, strip, starter.scrappers.iter().copied(), Side::A);
            medals(page, career, starter);
        });
    });
}

/// One for each tier that has been cleared with this box, and a faint place for each that hasn't.
pub(super) fn medals(page: &mut Page, career: &Career, starter: &StarterBox) {
    let strip = page.strip(MEDAL);
    let strip = Rect::from_center_size(strip.center(), vec2(MEDAL * Tier::ALL.len() as f32, MEDAL));
    for (tier, cell) in Tier::ALL.into_iter().zip(cells(strip, Tier::ALL.len(), 1, 0.0)) {
        let is_won = career.medals.iter().any(|medal| medal.starter == starter && medal.tier == tier);
        let tint = if is_won { Color32::WHITE } else { Color32::from_white_alpha(40) };
        page.picture(cell, Picture::Effect("medal"), Side::A, tint);
        if is_won {
            page.text(
                cell.with_min_y(cell.top() + MEDAL / 4.0),
                &tier.number().to_string(),
                TextStyle::heavy(16.0).centred(),
            );
        }
    }
}
