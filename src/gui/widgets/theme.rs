//! Colours and icons.

use bevy_egui::egui::{self, Color32, Stroke};
pub(crate) use egui_phosphor::fill as icon;

use super::fonts;
use crate::rules::{Side, Type};

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// Dark surfaces: the hall at night, and a chalkboard.
pub(crate) const NIGHT: Color32 = hex(0x0b0920);
pub(crate) const BOARD: Color32 = hex(0x1a2b26);
/// Light surfaces. Gold and rage serve as such too.
pub(crate) const CARDBOARD: Color32 = hex(0xe8c894);
pub(crate) const PAPER: Color32 = hex(0xfff3d6);
pub(super) const PINE: Color32 = hex(0xe6b373);
pub(super) const WORN: Color32 = hex(0xcbb595);
/// A tablecloth's ground, its stripes, and where they cross.
pub(super) const GINGHAM: [Color32; 3] = [hex(0xfdeee6), hex(0xf7cfca), hex(0xf2b0ad)];
/// These carry no text.
pub(crate) const WOOD: Color32 = hex(0xb5793f);
pub(super) const VELVET: [Color32; 4] = [hex(0x4a1226), hex(0x66182f), hex(0x7a1f38), hex(0x66182f)];
pub(crate) const TRACK: Color32 = hex(0x4c4458);

/// Outlines, and text on a light surface.
pub(crate) const INK: Color32 = hex(0x241433);
/// The colours of text on a dark surface. [`ink`] gives each one's counterpart.
pub(crate) const TEXT: Color32 = hex(0xfff8e8);
pub(crate) const MUTED: Color32 = hex(0xd8dccb);
pub(crate) const FAINT: Color32 = hex(0xa9b5a8);
pub(crate) const GOLD: Color32 = hex(0xffd43b);
pub(crate) const RAGE: Color32 = hex(0xffab40);
pub(crate) const QUIRK: Color32 = hex(0xffb0e4);
pub(crate) const GREEN: Color32 = hex(0x5fe0a0);
pub(crate) const RED: Color32 = hex(0xff5d5d);
pub(crate) const BLUE: Color32 = hex(0x4db5ff);

const INKS: [(Color32, Color32); 9] = [
    (TEXT, INK),
    (MUTED, hex(0x43333c)),
    (FAINT, hex(0x4a3a3c)),
    (GOLD, hex(0x5e3a00)),
    (RAGE, hex(0x702c00)),
    (QUIRK, hex(0x74175c)),
    (GREEN, hex(0x0b4f2a)),
    (RED, hex(0x8f0f1c)),
    (BLUE, hex(0x0f3f82)),
];

/// What text of this colour is written in on a light surface.
pub(super) fn ink(color: Color32) -> Color32 {
    INKS.into_iter().find(|pair| pair.0 == color).map_or(INK, |pair| pair.1)
}

pub(super) fn is_light(surface: Color32) -> bool {
    contrast(surface, INK) > contrast(surface, TEXT)
}

/// The ratio of WCAG 2, from 1 to 21.
pub(crate) fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other].map(|color| {
        let linear = egui::Rgba::from(color);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    });
    one.max(other) / one.min(other)
}

pub(crate) fn corner(side: Side) -> Color32 {
    [RED, BLUE][side]
}

/// Light enough to carry dark text.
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
        style.visuals.override_text_color = Some(INK);
        style.visuals.weak_text_color = Some(ink(FAINT));
        style.visuals.selection.bg_fill = GOLD;
        style.visuals.selection.stroke.color = INK;
        style.visuals.text_cursor.stroke = Stroke::new(2.0, INK);
        style.visuals.text_cursor.blink = false;
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_colour_of_text_can_be_read_on_every_surface() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        let light = [CARDBOARD, PAPER, PINE, WORN, GOLD, RAGE].into_iter().chain(GINGHAM);
        for surface in light.chain([NIGHT, BOARD]) {
            for (chalk, ink) in INKS {
                let text = if is_light(surface) { ink } else { chalk };
                assert!(contrast(text, surface) >= 4.5, "{text:?} on {surface:?}");
            }
        }
        for pill in Type::ALL.map(of_type).into_iter().chain(INKS.map(|pair| pair.0)) {
            assert!(contrast(INK, pill) >= 4.5, "{pill:?}");
        }
    }
}
