//! Starts the game on the page's canvas, or as one of its workers.

use std::process::ExitCode;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
};
use bevy_egui::EguiPlugin;
use wasm_bindgen::prelude::*;

use super::{graphics, jobs, page, screen_reader};
use crate::{
    gui::{game, profile::Profile, sound, unsaved::UserData, widgets::TITLE, window},
    store::Store,
};

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    #[wasm_bindgen(js_name = isWorker)]
    fn is_worker() -> bool;
}

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    fn crash(cause: &str);
}

/// The whole program, for `main`. It returns at once, and the browser calls it back for each frame or job.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
    if is_worker() {
        jobs::serve();
    } else {
        app().run();
    }
    ExitCode::SUCCESS
}

fn app() -> App {
    // Other programs may share the site's storage.
    let store = Store::new("jumble-jab".into(), "jumble-jab".into());
    let mut profile = Profile::open(store, default());
    // Only a press can fill the screen.
    profile.settings.full_screen = false;
    profile.note_write(UserData::Battle, profile.store.try_saving());

    let canvas = Some("#game".to_owned());
    let window = Window { title: TITLE.to_owned(), canvas, fit_canvas_to_parent: true, ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        .disable::<bevy::app::PanicHandlerPlugin>();
    let mut app = App::new();
    app.add_plugins((plugins, EguiPlugin { bindless_mode_array_size: None })).insert_resource(profile);
    app.add_plugins((
        game::plugin,
        sound::plugin,
        page::plugin,
        graphics::plugin,
        screen_reader::plugin,
        window::plugin,
    ));
    app
}
