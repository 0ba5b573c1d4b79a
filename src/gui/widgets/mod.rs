//! The theme and the parts that screens are made of. They flow to fit the window, which at the usual interface
//! scale is at least 1280×720 of their units.

mod button;
mod chart;
mod clipboard;
mod controls;
mod decor;
mod dialog;
#[cfg_attr(web, path = "upload.rs")]
mod file_picker;
mod focus;
mod fonts;
mod gauges;
mod gui;
#[cfg(web)]
mod html_input;
mod input;
mod key_cap;
mod label;
mod layout;
mod letters;
mod memory;
mod naming;
mod page;
mod popover;
mod row;
mod scroll;
mod shapes;
mod speech;
#[cfg(not(web))]
mod system_fonts;
mod text;
pub(super) mod theme;
mod thumbnails;
mod tile;

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

pub(super) use button::Button;
pub(super) use clipboard::Clipboard;
pub(super) use file_picker::FilePicker;
pub(super) use gui::Gui;
pub(super) use layout::CARD_PADDING;
pub(super) use memory::{Feedback, WidgetMemory};
pub(super) use page::{Page, area, cells};
pub(super) use popover::Note;
pub(super) use row::Row;
pub(super) use speech::TITLE;
pub(super) use text::{TextStyle, file_name};
pub(super) use tile::{Tile, Touch};

use super::profile::Profile;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WidgetMemory>().add_plugins(input::plugin);
    let is_themed = |memory: Res<WidgetMemory>| memory.themed;
    app.configure_sets(EguiPrimaryContextPass, (Draw::Screen, Draw::Overlay).chain().run_if(is_themed));
    app.add_systems(Update, prepare).add_systems(EguiPrimaryContextPass, follow_keys.after(Draw::Overlay));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Draw {
    Screen,
    Overlay,
}

fn follow_keys(mut context: Single<&mut EguiContext>, mut memory: ResMut<WidgetMemory>) {
    memory.focus.follow_keys(context.get_mut());
}

fn prepare(context: Single<(&mut EguiContext, &Camera)>, profile: Res<Profile>, mut memory: ResMut<WidgetMemory>) {
    let (mut context, camera) = context.into_inner();
    let context = context.get_mut();
    if !std::mem::replace(&mut memory.themed, true) {
        theme::install(context);
    }
    if let Some(size) = camera.logical_target_size().filter(|size| size.min_element() >= 1.0) {
        let fit = (size.x / page::PAGE.x).min(size.y / page::PAGE.y);
        context.set_zoom_factor(fit * f32::from(profile.settings.scale) / 100.0);
    }
    // The tree costs time on every frame, so it is built only for a listener.
    if memory.is_read_aloud {
        context.enable_accesskit();
    } else {
        context.disable_accesskit();
    }
    memory.popover.begin_frame();
    memory.feedback.clear();
    memory.thumbnails.forget_unused(profile.sprites());
}
