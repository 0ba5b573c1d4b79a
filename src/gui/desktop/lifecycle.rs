//! Opens the window, and runs until it closes.

use std::mem;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
        view::WindowSurfaces,
    },
    window::WindowTheme,
};
use bevy_egui::EguiPlugin;

use super::{appearance, requirements, size};
use crate::{
    arena,
    data::Problem,
    gui::{
        game,
        launch::Opening,
        profile::{Flags, Profile},
        sound,
        widgets::TITLE,
        window,
    },
    lang::phrase,
    store::{Settings, Store},
};

/// Opens the window, and returns when it is closed.
pub(crate) fn run(flags: Flags, opening: Opening) -> Result<(), Problem> {
    let mut app = App::new();
    let profile = Profile::open(Store::of_user(), flags);
    open(&mut app, &profile.settings).inspect_err(|problem| {
        // A menu starts the game with no arguments.
        if std::env::args_os().len() == 1 {
            message_box(&problem.say(profile.lang()));
        }
    })?;
    app.insert_resource(profile).add_plugins((game::plugin, sound::plugin, window::plugin));
    app.insert_resource(RenderErrorHandler(quit_without_panic));
    opening.open(app.world_mut())?;
    let exit = app.run();
    arena::kill_all_bots();
    match exit {
        AppExit::Success => Ok(()),
        // Bevy has logged the details.
        AppExit::Error(_) => Err(Problem::new(phrase!("window-lost"))),
    }
}

/// Adds Bevy and its window to `app`, unless this machine can't show one.
fn open(app: &mut App, settings: &Settings) -> Result<(), Problem> {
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
    app.add_plugins((appearance::plugin, size::plugin));
    Ok(())
}

/// For someone who started the game from a menu, and has no terminal to read `text` in.
fn message_box(text: &str) {
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title(TITLE).set_description(text).show();
}

/// Quits on a lost device as Bevy would, but leaks the surfaces: wgpu panics if one is dropped in mid-frame.
fn quit_without_panic(_: &RenderError, main_world: &mut World, render_world: &mut World) -> RenderErrorPolicy {
    if let Some(mut surfaces) = render_world.get_resource_mut::<WindowSurfaces>() {
        mem::forget(mem::take(&mut *surfaces));
    }
    main_world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}
