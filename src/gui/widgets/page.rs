//! The surface that a screen draws on.

use std::cell::{Cell, RefCell};

use bevy_egui::egui::{self, Color32, Pos2, Rect, Shape, Ui, Vec2, pos2, vec2};

use super::{
    memory::{Feedback, WidgetMemory},
    shapes::{block, ring},
    theme,
};
use crate::{
    gui::{
        art::Picture,
        keys::{Action, Pressed},
        pads::Pads,
        profile::Profile,
    },
    lang::Lang,
    rules::Side,
};

pub(super) const PAGE: Vec2 = vec2(1280.0, 720.0);
const BREATH_SECONDS: f64 = 1.6;

pub(crate) struct Page<'a> {
    pub(super) ui: Ui,
    /// The page's or the dialog's own id, from which its widgets' ids come.
    pub(super) scope: egui::Id,
    /// How far down the window a card stretches, to match its neighbours.
    pub(super) floor: Option<f32>,
    /// The one that is being filled.
    pub(super) scroll_area: Option<egui::Id>,
    /// Whether the surface is light, so that text is written in ink.
    pub(super) on_paper: bool,
    pub(super) is_dialog: bool,
    pub(super) speech: Speech,
    /// False under a dialog.
    pub(super) live: bool,
    pub(super) memory: &'a mut WidgetMemory,
    pub(super) pressed: &'a mut Pressed,
    pub(crate) pads: &'a mut Pads,
    pub(crate) lang: Lang,
    /// Set while a secret choice is being made, which no sound may give away.
    pub(crate) silent: bool,
    /// Set just after buttons have appeared under the pointer, so that a double click can't land on one.
    pub(crate) ignores_clicks: bool,
    /// Set where a stray Enter must do nothing: no widget takes the focus until an arrow is pressed.
    pub(crate) withholds_focus: bool,
    pub(crate) profile: &'a mut Profile,
}

/// What a page has told a screen reader so far.
#[derive(Default)]
pub(super) struct Speech {
    /// The words of the widget that is being drawn.
    pub(super) widget: RefCell<Option<Vec<String>>>,
    pub(super) labels: Cell<u32>,
}

pub(crate) const fn area(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { min: pos2(x, y), max: pos2(x + width, y + height) }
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

    pub(crate) fn window(&self) -> Rect {
        self.context().viewport_rect()
    }

    /// `rect` for side a, and its mirror image for side b.
    pub(crate) fn mirrored(&self, rect: Rect, side: Side) -> Rect {
        let width = self.window().width();
        [rect, Rect::from_x_y_ranges(width - rect.right()..=width - rect.left(), rect.y_range())][side]
    }

    /// How many of the page's units one of the stage's takes.
    pub(crate) fn stage_scale(&self) -> f32 {
        (self.window().size() / PAGE).min_elem()
    }

    /// Where a place on the stage is, since the stage fills the window at any interface scale.
    pub(crate) fn on_stage(&self, x: f32, y: f32) -> Pos2 {
        self.window().center_bottom() + vec2(x - PAGE.x / 2.0, y - PAGE.y) * self.stage_scale()
    }

    pub(crate) fn paint(&self, shape: Shape) {
        self.ui.painter().add(shape);
    }

    pub(crate) fn fill(&self, rect: Rect, radius: f32, color: Color32) {
        self.paint(if radius > 0.0 { Shape::rect_filled(rect, radius, color) } else { block(rect, color) });
    }

    pub(crate) fn outline(&self, rect: Rect, radius: f32, width: f32, color: Color32) {
        self.paint(ring(self.context(), rect, radius, width, color));
    }

    /// Has `contents` written in the colours that suit a surface of `fill`.
    pub(crate) fn on<T>(&mut self, fill: Color32, contents: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.on_paper, theme::is_light(fill));
        let result = contents(self);
        self.on_paper = outer;
        result
    }

    /// In seconds, from some time before the window opened.
    pub(crate) fn time(&self) -> f64 {
        self.context().input(|input| input.time)
    }

    /// A wave from -1 to 1 for things that idle. It is 0 when they should keep still.
    pub(crate) fn breath(&self, phase: f32) -> f32 {
        let (time, is_focused) = self.context().input(|input| (input.time, input.focused));
        if !is_focused || !self.live || self.silent || self.is_dialog || self.profile.settings.reduced_motion {
            return 0.0;
        }
        self.context().request_repaint();
        (((time / BREATH_SECONDS).fract() as f32 + phase) * std::f32::consts::TAU).sin()
    }

    /// Draws `picture` as side a sees it, or turned round for side b.
    pub(crate) fn picture(&mut self, rect: Rect, picture: Picture, side: Side, tint: Color32) {
        if !self.ui.is_rect_visible(rect) {
            return;
        }
        let pixels = rect.width().round() * self.context().pixels_per_point();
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
        let backdrop = self.ui.interact(self.window(), self.scope.with("backdrop"), egui::Sense::CLICK);
        self.context().accesskit_node_builder(backdrop.id, |node| node.set_hidden());
        backdrop.clicked()
    }

    /// Whether this frame's press, if any, was made with the pointer.
    pub(crate) fn is_clicking(&self) -> bool {
        self.context().input(|input| input.pointer.any_click())
    }

    pub(crate) fn feed_back(&mut self, feedback: Feedback) {
        if !self.silent {
            self.memory.feedback.push(feedback);
        }
    }
}
