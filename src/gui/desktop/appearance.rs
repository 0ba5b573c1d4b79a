//! The window's icon, and whether it fills the screen.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{MonitorSelection, PrimaryWindow, WindowCreated, WindowMode},
    winit::WINIT_WINDOWS,
};

use crate::{
    gui::{
        art::{Picture, Raster},
        profile::Profile,
    },
    store::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (set_icon, follow_full_screen));
}

pub(super) fn mode(settings: &Settings) -> WindowMode {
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
