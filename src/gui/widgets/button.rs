//! A tile with a label and an icon.

use bevy_egui::egui::{Id, LayerId, Order, Rect, vec2};

use super::{
    decor,
    page::{Page, area},
    text::TextStyle,
    theme,
    tile::{TARGET, Tile},
};
use crate::gui::keys::Action;

const PADDING: f32 = 16.0;
/// The least that is left beside a label before it wraps.
const TIGHT_PADDING: f32 = 8.0;

pub(crate) struct Button {
    name: String,
    label: String,
    icon: Option<&'static str>,
    /// Only the icon is drawn; the label is a tip.
    terse: bool,
    primary: bool,
    height: f32,
    tile: Tile,
}

impl Button {
    pub(crate) fn new(label: String) -> Self {
        let tile = Tile::default();
        Self { name: label.clone(), label, icon: None, terse: false, primary: false, height: TARGET, tile }
    }

    /// No two widgets of a screen or a dialog may have the same name.
    pub(crate) fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub(crate) fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn only_icon(self, icon: &'static str) -> Self {
        Self { terse: true, ..self.icon(icon) }
    }

    /// The screen's main action: gold, and first in the keyboard's focus.
    pub(crate) fn primary(self, primary: bool) -> Self {
        Self { primary, tile: Tile { first: primary, fill: primary.then_some(theme::GOLD), ..self.tile }, ..self }
    }

    pub(crate) fn selected(self, selected: bool) -> Self {
        Self { tile: Tile { selected, ..self.tile }, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { tile: Tile { disabled: !enabled, ..self.tile }, ..self }
    }

    pub(crate) fn key(self, key: Action) -> Self {
        Self { tile: Tile { key: Some(key), ..self.tile }, ..self }
    }

    /// At least this tall, with a label to match.
    pub(crate) fn height(self, height: f32) -> Self {
        Self { height: height.max(TARGET), ..self }
    }

    /// With its label on one line.
    pub(crate) fn width(&self, page: &Page) -> f32 {
        if self.terse {
            return self.height;
        }
        page.measure(&self.label, self.style(), f32::INFINITY).x.ceil() + self.icon_room() + 2.0 * PADDING
    }

    /// Takes the whole width, or its own in a wrapping line. Returns whether it was pressed.
    pub(crate) fn show(self, page: &mut Page) -> bool {
        let width = if page.is_wrapping() { self.width(page).min(page.width()) } else { page.width() };
        let room = width - self.icon_room() - 2.0 * TIGHT_PADDING;
        let label_height = if self.terse { 0.0 } else { page.measure(&self.label, self.style(), room).y };
        let rect = page.allot(vec2(width, self.height.max(label_height + 12.0)));
        self.paint(page, page.stretched(rect))
    }

    /// Only its icon, if it has one and isn't the main action.
    pub(super) fn shortened(self) -> Self {
        Self { terse: self.terse || (self.icon.is_some() && !self.primary), ..self }
    }

    fn paint(self, page: &mut Page, rect: Rect) -> bool {
        let touch = self.tile.show_at(page, &self.name, rect, &self.label, |page| self.face(page, rect));
        if self.terse && touch.pointed_at {
            let key = self.tile.key.map(|key| format!(" ({})", page.key_label(key))).unwrap_or_default();
            page.tip(rect, &format!("{}{key}", self.label));
        }
        touch.pressed
    }

    fn face(&self, page: &Page, rect: Rect) {
        let style = self.style();
        let icon_style = TextStyle::icon(style.size + 4.0).color(style.color);
        if let Some(icon) = self.icon.filter(|_| self.terse) {
            page.text(rect, icon, icon_style);
            return;
        }
        let inner = rect.shrink2(vec2(TIGHT_PADDING, 0.0));
        let taken = page.centred_paragraph(inner.with_min_x(inner.left() + self.icon_room()), &self.label, style);
        if let Some(icon) = self.icon {
            let place = area(taken.left() - self.icon_room(), rect.top(), self.icon_room() - 6.0, rect.height());
            page.text(place, icon, icon_style);
        }
    }

    fn style(&self) -> TextStyle {
        let color = if self.tile.disabled { theme::FAINT } else { theme::TEXT };
        TextStyle::heavy((self.height * 0.36).min(22.0).round()).color(color).centred()
    }

    fn icon_room(&self) -> f32 {
        self.icon.map_or(0.0, |_| self.style().size + 12.0)
    }
}

impl Page<'_> {
    /// A button that has the message `key` for its label, and the key for its name.
    pub(crate) fn button(&self, key: &str) -> Button {
        Button::new(self.say(key)).named(key)
    }

    /// A few words over everything else, just above `about`, or below it at the top of the window.
    fn tip(&self, about: Rect, text: &str) {
        let window = self.context().viewport_rect().shrink(4.0);
        let galley = self.galley(text, TextStyle::bold(16.0).color(theme::INK), 420.0);
        let size = galley.size() + vec2(20.0, 10.0);
        let above = about.top() - size.y - 6.0;
        let top = if above < window.top() { about.bottom() + 6.0 } else { above };
        let left = (about.center().x - size.x / 2.0).min(window.right() - size.x).max(window.left());
        let rect = area(left, top, size.x, size.y);
        let painter = self.context().layer_painter(LayerId::new(Order::Tooltip, Id::new("tip")));
        painter.add(decor::card(self.context(), rect, theme::PAPER));
        painter.galley(rect.min + vec2(10.0, 5.0), galley, theme::INK);
    }
}
