//! The theme and the parts that screens are made of. Screens are laid out on a 1280×720 page,
//! which is scaled to the window.

mod button;
mod chart;
mod controls;
mod dialog;
mod file_picker;
mod fonts;
mod gauges;
mod input;
mod page;
mod text;
pub(super) mod theme;
mod thumbnails;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext, egui};

pub(super) use button::{Button, Tile};
pub(super) use chart::ChartLine;
pub(super) use file_picker::FilePicker;
pub(super) use page::{Anchor, Page, area, cells, mirrored};
pub(super) use text::TextStyle;

use super::{
    keys::Pressed,
    navigation::{Navigation, Screen},
    profile::Profile,
    sound::Effect,
    stage,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WidgetMemory>().add_plugins(input::plugin);
    app.configure_sets(
        EguiPrimaryContextPass,
        (Draw::Screen, Draw::Overlay).chain().run_if(not(in_state(Screen::Starting))),
    );
    app.configure_sets(
        EguiPrimaryContextPass,
        (Draw::Screen, Draw::Overlay).run_if(|memory: Res<WidgetMemory>| memory.themed),
    );
    app.add_systems(Update, prepare);
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Draw {
    Screen,
    Overlay,
}

/// What the widgets keep from frame to frame.
#[derive(Resource, Default)]
pub(super) struct WidgetMemory {
    thumbnails: thumbnails::Thumbnails,
    /// This frame's.
    pub(super) sounds: Vec<Effect>,
    /// The widget last pointed at, so that moving to another ticks once.
    pointed_at: Option<egui::Id>,
    /// Focus is drawn only for someone who is using the keyboard.
    by_keyboard: bool,
    themed: bool,
}

/// What a screen's system needs in order to draw.
#[derive(SystemParam)]
pub(super) struct Gui<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext, With<PrimaryEguiContext>>,
    memory: ResMut<'w, WidgetMemory>,
    profile: ResMut<'w, Profile>,
    pressed: ResMut<'w, Pressed>,
    navigation: ResMut<'w, Navigation>,
}

impl Gui<'_, '_> {
    /// `name` keeps one page's widgets apart from another's.
    pub(super) fn page(&mut self, name: &str) -> Page<'_> {
        let context = self.context.get_mut().clone();
        let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
        let live = context.memory(|memory| memory.top_modal_layer().is_none());
        let mut page = Page {
            ui: egui::Ui::new(context, egui::Id::new(name), whole),
            origin: egui::Vec2::ZERO,
            lang: self.profile.lang(),
            live,
            silent: false,
            ignores_clicks: false,
            profile: &mut self.profile,
            navigation: &mut self.navigation,
            memory: &mut self.memory,
            pressed: &mut self.pressed,
        };
        page.anchor(Anchor::Middle);
        page
    }
}

fn prepare(context: Single<(&mut EguiContext, &Camera)>, profile: Res<Profile>, mut memory: ResMut<WidgetMemory>) {
    let (mut context, camera) = context.into_inner();
    let context = context.get_mut();
    if !std::mem::replace(&mut memory.themed, true) {
        theme::install(context);
    }
    if let Some(size) = camera.logical_target_size().filter(|size| size.min_element() >= 1.0) {
        context.set_zoom_factor((size / stage::SIZE).min_element() * f32::from(profile.settings.scale) / 100.0);
    }
    memory.sounds.clear();
    memory.thumbnails.forget_unused(profile.sprites());
}
