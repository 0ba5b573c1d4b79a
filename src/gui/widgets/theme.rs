//! Colours and icons.

use bevy_egui::egui::{self, Color32, Stroke};
pub(crate) use egui_phosphor::fill as icon;

use super::fonts;
use crate::rules::{Side, Type};

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub(crate) const NIGHT: Color32 = hex(0x0b0920);
pub(crate) const PANEL: Color32 = hex(0x120d2b);
pub(crate) const CARD: Color32 = hex(0x211849);
pub(crate) const RAISED: Color32 = hex(0x30246a);
pub(crate) const LINE: Color32 = hex(0x4a3c8f);
pub(crate) const TEXT: Color32 = hex(0xf4f1ff);
pub(crate) const MUTED: Color32 = hex(0xb5abe4);
pub(crate) const FAINT: Color32 = hex(0x8a80bd);
pub(crate) const GOLD: Color32 = hex(0xffd43b);
pub(crate) const RAGE: Color32 = hex(0xffab40);
pub(crate) const QUIRK: Color32 = hex(0xffb0e4);
pub(crate) const GREEN: Color32 = hex(0x5fe0a0);
pub(crate) const RED: Color32 = hex(0xff5d5d);
pub(crate) const BLUE: Color32 = hex(0x4db5ff);

pub(crate) fn corner(side: Side) -> Color32 {
    [RED, BLUE][side]
}

/// Light enough to be read on a card, and to carry dark text.
pub(crate) fn of_type(kind: Type) -> Color32 {
    hex([
        0xd6d2c4, 0xff8a4c, 0x5cb3ff, 0xffd83d, 0x74d862, 0x8ce8ee, 0xf2765e, 0xcd84ea, 0xe2b866, 0xa9bfff, 0xff7fb3,
        0xb4d03f, 0xcdb583, 0xb79cff, 0x8f92ff, 0xb09c98, 0xb3c4d4, 0xffb0e4,
    ][kind as usize])
}

pub(super) fn install(context: &egui::Context) {
    fonts::install(context);
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // When the window wakes, its clock jumps between a press and its release.
        options.input_options.max_click_duration = f64::INFINITY;
        // A second pass would see each key press again.
        options.max_passes = std::num::NonZeroUsize::MIN;
    });
    context.all_styles_mut(|style| {
        style.animation_time = 0.0;
        style.visuals.override_text_color = Some(TEXT);
        style.visuals.weak_text_color = Some(FAINT);
        style.visuals.selection.bg_fill = LINE;
        style.visuals.text_cursor.stroke = Stroke::new(2.0, GOLD);
        style.visuals.text_cursor.blink = false;
    });
}
