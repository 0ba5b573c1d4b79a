//! The rules in brief, with the order table.

use super::menu::{add_screen, game_tabs, header, type_chart_button};
use crate::gui::{cards, prelude::*};

const AIMS: [&str; 3] = ["trainer", "pokemon", "defend"];
const FREE_FIGHT_TOPICS: [(&str, &str); 4] =
    [("aim", icon::TARGET), ("secret", icon::EYE_SLASH), ("rage", icon::FIRE), ("league", icon::TROPHY)];
const CLASSIC_TOPICS: [(&str, &str); 6] = [
    ("classic-aim", icon::TARGET),
    ("classic-turn", icon::LIGHTNING),
    ("classic-types", icon::FIRE),
    ("classic-switch", icon::SWAP),
    ("classic-conditions", icon::SKULL),
    ("classic-rivals", icon::ROBOT),
];

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::HowToPlay, draw);
}

fn draw(mut gui: Gui, mut navigation: ResMut<Navigation>, mut classic: Local<bool>, mut shows_type_chart: Local<bool>) {
    let page = &mut gui.page("how-to-play");
    let back = header(page, &page.say("title-how-to-play"), |row| {
        game_tabs(row, &mut classic);
        type_chart_button(row, &mut shows_type_chart);
    });
    if back {
        navigation.back();
    }
    page.scroll(if *classic { "classic" } else { "free-fight" }, |page| {
        if *classic {
            topics(page, &CLASSIC_TOPICS, 340.0, 19.0);
        } else {
            topics(page, &FREE_FIGHT_TOPICS, 280.0, 17.0);
            page.boxed(order_table);
        }
        let [skip, inspect] = [Action::Skip, Action::Inspect].map(|action| page.key_label(action));
        page.boxed(|page| {
            let controls = t!(page.lang, "how-controls", skip = skip, inspect = inspect);
            page.icon_label(icon::KEYBOARD, theme::GOLD, &controls, TextStyle::plain(16.0));
        });
    });
    cards::type_chart(page, &mut shows_type_chart);
}

fn topics(page: &mut Page, topics: &[(&str, &str)], narrowest: f32, size: f32) {
    page.grid(narrowest, topics, |page, &(id, symbol)| {
        page.boxed(|page| {
            page.icon_label(symbol, theme::GOLD, &page.lang.term("how-title", id), TextStyle::heavy(19.0));
            page.label(&page.lang.term("how", id), TextStyle::plain(size));
        });
    });
}

fn order_table(page: &mut Page) {
    let narrowest = page.width() / 5.0;
    page.gap(8.0);
    page.grid(narrowest, ["yours"].into_iter().chain(AIMS), |page, id| {
        page.label(&page.lang.term("table-head", id), TextStyle::bold(16.0).color(theme::BLUE).centred());
    });
    for mine in AIMS {
        let order = (page.lang.term("table-order", mine), TextStyle::heavy(17.0), theme::CARDBOARD);
        let results = AIMS.map(|theirs| {
            (
                page.lang.term("table", &format!("{mine}-{theirs}")),
                TextStyle::plain(16.0).color(theme::TEXT),
                theme::PAPER,
            )
        });
        let cells: Vec<_> = [order].into_iter().chain(results).collect();
        let text_height = |(text, style, _): &(String, TextStyle, _)| page.measure(text, *style, narrowest).y;
        let height = cells.iter().map(text_height).fold(44.0, f32::max) + 20.0;
        page.grid(narrowest, cells, |page, (text, style, fill)| {
            let rect = page.strip(height);
            page.paint_card(rect, fill);
            page.on(fill, |page| page.centred_paragraph(rect.shrink(10.0), &text, style.centred()));
        });
    }
}
