//! What a gamepad's buttons do. They stand in for keys, so a pad reaches all that the keyboard does.

use bevy::{input::gamepad::GamepadButton::*, prelude::*};
use bevy_egui::egui::Key;

use super::keys::{Action, PICK_KEYS, Pressed, read_keys};
use crate::rules::Side;

/// A corner's choices, when each of two players has a pad.
pub(super) const PICK_BUTTONS: [GamepadButton; PICK_KEYS] =
    [South, East, West, North, RightTrigger, DPadLeft, DPadUp, DPadRight, DPadDown];
const ACTIONS: [(GamepadButton, Action); 7] = [
    (East, Action::Back),
    (West, Action::Inspect),
    (North, Action::Hint),
    (Start, Action::Pause),
    (Select, Action::Teams),
    (LeftTrigger2, Action::Log),
    (RightTrigger2, Action::Skip),
];
const KEYS: [(GamepadButton, Key); 2] = [(South, Key::Enter), (RightTrigger, Key::Tab)];
/// How far a stick has to go.
const TILT: f32 = 0.6;
const FIRST_REPEAT_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pads>().add_systems(PreUpdate, read_pads.after(read_keys));
}

#[derive(Resource, Default)]
pub(super) struct Pads {
    pub(super) count: usize,
    /// A screen sets this on each frame in which the first two pads give their corners' secret choices.
    pub(super) give_picks: bool,
    /// Whether the last press was a pad's.
    pub(super) in_use: bool,
    /// This frame's, for the widgets.
    pub(super) keys: Vec<Key>,
    /// The direction that is held, and the seconds until it repeats.
    held: Option<(Key, f32)>,
}

pub(super) fn read_pads(
    gamepads: Query<(Entity, &Gamepad)>,
    time: Res<Time<Real>>,
    mut pads: ResMut<Pads>,
    mut pressed: ResMut<Pressed>,
) {
    let mut connected: Vec<_> = gamepads.iter().collect();
    connected.sort_by_key(|(entity, _)| entity.index());
    let gives_picks = std::mem::take(&mut pads.give_picks) && connected.len() >= 2;
    pads.count = connected.len();
    pads.keys.clear();
    for (place, (_, pad)) in connected.iter().enumerate() {
        for &button in pad.get_just_pressed() {
            pads.in_use = true;
            let pick = PICK_BUTTONS.iter().position(|&pick| pick == button).zip(Side::BOTH.get(place));
            if let Some((number, &side)) = pick.filter(|_| gives_picks) {
                pressed.add(Action::Pick(side, number));
                continue;
            }
            ACTIONS.iter().filter(|pair| pair.0 == button).for_each(|pair| pressed.add(pair.1));
            pads.keys.extend(KEYS.iter().filter(|pair| pair.0 == button).map(|pair| pair.1));
        }
    }
    // A focus ring that moved would give a secret choice away.
    let direction = connected.iter().find_map(|(_, pad)| direction(pad));
    let scrolls = matches!(direction, Some(Key::PageUp | Key::PageDown));
    if pads.repeats(direction, time.delta_secs()) && (scrolls || !gives_picks) {
        pads.keys.extend(direction);
    }
}

impl Pads {
    /// Whether `direction` takes a step in this frame.
    fn repeats(&mut self, direction: Option<Key>, seconds: f32) -> bool {
        let left = self.held.filter(|held| Some(held.0) == direction).map(|held| held.1 - seconds);
        let wait = left.map_or(FIRST_REPEAT_SECONDS, |left| if left > 0.0 { left } else { REPEAT_SECONDS });
        self.held = direction.map(|key| (key, wait));
        left.is_none_or(|left| left <= 0.0)
    }
}

/// The D-pad and the left stick move the focus, and the right stick scrolls.
fn direction(pad: &Gamepad) -> Option<Key> {
    let tilt = pad.dpad() + pad.left_stick();
    let scroll = pad.right_stick().y;
    let pulls = [
        (tilt.x, Key::ArrowRight),
        (-tilt.x, Key::ArrowLeft),
        (tilt.y, Key::ArrowUp),
        (-tilt.y, Key::ArrowDown),
        (scroll, Key::PageUp),
        (-scroll, Key::PageDown),
    ];
    pulls.into_iter().filter(|pull| pull.0 > TILT).max_by(|one, other| one.0.total_cmp(&other.0)).map(|pull| pull.1)
}
