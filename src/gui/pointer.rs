//! Moves the pointer, so that it doesn't give away what it last clicked.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, RawHandleWrapper},
};
use wgpu::rwh::RawWindowHandle;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<CentrePointer>();
    app.add_systems(PreUpdate, centre_pointer.run_if(on_message::<CentrePointer>));
}

/// Puts the pointer in the middle of the window on the next frame, except on Wayland, which forbids it.
#[derive(Message, Default)]
pub(super) struct CentrePointer;

fn centre_pointer(window: Single<(&mut Window, Option<&RawHandleWrapper>), With<PrimaryWindow>>) {
    let (mut window, handle) = window.into_inner();
    let on_wayland = matches!(handle.map(RawHandleWrapper::get_window_handle), Some(RawWindowHandle::Wayland(_)));
    if !on_wayland {
        let middle = window.size() / 2.0;
        window.set_cursor_position(Some(middle));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pointer_goes_to_the_middle_only_when_asked() {
        let mut app = App::new();
        app.add_plugins(plugin);
        let window = Window { resolution: (1000, 600).into(), ..default() };
        let window = app.world_mut().spawn((window, PrimaryWindow)).id();
        let pointer = |app: &App| app.world().get::<Window>(window).unwrap().cursor_position();

        app.update();
        assert_eq!(pointer(&app), None);
        app.world_mut().write_message(CentrePointer);
        app.update();
        assert_eq!(pointer(&app), Some(vec2(500.0, 300.0)));
    }
}
