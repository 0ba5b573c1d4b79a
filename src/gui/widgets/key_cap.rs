//! The badge that says which key or pad button does something.

use bevy::input::gamepad::GamepadButton;
use bevy_egui::egui::{Rect, Shape, Stroke, Vec2};

use super::{
    page::Page,
    text::TextStyle,
    theme::{self, icon},
};
use crate::gui::keys::Action;

const STYLE: TextStyle = TextStyle::heavy(16.0).color(theme::INK).centred();

impl Page<'_> {
    /// Any few letters on a gold badge.
    pub(crate) fn badge(&self, rect: Rect, text: &str) {
        self.fill(rect, rect.height() / 2.0, theme::GOLD);
        self.outline(rect, rect.height() / 2.0, 2.0, theme::INK);
        self.text(rect, text, STYLE);
    }

    pub(crate) fn key_cap(&self, rect: Rect, action: Action) {
        self.badge(rect, &self.key_label(action));
    }

    /// Pads differ in their buttons' letters, so a face button is drawn by its place among the four.
    pub(crate) fn pad_cap(&self, rect: Rect, button: GamepadButton) {
        use GamepadButton::*;
        let faces = [(North, Vec2::UP), (East, Vec2::RIGHT), (South, Vec2::DOWN), (West, Vec2::LEFT)];
        let arrows = [
            (DPadUp, icon::CARET_UP),
            (DPadRight, icon::CARET_RIGHT),
            (DPadDown, icon::CARET_DOWN),
            (DPadLeft, icon::CARET_LEFT),
        ];
        self.badge(rect, if button == RightTrigger { "R1" } else { "" });
        if let Some((_, arrow)) = arrows.into_iter().find(|arrow| arrow.0 == button) {
            self.text(rect, arrow, TextStyle::icon(18.0).color(theme::INK));
        } else if button != RightTrigger {
            for (face, direction) in faces {
                let centre = rect.center() + direction * rect.height() * 0.24;
                self.paint(match face == button {
                    true => Shape::circle_filled(centre, 4.2, theme::INK),
                    false => Shape::circle_stroke(centre, 2.2, Stroke::new(1.0, theme::INK)),
                });
            }
        }
    }
}
