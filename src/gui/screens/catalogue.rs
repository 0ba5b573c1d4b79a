//! The Catalogue.

use bevy::prelude::*;

use super::{add_screen, game_tabs};
use crate::{
    gui::{
        cards::{self, Browser, MemberCards},
        navigation::Screen,
        widgets::{Gui, Page, area},
    },
    rules::{Classic, FreeFight},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CatalogueScreen>();
    // The roster may have changed since the last visit.
    app.add_systems(OnEnter(Screen::Catalogue), |mut catalogue: ResMut<CatalogueScreen>| {
        catalogue.browser = Browser::default()
    });
    add_screen(app, Screen::Catalogue, draw);
}

#[derive(Resource, Default)]
struct CatalogueScreen {
    classic: bool,
    browser: Browser,
}

fn draw(mut gui: Gui, mut catalogue: ResMut<CatalogueScreen>) {
    let page = &mut gui.page("catalogue");
    page.old_heading("title-catalogue");
    if game_tabs(page, &mut catalogue.classic) {
        catalogue.browser = Browser::default();
    }
    let browse = if catalogue.classic { browse::<Classic> } else { browse::<FreeFight> };
    browse(page, &mut catalogue.browser);
}

fn browse<G: MemberCards>(page: &mut Page, browser: &mut Browser) {
    let pool = G::pool(page.profile);
    browser.show::<G>(page, area(32.0, 82.0, 832.0, 618.0), &pool);
    if let Some(member) = browser.pointed_at.and_then(|place| pool.get(place)) {
        cards::details::<G>(page, area(880.0, 82.0, 368.0, 618.0), &mut member.clone(), None);
    }
}
