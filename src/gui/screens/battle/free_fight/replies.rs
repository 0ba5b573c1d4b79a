//! The table of what an order comes to against each reply, worked out by the rules themselves.

use super::cards::ORDERS;
use crate::{
    gui::{
        prelude::*,
        screens::battle::{state::Choosing, visible::Visible},
    },
    rules::free_fight::Preview,
};

const CHOOSER_WIDTH: f32 = 230.0;

pub(super) fn draw(page: &mut Page, visible: &Visible<FreeFight>, side: Side, choosing: &mut Choosing) {
    let view = visible.view(side);
    let places: Vec<_> = (0..ORDERS.len()).filter(|&place| view.legal().contains(ORDERS[place])).collect();
    let mut shown = places.iter().position(|&place| Some(place) == choosing.pointed_at).unwrap_or(0);
    let Some(order) = places.get(shown).map(|&place| ORDERS[place]) else { return };
    let mut chooser = |page: &mut Page| {
        if page.carousel("replies", &mut shown, places.len(), &page.lang.term("aim", &order.to_string())) {
            choosing.pointed_at = Some(places[shown]);
        }
    };
    let previews: Vec<_> = view.foe_legal().iter().map(|reply| (reply, view.preview(order, reply))).collect();
    let table = |page: &mut Page| {
        page.gap(1.0);
        let heads = previews.iter().map(|(reply, _)| page.lang.term("reply", &reply.to_string())).collect();
        line(page, "", heads, TextStyle::bold(16.0));
        for side in [side, side.foe()] {
            let style = TextStyle::plain(16.0).color(theme::corner(side));
            let lang = page.lang;
            let trainers = previews.iter().map(|(_, preview)| trainer_change(lang, preview, side)).collect();
            line(page, &visible.names[side], trainers, style);
            if let Some((scrapper, _)) = view.active(side) {
                let scrappers = previews.iter().map(|(_, preview)| scrapper_change(lang, preview, side)).collect();
                line(page, scrapper.name.get(lang), scrappers, style);
            }
        }
    };
    page.card(theme::PAPER, |page| {
        if page.is_cramped() {
            chooser(page);
            return table(page);
        }
        page.row(|row| {
            row.left(CHOOSER_WIDTH, chooser);
            row.rest(table);
        });
    });
}

fn line(page: &mut Page, head: &str, cells: Vec<String>, style: TextStyle) {
    page.row(|row| {
        row.left(if row.page.is_tiny() { 110.0 } else { 140.0 }, |page| page.label(head, style));
        let width = row.width() / cells.len() as f32 - 1.0;
        for cell in &cells {
            row.left(width, |page| page.label(cell, style.centred()));
        }
    });
}

/// Backlash is left out, since it is told with the scrapper that brings it.
fn trainer_change(lang: Lang, preview: &Preview, side: Side) -> String {
    let [loss, gain, backlash] =
        [preview.trainer_loss, preview.trainer_gain, preview.backlash].map(|both| i32::from(both[side]));
    if preview.trainer_out[side] { t!(lang, "replies-out") } else { change(lang, loss - gain - backlash) }
}

fn scrapper_change(lang: Lang, preview: &Preview, side: Side) -> String {
    match (preview.scrapper_out[side], preview.backlash[side]) {
        (true, 0) => t!(lang, "replies-out"),
        (true, backlash) => t!(lang, "replies-out-backlash", backlash = backlash),
        (false, _) => change(lang, preview.scrapper_loss[side]),
    }
}

fn change(lang: Lang, loss: i32) -> String {
    match loss {
        0 => t!(lang, "replies-unhurt"),
        ..0 => t!(lang, "replies-heals", amount = -loss),
        _ => t!(lang, "replies-loses", damage = loss),
    }
}
