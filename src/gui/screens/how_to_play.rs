//! The rules in brief, with the order table.

use bevy::prelude::*;

use super::{add_screen, game_tabs};
use crate::{
    gui::{
        keys::Action,
        navigation::Screen,
        widgets::{
            Gui, Page, TextStyle, area, cells,
            theme::{self, icon},
        },
    },
    lang::t,
};

const AIMS: [&str; 3] = ["trainer", "pokemon", "defend"];

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::HowToPlay, draw);
}

fn draw(mut gui: Gui, mut classic: Local<bool>) {
    let page = &mut gui.page("how-to-play");
    page.old_heading("title-how-to-play");
    game_tabs(page, &mut classic);
    if *classic {
        let top = [("classic-aim", icon::TARGET), ("classic-turn", icon::LIGHTNING), ("classic-types", icon::FIRE)];
        let bottom =
            [("classic-switch", icon::SWAP), ("classic-conditions", icon::SKULL), ("classic-rivals", icon::ROBOT)];
        topics(page, &top, 82.0, 266.0);
        topics(page, &bottom, 360.0, 266.0);
    } else {
        topics(
            page,
            &[("aim", icon::TARGET), ("secret", icon::EYE_SLASH), ("rage", icon::FIRE), ("championship", icon::TROPHY)],
            82.0,
            204.0,
        );
        order_table(page);
    }
    let [skip, teams] = [Action::Skip, Action::Teams].map(|action| page.key_label(action));
    let controls = t!(page.lang, "how-controls", skip = skip, teams = teams);
    page.paragraph(area(40.0, 646.0, 1200.0, 50.0), &controls, TextStyle::plain(16.0).centred());
}

fn topics(page: &Page, topics: &[(&str, &str)], top: f32, height: f32) {
    for (&(id, symbol), rect) in topics.iter().zip(cells(area(32.0, top, 1216.0, height), topics.len(), 1, 12.0)) {
        page.panel(rect);
        let inner = rect.shrink(18.0);
        page.text(area(inner.left(), inner.top(), 28.0, 28.0), symbol, TextStyle::icon(24.0).color(theme::GOLD));
        page.text(
            area(inner.left() + 36.0, inner.top(), inner.width() - 36.0, 28.0),
            &page.lang.term("how-title", id),
            TextStyle::heavy(19.0),
        );
        page.paragraph(
            inner.with_min_y(inner.top() + 38.0),
            &page.lang.term("how", id),
            TextStyle::plain(if topics.len() > 3 { 17.0 } else { 20.0 }),
        );
    }
}

fn order_table(page: &Page) {
    page.panel(area(32.0, 298.0, 1216.0, 328.0));
    let heads = cells(area(50.0, 308.0, 1180.0, 40.0), 4, 1, 8.0);
    for (rect, id) in heads.zip(["yours"].into_iter().chain(AIMS)) {
        page.text(rect, &page.lang.term("table-head", id), TextStyle::bold(16.0).color(theme::BLUE).centred());
    }
    for (place, rect) in cells(area(50.0, 354.0, 1180.0, 254.0), 4, 3, 8.0).enumerate() {
        let mine = AIMS[place / 4];
        let (text, style, fill) = match (place % 4).checked_sub(1) {
            None => (page.lang.term("aim", mine), TextStyle::heavy(19.0), theme::RAISED),
            Some(theirs) => (
                page.lang.term("table", &format!("{mine}-{}", AIMS[theirs])),
                TextStyle::plain(16.0).color(theme::TEXT),
                theme::CARD,
            ),
        };
        page.fill(rect, 10.0, fill);
        let (inner, style) = (rect.shrink(10.0), style.centred());
        let height = page.measure(&text, style, inner.width()).y.min(inner.height());
        page.paragraph(inner.with_min_y(inner.center().y - height / 2.0), &text, style);
    }
}
