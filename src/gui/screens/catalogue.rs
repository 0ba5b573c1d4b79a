//! The Catalogue.

use super::menu::{add_screen, details_width, game_tabs, header, type_chart_button};
use crate::gui::{
    cards::{self, Browser, MemberCards},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CatalogueScreen>().add_systems(OnEnter(Screen::Catalogue), start_afresh);
    add_screen(app, Screen::Catalogue, draw);
}

#[derive(Resource, Default)]
struct CatalogueScreen {
    classic: bool,
    browser: Browser,
    shows_type_chart: bool,
}

/// The roster may have changed since the last visit.
fn start_afresh(mut catalogue: ResMut<CatalogueScreen>) {
    catalogue.browser = Browser::default();
}

fn draw(mut gui: Gui, mut navigation: ResMut<Navigation>, mut catalogue: ResMut<CatalogueScreen>) {
    let page = &mut gui.page("catalogue");
    let CatalogueScreen { classic, browser, shows_type_chart } = &mut *catalogue;
    let back = header(page, &page.say("title-catalogue"), |row| {
        if game_tabs(row, classic) {
            *browser = Browser::default();
        }
        type_chart_button(row, shows_type_chart);
    });
    if back {
        navigation.back();
    }
    let browse = if *classic { browse::<Classic> } else { browse::<FreeFight> };
    browse(page, browser);
    cards::type_chart(page, shows_type_chart);
}

fn browse<G: MemberCards>(page: &mut Page, browser: &mut Browser) {
    let pool = G::pool(page.profile);
    page.columns(|row| {
        row.left(row.width() - details_width(row.page) - 18.0, |page| browser.show::<G>(page, &pool, |_| false));
        row.right(details_width(row.page), |page| {
            page.pane("details", |page| {
                if let Some(member) = browser.on_show().and_then(|place| pool.get(place)) {
                    cards::details::<G>(page, &mut member.clone(), None);
                }
            });
        });
    });
}
