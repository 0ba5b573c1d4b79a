//! The Pokédex.

use bevy::prelude::*;

use super::{add_screen, game_tabs};
use crate::{
    gui::{
        cards::{self, Browser, Carded},
        navigation::Screen,
        widgets::{Gui, Page, area},
    },
    rules::{Classic, FreeFight},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pokedex>();
    // The roster may have changed since the last visit.
    app.add_systems(OnEnter(Screen::Pokedex), |mut pokedex: ResMut<Pokedex>| pokedex.browser = Browser::default());
    add_screen(app, Screen::Pokedex, draw);
}

#[derive(Resource, Default)]
struct Pokedex {
    classic: bool,
    browser: Browser,
}

fn draw(mut gui: Gui, mut pokedex: ResMut<Pokedex>) {
    let page = &mut gui.page("pokedex");
    page.heading("title-pokedex");
    if game_tabs(page, &mut pokedex.classic) {
        pokedex.browser = Browser::default();
    }
    let browse = if pokedex.classic { browse::<Classic> } else { browse::<FreeFight> };
    browse(page, &mut pokedex.browser);
}

fn browse<G: Carded>(page: &mut Page, browser: &mut Browser) {
    let pool = G::pool(page.profile);
    browser.show::<G>(page, area(32.0, 82.0, 832.0, 618.0), &pool);
    if let Some(member) = browser.pointed_at.and_then(|place| pool.get(place)) {
        cards::details::<G>(page, area(880.0, 82.0, 368.0, 618.0), &mut member.clone(), None);
    }
}
