//! Where egui's handling of input doesn't suit the game, it is corrected here. Pads and screen readers join it.

use bevy::{a11y::ActionRequest, prelude::*};
use bevy_egui::{
    EguiInput, EguiPreUpdateSet,
    egui::{self, Event, Key},
};

use super::memory::WidgetMemory;
use crate::gui::pads::{Pads, read_pads};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>();
    let systems = (filter, add_other_input).chain().after(read_pads);
    app.add_systems(PreUpdate, systems.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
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

fn add_other_input(
    mut input: Single<&mut EguiInput>,
    mut requests: MessageReader<ActionRequest>,
    mut pads: ResMut<Pads>,
    mut memory: ResMut<WidgetMemory>,
) {
    let is_press = |event: &Event| matches!(event, Event::Key { .. } | Event::PointerButton { .. });
    pads.in_use &= !input.events.iter().any(is_press);
    let key_event = |key, pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: default() };
    let keys = pads.keys.iter().flat_map(|&key| [true, false].map(|pressed| key_event(key, pressed)));
    let events: Vec<_> =
        requests.read().map(|request| Event::AccessKitActionRequest(request.0.clone())).chain(keys).collect();
    if !events.is_empty() {
        memory.focus.by_keyboard = true;
        memory.focus.is_followed = true;
    }
    input.events.extend(events);
}

fn moves_focus(key: Key) -> bool {
    matches!(key, Key::Tab | Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight)
}
