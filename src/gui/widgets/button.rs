//! Things to press, by mouse or by keyboard.

use bevy_egui::egui::{Color32, CursorIcon, Id, PointerButton, Rect, Response, Sense, WidgetInfo, WidgetType, vec2};

use super::{Page, TextStyle, area, theme};
use crate::gui::{keys::Action, sound::Effect};

/// A card to press, on which its owner then draws.
#[derive(Clone, Copy, Default)]
pub(in crate::gui) struct Tile {
    pub(in crate::gui) selected: bool,
    pub(in crate::gui) disabled: bool,
    /// Takes the keyboard's focus when nothing has it.
    pub(in crate::gui) first: bool,
    pub(in crate::gui) draggable: bool,
    pub(in crate::gui) key: Option<Action>,
    pub(in crate::gui) fill: Option<Color32>,
}

pub(in crate::gui) struct Touch {
    pub(in crate::gui) pressed: bool,
    /// Under the pointer, or in the keyboard's focus.
    pub(in crate::gui) pointed_at: bool,
    pub(in crate::gui) response: Response,
}

impl Tile {
    pub(in crate::gui) fn show(self, page: &mut Page, rect: Rect, label: &str) -> Touch {
        self.show_as(page, page.id_at(rect), rect, label)
    }

    /// For a tile that moves, and so can't be known by its place.
    pub(in crate::gui) fn show_as(self, page: &mut Page, id: Id, rect: Rect, label: &str) -> Touch {
        let sense = match self {
            Self { disabled: true, .. } => Sense::hover(),
            Self { draggable: true, .. } => Sense::click_and_drag(),
            _ => Sense::click(),
        };
        let response = page.ui.interact(rect.translate(page.origin), id, sense);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, !self.disabled, self.selected, label));
        let usable = page.live && !self.disabled;
        let clicked = response.clicked() && !(page.ignores_clicks && response.clicked_by(PointerButton::Primary));
        let pressed = usable && (clicked || self.key.is_some_and(|key| page.pressed(key)));
        if usable && self.first && page.context().memory(|memory| memory.focused().is_none()) {
            response.request_focus();
        }
        let focused = page.memory.by_keyboard && page.context().memory(|memory| memory.has_focus(id));
        let pointed_at = usable && if page.memory.by_keyboard { focused } else { response.hovered() };
        if pointed_at && page.memory.pointed_at.replace(id) != Some(id) {
            page.sound(Effect::Tick);
        }
        if pressed {
            page.sound(if self.key == Some(Action::Back) { Effect::Back } else { Effect::Confirm });
        }
        if usable && response.hovered() {
            page.context().set_cursor_icon(if self.draggable { CursorIcon::Grab } else { CursorIcon::PointingHand });
        }

        let fill = self.fill.unwrap_or(if self.selected { theme::RAISED } else { theme::CARD });
        let fill = match (self.disabled, pointed_at) {
            (true, _) => theme::CARD.lerp_to_gamma(theme::PANEL, 0.55),
            (_, true) => fill.lerp_to_gamma(Color32::WHITE, 0.12),
            _ => fill,
        };
        page.fill(rect, 10.0, fill);
        if self.selected {
            page.outline(rect, 10.0, 2.5, theme::GOLD);
        }
        if focused {
            page.outline(rect.expand(4.0), 13.0, 2.5, theme::TEXT);
        }
        Touch { pressed, pointed_at, response }
    }
}

#[derive(Default)]
pub(in crate::gui) struct Button {
    label: String,
    icon: Option<&'static str>,
    /// Only the icon is drawn; the label is a tip.
    terse: bool,
    primary: bool,
    tile: Tile,
}

impl Button {
    pub(in crate::gui) fn new(label: String) -> Self {
        Self { label, ..Self::default() }
    }

    pub(in crate::gui) fn terse(label: String, icon: &'static str) -> Self {
        Self { terse: true, ..Self::new(label).icon(icon) }
    }

    pub(in crate::gui) fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The screen's main action: gold, and first in the keyboard's focus.
    pub(in crate::gui) fn primary(self, primary: bool) -> Self {
        Self { primary, tile: Tile { first: primary, fill: primary.then_some(theme::GOLD), ..self.tile }, ..self }
    }

    pub(in crate::gui) fn selected(self, selected: bool) -> Self {
        Self { tile: Tile { selected, ..self.tile }, ..self }
    }

    pub(in crate::gui) fn enabled(self, enabled: bool) -> Self {
        Self { tile: Tile { disabled: !enabled, ..self.tile }, ..self }
    }

    pub(in crate::gui) fn key(self, key: Action) -> Self {
        Self { tile: Tile { key: Some(key), ..self.tile }, ..self }
    }

    /// Returns whether it was pressed.
    pub(in crate::gui) fn show(self, page: &mut Page, rect: Rect) -> bool {
        let touch = self.tile.show(page, rect, &self.label);
        let color = match self {
            Self { tile: Tile { disabled: true, .. }, .. } => theme::FAINT,
            Self { primary: true, .. } => theme::NIGHT,
            _ => theme::TEXT,
        };
        let size = (rect.height() * 0.36).clamp(14.0, 22.0).round();
        let (style, inner) = (TextStyle::bold(size).color(color).centred(), rect.shrink2(vec2(8.0, 0.0)));
        match self.icon {
            Some(icon) if self.terse => {
                page.text(rect, icon, TextStyle::icon(size + 4.0).color(color));
                if touch.pointed_at {
                    let key = self.tile.key.map(|key| format!(" ({})", page.key_label(key))).unwrap_or_default();
                    page.tip(rect, &format!("{}{key}", self.label));
                }
            }
            Some(icon) => {
                let room = size + 12.0;
                let taken = page.text(inner.with_min_x(inner.left() + room), &self.label, style);
                page.text(
                    area(taken.left() - room, rect.top(), room - 6.0, rect.height()),
                    icon,
                    TextStyle::icon(size + 4.0).color(color),
                );
            }
            None => {
                page.text(inner, &self.label, style);
            }
        }
        touch.pressed
    }
}

impl Page<'_> {
    /// A key's name on a key-shaped badge.
    pub(in crate::gui) fn key_cap(&self, rect: Rect, action: Action) {
        self.fill(rect, 6.0, theme::NIGHT);
        self.text(rect.shrink(2.0), &self.key_label(action), TextStyle::heavy(14.0).color(theme::GOLD).centred());
    }

    fn tip(&self, below: Rect, text: &str) {
        let style = TextStyle::bold(13.0).centred();
        let width = self.measure(text, style, 1000.0).x + 18.0;
        let rect = area((below.center().x - width / 2.0).clamp(4.0, 1276.0 - width), below.top() - 32.0, width, 26.0);
        self.fill(rect, 7.0, theme::LINE);
        self.text(rect, text, style);
    }
}
