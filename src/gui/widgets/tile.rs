//! A card to press, by mouse or by keyboard.

use bevy_egui::egui::{
    Color32, CursorIcon, PointerButton, Rect, Response, Sense, Shape, Stroke, StrokeKind, WidgetInfo, WidgetType,
};

use super::{focus::Keeps, layout::CARD_PADDING, memory::Feedback, page::Page, theme};
use crate::gui::keys::Action;

#[derive(Clone, Copy, Default)]
pub(crate) struct Tile {
    pub(crate) selected: bool,
    pub(crate) disabled: bool,
    /// Takes the keyboard's focus when nothing has it.
    pub(crate) first: bool,
    pub(crate) draggable: bool,
    pub(crate) key: Option<Action>,
    pub(crate) fill: Option<Color32>,
}

pub(crate) struct Touch {
    pub(crate) pressed: bool,
    /// Under the pointer, or in the keyboard's focus.
    pub(crate) pointed_at: bool,
    pub(crate) response: Response,
}

impl Tile {
    /// Round `contents`, which must hold nothing else to press. `label` is what a screen reader says.
    pub(crate) fn show<'a>(
        self,
        page: &mut Page<'a>,
        name: &str,
        label: &str,
        contents: impl FnOnce(&mut Page<'a>),
    ) -> Touch {
        let background = page.ui.painter().add(Shape::Noop);
        let ((), rect) = page.padded(CARD_PADDING, contents);
        let touch = self.sense(page, name, rect, label);
        page.ui.painter().set(background, self.shape(page, rect, &touch));
        touch
    }

    /// At a fixed place, on which its owner then paints.
    pub(crate) fn show_at(self, page: &mut Page, name: &str, rect: Rect, label: &str) -> Touch {
        let rect = rect.translate(page.origin);
        let touch = self.sense(page, name, rect, label);
        page.ui.painter().add(self.shape(page, rect, &touch));
        touch
    }

    fn sense(self, page: &mut Page, name: &str, rect: Rect, label: &str) -> Touch {
        let sense = match self {
            Self { disabled: true, .. } => Sense::hover(),
            Self { draggable: true, .. } => Sense::click_and_drag(),
            _ => Sense::click(),
        };
        let response = page.ui.interact(rect, page.id(name), sense);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, !self.disabled, self.selected, label));
        page.register(name, rect, !self.disabled, Keeps::Nothing);

        let usable = page.live && !self.disabled;
        let clicked = response.clicked() && !(page.ignores_clicks && response.clicked_by(PointerButton::Primary));
        let pressed = usable && (clicked || self.key.is_some_and(|key| page.pressed(key)));
        if usable && self.first {
            page.focus_first(name);
        }
        let by_keyboard = page.memory.focus.by_keyboard;
        let pointed_at = usable && if by_keyboard { page.shows_focus(response.id) } else { response.hovered() };
        if pointed_at && page.memory.pointed_at.replace(response.id) != Some(response.id) {
            page.feed_back(Feedback::Pointed);
        }
        if pressed {
            page.feed_back(if self.key == Some(Action::Back) { Feedback::WentBack } else { Feedback::Pressed });
        }
        if usable && response.hovered() {
            page.context().set_cursor_icon(if self.draggable { CursorIcon::Grab } else { CursorIcon::PointingHand });
        }
        Touch { pressed, pointed_at, response }
    }

    fn shape(self, page: &Page, rect: Rect, touch: &Touch) -> Shape {
        let fill = self.fill.unwrap_or(if self.selected { theme::RAISED } else { theme::CARD });
        let fill = match (self.disabled, touch.pointed_at) {
            (true, _) => theme::CARD.lerp_to_gamma(theme::PANEL, 0.55),
            (_, true) => fill.lerp_to_gamma(Color32::WHITE, 0.12),
            _ => fill,
        };
        let ring =
            |rect, radius: f32, color| Shape::rect_stroke(rect, radius, Stroke::new(2.5, color), StrokeKind::Inside);
        let mut shapes = vec![Shape::rect_filled(rect, 10.0, fill)];
        shapes.extend(self.selected.then(|| ring(rect, 10.0, theme::GOLD)));
        shapes.extend(page.shows_focus(touch.response.id).then(|| ring(rect.expand(4.0), 13.0, theme::TEXT)));
        Shape::Vec(shapes)
    }
}
