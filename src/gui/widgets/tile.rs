//! A card to press: by pointer, key, pad or screen reader.

use bevy_egui::egui::{
    Color32, CursorIcon, LayerId, Order, PointerButton, Rect, Response, Sense, Shape, WidgetInfo, WidgetType,
    emath::TSTransform, layers::ShapeIdx, vec2,
};

use super::{
    decor::{self, CORNER},
    focus::Keeps,
    layout::CARD_PADDING,
    memory::Feedback,
    page::Page,
    shapes::{inside, ring},
    theme,
};
use crate::gui::keys::Action;

const LIFT: f32 = 3.0;
const LONG_TOUCH_SECONDS: f64 = 0.5;
/// The least that can be hit with a finger.
pub(super) const TARGET: f32 = 44.0;

#[derive(Clone, Copy, Default)]
pub(crate) struct Tile {
    pub(crate) selected: bool,
    pub(crate) disabled: bool,
    /// Takes the keyboard's focus when nothing has it.
    pub(crate) first: bool,
    pub(crate) draggable: bool,
    /// It is there only to be inspected.
    pub(crate) only_informs: bool,
    /// It has no card behind it.
    pub(crate) bare: bool,
    pub(crate) key: Option<Action>,
    pub(crate) fill: Option<Color32>,
}

pub(crate) struct Touch {
    pub(crate) pressed: bool,
    /// Under the pointer, or in the keyboard's focus.
    pub(crate) pointed_at: bool,
    /// By a finger, for long enough to inspect it.
    pub(super) is_held: bool,
    pub(super) only_informs: bool,
    pub(crate) response: Response,
}

impl Tile {
    /// Round `contents`, which must hold nothing else to press. A screen reader says `label`, and then their words.
    pub(crate) fn show<'a>(
        self,
        page: &mut Page<'a>,
        name: &str,
        label: &str,
        contents: impl FnOnce(&mut Page<'a>),
    ) -> Touch {
        self.around(page, name, label, |page| {
            let padded = |page: &mut Page<'a>| {
                page.ui.set_min_height(TARGET - 2.0 * CARD_PADDING.y);
                contents(page);
            };
            page.padded(CARD_PADDING, padded).1
        })
    }

    /// At a fixed place, on which `contents` paints.
    pub(crate) fn show_at<'a>(
        self,
        page: &mut Page<'a>,
        name: &str,
        rect: Rect,
        label: &str,
        contents: impl FnOnce(&mut Page<'a>),
    ) -> Touch {
        self.around(page, name, label, |page| {
            contents(page);
            rect
        })
    }

    fn around<'a>(
        self,
        page: &mut Page<'a>,
        name: &str,
        label: &str,
        draw: impl FnOnce(&mut Page<'a>) -> Rect,
    ) -> Touch {
        let background = page.ui.painter().add(Shape::Noop);
        let mut rect = Rect::ZERO;
        let surface = if self.bare { theme::NIGHT } else { self.surface() };
        let mut words = page.gather_words(|page| rect = page.on(surface, draw));
        let touch = self.sense(page, name, rect, label);
        words.retain(|word| word != label);
        page.describe(touch.response.id, || words.join(" "));
        page.ui.painter().set(background, self.shape(page, rect, &touch));
        self.lift(page, background, &touch);
        touch
    }

    fn sense(self, page: &mut Page, name: &str, rect: Rect, label: &str) -> Touch {
        let sense = match self {
            Self { disabled: true, .. } => Sense::hover(),
            Self { draggable: true, .. } => Sense::click_and_drag(),
            _ => Sense::click(),
        };
        let response = page.ui.interact(rect, page.id(name), sense);
        response.widget_info(|| match self.selected {
            true => WidgetInfo::selected(WidgetType::Button, !self.disabled, true, label),
            false => WidgetInfo::labeled(WidgetType::Button, !self.disabled, label),
        });
        page.register(name, rect, !self.disabled, Keeps::Nothing);

        let usable = page.live && !self.disabled;
        let is_held = is_held(page, &response);
        let is_spoilt = response.clicked_by(PointerButton::Primary) && (page.ignores_clicks || is_held);
        let pressed = usable && ((response.clicked() && !is_spoilt) || self.key.is_some_and(|key| page.pressed(key)));
        if usable && self.first {
            page.focus_first(name);
        }
        let by_keyboard = page.memory.focus.by_keyboard;
        let pointed_at = usable && if by_keyboard { page.shows_focus(response.id) } else { response.hovered() };
        if pointed_at && page.memory.pointed_at.replace(response.id) != Some(response.id) {
            page.memory.popover.asked = None;
            page.feed_back(Feedback::Pointed);
        }
        if pressed || response.drag_stopped() {
            page.feed_back(if self.key == Some(Action::Back) { Feedback::WentBack } else { Feedback::Pressed });
        }
        if usable && response.hovered() {
            page.context().set_cursor_icon(match self {
                Self { draggable: true, .. } => CursorIcon::Grab,
                Self { only_informs: true, .. } => CursorIcon::Help,
                _ => CursorIcon::PointingHand,
            });
        }
        Touch { pressed, pointed_at, is_held, only_informs: self.only_informs, response }
    }

    fn surface(self) -> Color32 {
        match self {
            Self { disabled: true, .. } => theme::WORN,
            Self { fill: Some(fill), .. } => fill,
            Self { selected: true, .. } => theme::PAPER,
            _ => theme::CARDBOARD,
        }
    }

    fn shape(self, page: &Page, rect: Rect, touch: &Touch) -> Shape {
        let context = page.context();
        let fill = self.surface().lerp_to_gamma(Color32::WHITE, if touch.pointed_at { 0.15 } else { 0.0 });
        let mut shapes = match self {
            Self { bare: true, .. } => Vec::new(),
            Self { disabled: true, .. } => vec![inside(rect, fill), ring(context, rect, CORNER, 3.0, fill)],
            _ => vec![decor::card(context, rect, fill)],
        };
        // Two tones, so that a ring shows on any surface.
        let rings = |gap: f32, color| {
            [
                ring(context, rect.expand(gap + 1.5), CORNER + gap, 1.5, theme::INK),
                ring(context, rect.expand(gap), CORNER + gap, gap, color),
            ]
        };
        if self.selected {
            shapes.push(ring(context, rect, CORNER, 4.5, theme::INK));
            shapes.extend(rings(3.0, theme::GOLD));
        }
        if page.shows_focus(touch.response.id) {
            shapes.extend(rings(4.0, Color32::WHITE));
        }
        Shape::Vec(shapes)
    }

    /// Moves all that has been painted since `start`: up when it is pointed at, or with the pointer when dragged.
    fn lift(self, page: &Page, start: ShapeIdx, touch: &Touch) {
        let Touch { response, .. } = touch;
        let dragged_to = response.interact_pointer_pos().filter(|_| self.draggable && response.dragged());
        let offset = match dragged_to {
            Some(pointer) => pointer - response.rect.center(),
            None if touch.pointed_at && !self.only_informs => vec2(0.0, -LIFT),
            None => return,
        };
        let end = page.ui.painter().add(Shape::Noop);
        page.context().graphics_mut(|graphics| {
            let painted = graphics.entry(page.ui.layer_id());
            painted.transform_range(start, end, TSTransform::from_translation(offset));
            if dragged_to.is_some() {
                // Over the cards that are painted after it.
                let shapes: Vec<_> = painted.all_entries().skip(start.0).map(|entry| entry.shape.clone()).collect();
                (start.0..end.0).for_each(|index| painted.reset_shape(ShapeIdx(index)));
                graphics.entry(LayerId::new(Order::Tooltip, response.id)).extend(Rect::EVERYTHING, shapes);
            }
        });
    }
}

/// It stays true for the frame in which the finger lifts, so that a long touch presses nothing.
fn is_held(page: &mut Page, response: &Response) -> bool {
    let touched_for = page.context().input(|input| {
        input.pointer.press_start_time().filter(|_| input.any_touches()).map(|start| input.time - start)
    });
    match touched_for.filter(|_| response.is_pointer_button_down_on() && !response.dragged()) {
        Some(seconds) if seconds >= LONG_TOUCH_SECONDS => {
            page.memory.held = Some(response.id);
            true
        }
        Some(_) => {
            page.context().request_repaint();
            false
        }
        None => page.memory.held.take_if(|held| *held == response.id).is_some(),
    }
}
