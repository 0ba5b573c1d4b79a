//! Where egui's handling of input doesn't suit the game, it is corrected here.

use bevy::prelude::*;
use bevy_egui::{
    EguiInput, EguiPreUpdateSet,
    egui::{self, Event, Key},
};

use super::memory::WidgetMemory;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, filter.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

fn filter(
    mut input: Single<&mut EguiInput>,
    keyboard: Res<ButtonInput<KeyCode>>,
    mut memory: ResMut<WidgetMemory>,
    mut modifiers: Local<egui::Modifiers>,
) {
    input.events.retain_mut(|event| match event {
        // bevy_egui sends this on every frame, which would keep the window redrawing.
        Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, *now) != *now,
        // Space skips and must never press a button. Typed spaces come as text.
        Event::Key { key: Key::Space, .. } => false,
        Event::Key { key: Key::Enter, pressed: true, .. } => {
            // A held key must not run on through a hand-over into the next player's choice.
            keyboard.any_just_pressed([KeyCode::Enter, KeyCode::NumpadEnter])
        }
        Event::Key { key, pressed: true, .. } if moves_focus(*key) => {
            memory.focus.by_keyboard = true;
            memory.focus.is_followed = true;
            true
        }
        Event::PointerMoved(_) | Event::PointerButton { .. } | Event::MouseWheel { .. } => {
            memory.focus.by_keyboard = false;
            true
        }
        _ => true,
    });
}

fn moves_focus(key: Key) -> bool {
    matches!(key, Key::Tab | Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight)
}
