//! What passes between the game and the page round it in each frame.

use bevy::{
    prelude::*,
    window::PrimaryWindow,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::{EguiOutput, egui::OutputCommand};
use wasm_bindgen::prelude::*;

use crate::{
    data::Problem,
    gui::{
        link,
        navigation::{Navigation, Screen, follow_trail},
        profile::Profile,
        session::RoomVisit,
        stage::TextureCache,
        window::Stir,
    },
    lang::phrase,
};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = setWaker)]
    fn set_waker(wake: JsValue);
    #[wasm_bindgen(js_name = takeStirred)]
    fn take_stirred() -> bool;
    #[wasm_bindgen(js_name = showGame)]
    fn show_game();
    #[wasm_bindgen(js_name = setState)]
    fn set_state(language: &str, has_unsaved: bool);
    #[wasm_bindgen(js_name = exchangeFullScreen)]
    fn exchange_full_screen(is_wanted: bool) -> bool;
    #[wasm_bindgen(js_name = takeLink)]
    fn take_link() -> String;
    #[wasm_bindgen(js_name = hasLink)]
    fn has_link() -> bool;
    #[wasm_bindgen(js_name = showRoom)]
    fn show_room(code: Option<String>);
    fn copy(text: &str);
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeDropped)]
    fn take_dropped() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./inputs.js")]
extern "C" {
    #[wasm_bindgen(js_name = removeUnusedInputs)]
    fn remove_unused_inputs();
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, let_page_wake_game);
    app.add_systems(First, (pass_on_drops, keep_drawing));
    app.add_systems(PreUpdate, follow_link.before(follow_trail).run_if(has_link));
    app.add_systems(Last, (reveal, tell_page, keep_room_in_address, copy_text, remove_unused_inputs));
}

fn let_page_wake_game(event_loop: Res<EventLoopProxyWrapper>) {
    let proxy = event_loop.clone();
    set_waker(Closure::<dyn Fn()>::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp)).into_js_value());
}

/// What the page has set off takes a few frames, as any input does.
fn keep_drawing(mut stirs: MessageWriter<Stir>) {
    if take_stirred() {
        stirs.write_default();
    }
}

fn pass_on_drops(window: Single<Entity, With<PrimaryWindow>>, mut drops: MessageWriter<FileDragAndDrop>) {
    if let Some(path) = take_dropped() {
        drops.write(FileDragAndDrop::DroppedFile { window: *window, path_buf: path.into() });
    }
}

/// A link that is put in the address bar in the middle of something waits there until that is left.
fn follow_link(world: &mut World, mut is_waiting: Local<bool>) {
    let was_waiting = std::mem::replace(&mut *is_waiting, world.resource::<Navigation>().is_occupied());
    if *is_waiting {
        if !was_waiting {
            world.resource_mut::<Profile>().give_notice(Problem::new(phrase!("link-waits")));
        }
        return;
    }
    let opened = link::parse(&take_link()).and_then(|opening| opening.open(world));
    world.resource_mut::<Profile>().or_report(opened);
}

/// Takes the loading screen away once there is something whole behind it.
fn reveal(screen: Res<State<Screen>>, textures: Res<TextureCache>, mut frames: Local<u8>) {
    const FRAMES_TO_DRAW: u8 = 3;
    if *screen != Screen::Starting && !textures.is_drawing() && *frames < FRAMES_TO_DRAW {
        *frames += 1;
        if *frames == FRAMES_TO_DRAW {
            show_game();
        }
    }
}

fn tell_page(mut profile: ResMut<Profile>) {
    set_state(profile.lang().code(), !profile.unsaved.is_empty());
    profile.settings.full_screen = exchange_full_screen(profile.settings.full_screen);
}

/// So that a reload comes back to it.
fn keep_room_in_address(visit: Option<Res<RoomVisit>>) {
    show_room(visit.and_then(|visit| Some(visit.client.link.room.as_ref()?.to_string())));
}

fn copy_text(output: Single<&EguiOutput>) {
    for command in &output.platform_output.commands {
        if let OutputCommand::CopyText(text) = command {
            copy(text);
        }
    }
}
