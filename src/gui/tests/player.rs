//! The whole game without a window, and someone to press its buttons.

use std::{path::Path, time::Duration};

use bevy::{
    camera::RenderTargetInfo,
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::*,
    state::app::StatesPlugin,
    time::TimeUpdateStrategy,
    window::{ExitCondition, PrimaryWindow, WindowEvent},
};
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiPlugin, EguiPostUpdateSet,
    egui::{self, Shape},
    input::EguiInputEvent,
};

use crate::{
    arena::Limits,
    data::Record,
    gui::{
        game,
        navigation::Screen,
        profile::{Flags, Profile},
        session::{self, Plan, Playable},
        widgets::WidgetMemory,
    },
    lang::Lang,
    rules::Game,
    store::Store,
};

/// Far more than anything awaited takes, however busy the machine.
const PATIENCE: usize = 5_000;

/// The last frame's shapes, and what each was clipped to.
#[derive(Resource, Default)]
struct Painted(Vec<Shape>, Vec<egui::Rect>);

pub(super) struct Player {
    pub(super) app: App,
}

impl Player {
    /// At the title screen, with its files in `home`, instant animation and no tips.
    pub(super) fn new(home: &Path) -> Self {
        let flags = Flags { lang: Some(Lang::En), sprites: None, limits: Limits::default() };
        let mut profile = Profile::open(Store::new(home.to_owned(), home.to_owned()), flags);
        profile.settings.speed = 0;
        profile.settings.watching_speed = 0;
        profile.settings.tutorial_done = true;
        let mut app = App::new();
        let windows = WindowPlugin { exit_condition: ExitCondition::DontExit, ..default() };
        app.add_plugins((MinimalPlugins, StatesPlugin, InputPlugin, windows, AssetPlugin::default()));
        app.add_plugins(bevy::a11y::AccessibilityPlugin);
        app.init_asset::<Image>().init_asset::<Shader>().init_resource::<Painted>();
        app.insert_resource(profile).insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
        app.add_plugins((EguiPlugin::default(), game::plugin));
        app.add_systems(
            PostUpdate,
            keep_paint.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
        );
        app.update();
        let world = app.world_mut();
        let mut camera = world.query::<&mut Camera>().single_mut(world).unwrap();
        camera.computed.target_info =
            Some(RenderTargetInfo { physical_size: UVec2::new(1280, 720), scale_factor: 1.0 });
        world.resource_mut::<WidgetMemory>().is_read_aloud = true;
        let mut player = Self { app };
        player.wait(4);
        player
    }

    pub(super) fn start<G: Playable>(&mut self, plan: Plan<G>, seed: u64) {
        session::play(self.app.world_mut(), plan, Some(seed)).unwrap();
        self.wait(4);
    }

    pub(super) fn profile(&mut self) -> Mut<'_, Profile> {
        self.app.world_mut().resource_mut()
    }

    pub(super) fn screen(&self) -> Screen {
        *self.app.world().resource::<State<Screen>>().get()
    }

    pub(super) fn record<G: Game>(&self) -> Record<G> {
        session::true_record(self.app.world()).clone()
    }

    pub(super) fn wait(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.app.update());
    }

    #[track_caller]
    pub(super) fn until<T>(&mut self, mut found: impl FnMut(&mut Self) -> Option<T>) -> T {
        for _ in 0..PATIENCE {
            if let Some(found) = found(self) {
                return found;
            }
            self.app.update();
            std::thread::sleep(Duration::from_micros(200));
        }
        panic!("waited in vain on {:?}, which shows {:?}", self.screen(), self.texts());
    }

    pub(super) fn click_at(&mut self, x: f32, y: f32) {
        let pos = egui::pos2(x, y);
        self.send(egui::Event::PointerMoved(pos));
        for pressed in [true, false] {
            self.send(egui::Event::PointerButton {
                pos,
                button: egui::PointerButton::Primary,
                pressed,
                modifiers: default(),
            });
        }
        self.wait(3);
    }

    pub(super) fn send(&mut self, event: egui::Event) {
        let world = self.app.world_mut();
        let context = world.query_filtered::<Entity, With<EguiContext>>().single(world).unwrap();
        world.write_message(EguiInputEvent { context, event });
        self.app.update();
    }

    pub(super) fn press(&mut self, key_code: KeyCode) {
        let logical_key = serde_json::from_value(format!("{key_code:?}").into())
            .unwrap_or(Key::Unidentified(NativeKey::Unidentified));
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let world = self.app.world_mut();
            let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
            let input =
                KeyboardInput { key_code, logical_key: logical_key.clone(), state, text: None, repeat: false, window };
            world.write_message(WindowEvent::KeyboardInput(input.clone()));
            world.write_message(input);
            self.wait(2);
        }
    }

    /// Types `text` into the field `name`, in place of what is there.
    #[track_caller]
    pub(super) fn type_in(&mut self, name: &str, text: &str) {
        self.click(name);
        let key = egui::Key::A;
        let modifiers = egui::Modifiers::COMMAND;
        self.send(egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers });
        self.send(egui::Event::Paste(text.to_owned()));
        self.wait(2);
    }

    pub(super) fn shapes(&self) -> &[Shape] {
        &self.app.world().resource::<Painted>().0
    }

    pub(super) fn clips(&self) -> &[egui::Rect] {
        &self.app.world().resource::<Painted>().1
    }

    pub(super) fn galleys(&self) -> impl Iterator<Item = &egui::Galley> {
        self.shapes().iter().filter_map(|shape| if let Shape::Text(text) = shape { Some(&*text.galley) } else { None })
    }

    pub(super) fn texts(&self) -> Vec<String> {
        self.galleys().map(|galley| galley.text().to_owned()).collect()
    }

    pub(super) fn sees(&self, text: &str) -> bool {
        self.galleys().any(|galley| galley.text().contains(text))
    }
}

fn keep_paint(output: Single<&EguiFullOutput>, mut painted: ResMut<Painted>) {
    let (mut shapes, mut clips) = (Vec::new(), Vec::new());
    for clipped in output.0.iter().flat_map(|output| &output.shapes) {
        flatten(&clipped.shape, &mut shapes);
        clips.resize(shapes.len(), clipped.clip_rect);
    }
    *painted = Painted(shapes, clips);
}

fn flatten(shape: &Shape, flat: &mut Vec<Shape>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| flatten(shape, flat)),
        _ => flat.push(shape.clone()),
    }
}
