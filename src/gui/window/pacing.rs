//! Draws frames only while something moves, so that a paused, covered or minimised game costs next to nothing.

use std::time::{Duration, Instant};

use bevy::{
    a11y::AccessibilityRequested,
    ecs::system::NonSendMarker,
    input::gamepad::GamepadEvent,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
    winit::{UpdateMode, WINIT_WINDOWS, WinitSettings},
};

use crate::{
    gui::{
        feed::Report, navigation::Screen, pads::Pads, playback::Scene, session::RoomVisit, stage::TextureCache,
        widgets::WidgetMemory,
    },
    rules::{Classic, FreeFight},
};

/// What an input sets off takes a few frames to reach the screen.
const FRAMES_AFTER_INPUT: u8 = 12;
const IDLE_WAIT: Duration = Duration::from_secs(4);
/// No gamepad, screen reader or server wakes the window, so it has to look.
const POLLING_WAIT: Duration = Duration::from_millis(100);

/// Something has come from outside the window that may change what it shows.
#[derive(Message, Default)]
pub(crate) struct Stir;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Stir>();
    app.add_systems(Last, (notice_screen_reader, pace));
    if std::env::var_os("FREEFIGHT_METER").is_some() {
        app.add_systems(Last, meter);
    }
}

fn notice_screen_reader(requested: Res<AccessibilityRequested>, mut memory: ResMut<WidgetMemory>) {
    memory.is_read_aloud = requested.get();
}

fn pace(
    mut pad_events: MessageReader<GamepadEvent>,
    mut stirs: MessageReader<Stir>,
    pads: Res<Pads>,
    visit: Option<Res<RoomVisit>>,
    memory: Res<WidgetMemory>,
    mut is_covered: Local<bool>,
    mut events: MessageReader<WindowEvent>,
    screen: Res<State<Screen>>,
    scene: Res<Scene>,
    textures: Res<TextureCache>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut settings: ResMut<WinitSettings>,
    mut frames_left: Local<u8>,
    _main_thread: NonSendMarker,
) {
    let mut has_input = pad_events.read().count() + stirs.read().count() > 0 || !pads.keys.is_empty();
    has_input |= visit.as_ref().is_some_and(|visit| visit.has_news);
    for event in events.read() {
        has_input = true;
        if let WindowEvent::WindowOccluded(occlusion) = event {
            *is_covered = occlusion.occluded;
        }
    }
    let stirred = has_input || screen.is_changed() || scene.is_moving() || textures.is_drawing();
    *frames_left = if stirred { FRAMES_AFTER_INPUT } else { frames_left.saturating_sub(1) };
    let (entity, window) = *window;
    let minimised = !window.focused
        && WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized()).unwrap_or(false);
    let mode = match *frames_left > 0 && !minimised && !*is_covered {
        true => UpdateMode::Continuous,
        false if pads.count > 0 || memory.is_read_aloud || visit.is_some() => {
            UpdateMode::reactive_low_power(POLLING_WAIT)
        }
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
