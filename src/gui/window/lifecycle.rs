//! Opens the window, and runs until it closes.

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    window::WindowTheme,
};
use bevy_egui::EguiPlugin;

use super::{appearance, pacing, requirements, size, workarounds};
use crate::{data::Problem, gui::widgets::TITLE, lang::phrase, store::Settings};

/// Adds Bevy and its window to `app`, unless this machine can't show one.
pub(crate) fn open(app: &mut App, settings: &Settings) -> Result<(), Problem> {
    requirements::check_adapter()?;
    let window = Window {
        title: TITLE.to_owned(),
        // X11's class and Wayland's app id.
        name: Some("freefight".to_owned()),
        resolution: size::USUAL.into(),
        resize_constraints: size::at_least(size::SMALLEST),
        mode: appearance::mode(settings),
        // Left unset, Wayland's title bar asks the desktop, and logs an error if the answer is slow.
        window_theme: Some(WindowTheme::Dark),
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // The command line has its own handler, which also stops the bots.
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    requirements::needing_display(|| {
        app.add_plugins(plugins);
    })?;
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    app.add_plugins((appearance::plugin, pacing::plugin, size::plugin));
    Ok(())
}

/// For someone who started the game from a menu, and has no terminal to read `text` in.
pub(crate) fn message_box(text: &str) {
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title(TITLE).set_description(text).show();
}

/// Returns when the window is closed.
pub(crate) fn run(mut app: App) -> Result<(), Problem> {
    app.add_plugins(workarounds::plugin);
    match app.run() {
        AppExit::Success => Ok(()),
        // Bevy has logged the details.
        AppExit::Error(_) => Err(Problem::new(phrase!("window-lost"))),
    }
}
