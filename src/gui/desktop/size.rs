//! How big the window is when it opens.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowMode, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};

/// All sizes here are in logical pixels.
pub(super) const USUAL: UVec2 = UVec2::new(1280, 720);
pub(super) const SMALLEST: Vec2 = Vec2::new(960.0, 540.0);
/// Enough for a frame, a title bar and a taskbar. winit can't tell what they really take.
const DESKTOP_MARGIN: Vec2 = Vec2::new(16.0, 100.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fit_to_screen);
}

pub(super) fn at_least(size: Vec2) -> WindowResizeConstraints {
    WindowResizeConstraints { min_width: size.x, min_height: size.y, ..default() }
}

/// Acts once, as soon as the window is on a monitor, which on Wayland takes a few frames.
fn fit_to_screen(
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    mut fitted: Local<bool>,
    _main_thread: NonSendMarker,
) {
    if *fitted {
        return;
    }
    let (entity, mut window) = window.into_inner();
    if let Some(monitor) = WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.current_monitor()) {
        // The window's scale, because Wayland rounds a monitor's up to a whole number.
        let screen = monitor.size().to_logical(window.scale_factor().into());
        fit(&mut window, vec2(screen.width, screen.height));
        *fitted = true;
    }
}

/// A window that may not fit is maximised, since only the desktop knows how much room there is.
fn fit(window: &mut Window, screen: Vec2) {
    let room = screen - DESKTOP_MARGIN;
    window.resize_constraints = at_least(SMALLEST.min(room));
    if window.mode == WindowMode::Windowed && USUAL.as_vec2().cmpgt(room).any() {
        window.set_maximized(true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the window is maximised, and its least height.
    fn fitted(width: f32, height: f32, scale: f32) -> (bool, f32) {
        let mut window = Window::default();
        fit(&mut window, vec2(width, height) / scale);
        (window.internal.take_maximize_request() == Some(true), window.resize_constraints.min_height)
    }

    #[test]
    fn the_window_fits_small_screens_and_is_left_alone_on_big_ones() {
        assert_eq!(fitted(1920.0, 1080.0, 1.25), (false, 540.0));
        assert_eq!(fitted(1920.0, 1080.0, 1.5), (true, 540.0));
        assert_eq!(fitted(1366.0, 768.0, 1.0), (true, 540.0));
        assert_eq!(fitted(1920.0, 1080.0, 2.0), (true, 440.0));
    }
}
