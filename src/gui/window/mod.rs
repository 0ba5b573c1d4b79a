//! The real window: opening it, and keeping it as the settings say.

mod pacing;
mod requirements;
pub(super) mod software_rendering;

use bevy::{
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    window::{MonitorSelection, PrimaryWindow, WindowCreated, WindowMode, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};
use bevy_egui::EguiPlugin;

use super::{
    art::{Picture, Raster},
    profile::Profile,
};
use crate::{data::Problem, store::Settings};

/// Adds Bevy and its window to `app`, unless this machine can't show one.
pub(super) fn open(app: &mut App, settings: &Settings) -> Result<(), Problem> {
    requirements::check_adapter()?;
    let window = Window {
        title: "Jumble Jab".to_owned(),
        name: Some("freefight".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 960.0, min_height: 540.0, ..default() },
        mode: mode(settings),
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
    app.add_plugins((EguiPlugin { bindless_mode_array_size: None }, pacing::plugin));
    app.add_systems(Update, (set_icon, follow_full_screen));
    Ok(())
}

fn mode(settings: &Settings) -> WindowMode {
    if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

fn follow_full_screen(profile: Res<Profile>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    if window.mode != mode(&profile.settings) {
        window.mode = mode(&profile.settings);
    }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for WindowCreated { window } in created.read() {
        let Raster { size, rgba, .. } = Picture::Icon.draw(128, None);
        let icon = winit::window::Icon::from_rgba(rgba, size.x, size.y).ok();
        WINIT_WINDOWS.with_borrow(|windows| windows.get_window(*window).map(|window| window.set_window_icon(icon)));
    }
}
