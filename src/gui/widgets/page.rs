//! The surface that a screen draws on.

use bevy_egui::egui::{self, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::{
    memory::{Feedback, WidgetMemory},
    theme,
};
use crate::{
    gui::{
        art::Picture,
        keys::{Action, Pressed},
        profile::Profile,
    },
    lang::Lang,
    rules::Side,
};

pub(super) const PAGE: Vec2 = vec2(1280.0, 720.0);
/// The height of the strip below the arena.
const FOOTER: f32 = 174.0;

pub(crate) struct Page<'a> {
    pub(super) ui: Ui,
    /// The page's or the dialog's own id, from which its widgets' ids come.
    pub(super) scope: egui::Id,
    /// How far down the window a card stretches, to match its neighbours.
    pub(super) floor: Option<f32>,
    /// The one that is being filled.
    pub(super) scroll_area: Option<egui::Id>,
    /// Where the page's top left corner is in the window.
    pub(super) origin: Vec2,
    /// False under a dialog.
    pub(super) live: bool,
    pub(super) memory: &'a mut WidgetMemory,
    pub(super) pressed: &'a mut Pressed,
    pub(crate) lang: Lang,
    /// Set while a secret choice is being made, which no sound may give away.
    pub(crate) silent: bool,
    /// Set just after buttons have appeared under the pointer, so that a double click can't land on one.
    pub(crate) ignores_clicks: bool,
    pub(crate) profile: &'a mut Profile,
}

/// What the page keeps to in a window that is taller than it.
#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    Top,
    Middle,
    /// The strip below the arena.
    Footer,
}

pub(crate) const fn area(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { min: pos2(x, y), max: pos2(x + width, y + height) }
}

/// `rect` for side a, and its mirror image for side b.
pub(crate) fn mirrored(rect: Rect, side: Side) -> Rect {
    [rect, Rect::from_x_y_ranges(PAGE.x - rect.right()..=PAGE.x - rect.left(), rect.y_range())][side]
}

/// `rect` cut into a grid, row by row.
pub(crate) fn cells(rect: Rect, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let step = (rect.size() + Vec2::splat(gap)) / vec2(columns as f32, rows as f32);
    let corner = move |index: usize| rect.min + step * vec2((index % columns) as f32, (index / columns) as f32);
    (0..columns * rows).map(move |index| Rect::from_min_size(corner(index), step - Vec2::splat(gap)))
}

impl Page<'_> {
    /// A message with no arguments.
    pub(crate) fn say(&self, key: &str) -> String {
        self.lang.format(key, None)
    }

    pub(crate) fn context(&self) -> &egui::Context {
        self.ui.ctx()
    }

    pub(crate) fn anchor(&mut self, anchor: Anchor) {
        let window = self.context().viewport_rect().size();
        let spare = window - PAGE;
        let top = match anchor {
            Anchor::Top => 0.0,
            Anchor::Middle => spare.y / 2.0,
            Anchor::Footer => spare.y - FOOTER * ((window / PAGE).min_elem() - 1.0) / 2.0,
        };
        self.origin = vec2(spare.x / 2.0, top);
    }

    /// The whole window, which may reach beyond the page.
    pub(crate) fn window(&self) -> Rect {
        self.context().viewport_rect().translate(-self.origin)
    }

    /// Where a place on the stage is, since the stage fills the window at any interface scale.
    pub(crate) fn on_stage(&self, x: f32, y: f32) -> Pos2 {
        let window = self.window();
        window.center_bottom() + vec2(x - PAGE.x / 2.0, y - PAGE.y) * (window.size() / PAGE).min_elem()
    }

    pub(crate) fn paint(&self, mut shape: Shape) {
        shape.translate(self.origin);
        self.ui.painter().add(shape);
    }

    pub(crate) fn fill(&self, rect: Rect, radius: f32, color: Color32) {
        self.paint(Shape::rect_filled(rect, radius, color));
    }

    pub(crate) fn outline(&self, rect: Rect, radius: f32, width: f32, color: Color32) {
        self.paint(Shape::rect_stroke(rect, radius, Stroke::new(width, color), StrokeKind::Inside));
    }

    pub(crate) fn panel(&self, rect: Rect) {
        self.fill(rect, 14.0, theme::PANEL);
        self.outline(rect, 14.0, 1.0, theme::RAISED);
    }

    /// Draws `picture` as side a sees it, or turned round for side b.
    pub(crate) fn picture(&mut self, rect: Rect, picture: Picture, side: Side, tint: Color32) {
        if !self.ui.is_rect_visible(rect.translate(self.origin)) {
            return;
        }
        let pixels = rect.width() * self.context().pixels_per_point();
        let texture = self.memory.thumbnails.get(self.ui.ctx(), picture, pixels);
        let [left, right] = side.pair(0.0, 1.0);
        self.paint(Shape::image(texture, rect, Rect { min: pos2(left, 0.0), max: pos2(right, 1.0) }, tint));
    }

    /// Whether the key for `action` was pressed and is this page's to use.
    pub(crate) fn pressed(&mut self, action: Action) -> bool {
        self.live && self.pressed_anywhere(action)
    }

    /// The same, even under a dialog.
    pub(crate) fn pressed_anywhere(&mut self, action: Action) -> bool {
        (action == Action::Back || !self.context().text_edit_focused()) && self.pressed.take(action)
    }

    pub(crate) fn key_label(&self, action: Action) -> String {
        action.key_label(&self.profile.settings, self.lang)
    }

    /// Whether there was a click on nothing in particular.
    pub(crate) fn backdrop_clicked(&self) -> bool {
        self.ui.interact(self.context().viewport_rect(), self.scope.with("backdrop"), egui::Sense::CLICK).clicked()
    }

    pub(crate) fn pointer(&self) -> Option<Pos2> {
        self.context().pointer_latest_pos().map(|pointer| pointer - self.origin)
    }

    pub(super) fn feed_back(&mut self, feedback: Feedback) {
        if !self.silent {
            self.memory.feedback.push(feedback);
        }
    }
}
