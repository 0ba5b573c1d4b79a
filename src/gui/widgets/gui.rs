//! How a system gets a page to draw on.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, PrimaryEguiContext, egui};

use super::{
    layout::{GAP, above_footer},
    memory::WidgetMemory,
    page::Page,
};
use crate::gui::{keys::Pressed, pads::Pads, profile::Profile};

/// The most that a menu takes of a large window.
const LARGEST_MENU: egui::Vec2 = egui::vec2(1216.0, 900.0);
const WIDE_GAP: f32 = 12.0;
const MARGIN: egui::Vec2 = egui::vec2(20.0, 12.0);

#[derive(SystemParam)]
pub(crate) struct Gui<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext, With<PrimaryEguiContext>>,
    memory: ResMut<'w, WidgetMemory>,
    profile: ResMut<'w, Profile>,
    pressed: ResMut<'w, Pressed>,
    pads: ResMut<'w, Pads>,
}

impl Gui<'_, '_> {
    /// `name` keeps one page's widgets apart from another's.
    pub(crate) fn page(&mut self, name: &str) -> Page<'_> {
        let context = self.context.get_mut().clone();
        let scope = egui::Id::new(name);
        let window = context.viewport_rect();
        let menu = egui::Rect::from_center_size(window.center(), window.shrink2(MARGIN).size().min(LARGEST_MENU));
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background());
        let builder = builder.max_rect(above_footer(&context, scope, menu));
        let live = context.memory(|memory| memory.top_modal_layer().is_none());
        let mut ui = egui::Ui::new(context, scope, builder);
        ui.set_clip_rect(window);
        let mut page = Page {
            ui,
            scope,
            on_paper: false,
            is_dialog: false,
            speech: default(),
            withholds_focus: false,
            pads: &mut self.pads,
            floor: None,
            scroll_area: None,
            lang: self.profile.lang(),
            live,
            silent: false,
            ignores_clicks: false,
            profile: &mut self.profile,
            memory: &mut self.memory,
            pressed: &mut self.pressed,
        };
        page.gap(if page.is_cramped() { GAP } else { WIDE_GAP });
        page.fill_height();
        page
    }
}
