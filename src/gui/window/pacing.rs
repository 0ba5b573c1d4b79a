//! Draws frames only while something moves, so that a paused or minimised game costs next to nothing.

use std::time::{Duration, Instant};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
    winit::{UpdateMode, WINIT_WINDOWS, WinitSettings},
};

use crate::{
    gui::{feed::Report, navigation::Screen, playback::Scene, stage::TextureCache},
    rules::{Classic, FreeFight},
};

/// What an input sets off takes a few frames to reach the screen.
const FRAMES_AFTER_INPUT: u8 = 12;
const IDLE_WAIT: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, pace);
    if std::env::var_os("FREEFIGHT_METER").is_some() {
        app.add_systems(Last, meter);
    }
}

fn pace(
    mut events: MessageReader<WindowEvent>,
    screen: Res<State<Screen>>,
    scene: Res<Scene>,
    textures: Res<TextureCache>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut settings: ResMut<WinitSettings>,
    mut frames_left: Local<u8>,
    _main_thread: NonSendMarker,
) {
    let stirred = events.read().count() > 0 || screen.is_changed() || scene.is_moving() || textures.is_drawing();
    *frames_left = if stirred { FRAMES_AFTER_INPUT } else { frames_left.saturating_sub(1) };
    let (entity, window) = *window;
    let minimised = !window.focused
        && WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized()).unwrap_or(false);
    let mode = match *frames_left > 0 && !minimised {
        true => UpdateMode::Continuous,
        false => UpdateMode::reactive_low_power(IDLE_WAIT),
    };
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

#[derive(Default)]
struct FrameCounts {
    frames: u64,
    battles: usize,
    printed: Option<Instant>,
}

/// Prints running counts for the window benchmark: four times a second, and as each battle begins.
fn meter(
    mut free_fight: MessageReader<Report<FreeFight>>,
    mut classic: MessageReader<Report<Classic>>,
    entities: Query<()>,
    textures: Res<TextureCache>,
    mut meter: Local<FrameCounts>,
) {
    let new_battles =
        free_fight.read().filter_map(Report::history).count() + classic.read().filter_map(Report::history).count();
    meter.frames += 1;
    meter.battles += new_battles;
    if new_battles > 0 || meter.printed.is_none_or(|printed| printed.elapsed() > Duration::from_millis(250)) {
        meter.printed = Some(Instant::now());
        let entities = entities.iter().count();
        let dressed = !textures.is_drawing();
        println!(
            "{}",
            serde_json::json!({"frames": meter.frames, "battles": meter.battles, "entities": entities, "dressed": dressed})
        );
    }
}
