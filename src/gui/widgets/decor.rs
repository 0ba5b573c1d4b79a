//! What the screens are made of: cardboard, chalkboards, gingham and planks.

use bevy_egui::egui::{Color32, Rect, Shape, Stroke, StrokeKind, vec2};

use super::{
    page::{Page, area, cells},
    theme,
};

pub(super) const CORNER: f32 = 9.0;
const CHECK: f32 = 36.0;
const FOLD: f32 = 22.0;
const PLANK: f32 = 52.0;
const SHADOW: Color32 = Color32::from_black_alpha(80);

pub(super) fn ring(rect: Rect, radius: f32, width: f32, color: Color32) -> Shape {
    Shape::rect_stroke(rect, radius, Stroke::new(width, color), StrokeKind::Inside)
}

/// With a bold outline, and a shadow under its lower edge.
pub(super) fn card(rect: Rect, fill: Color32) -> Shape {
    let shadow = rect.with_min_y(rect.bottom() - 2.0 * CORNER).translate(vec2(0.0, 3.0));
    Shape::Vec(vec![
        Shape::rect_filled(shadow, CORNER, SHADOW),
        Shape::rect_filled(rect, CORNER, fill),
        ring(rect, CORNER, 2.5, theme::INK),
    ])
}

pub(super) fn chalkboard(rect: Rect, frame: Color32) -> Shape {
    Shape::Vec(vec![
        Shape::rect_filled(rect, CORNER, theme::BOARD),
        ring(rect, CORNER, 7.0, frame),
        ring(rect, CORNER, 2.0, theme::INK),
    ])
}

/// A tablecloth from `top` to the bottom of `window`.
pub(super) fn gingham(window: Rect, top: f32) -> Shape {
    let [ground, stripe, crossing] = theme::GINGHAM;
    let cloth = window.with_min_y(top);
    let starts = |from: f32, to: f32| {
        (0_u16..).map(move |count| from + f32::from(count) * 2.0 * CHECK).take_while(move |&start| start < to)
    };
    let patch = |x, y, width, height, color| Shape::rect_filled(area(x, y, width, height), 0.0, color);
    let mut shapes = vec![Shape::rect_filled(cloth, 0.0, ground)];
    shapes.extend(starts(cloth.left(), cloth.right()).map(|x| patch(x, top, CHECK, cloth.height(), stripe)));
    for y in starts(top, cloth.bottom()) {
        shapes.push(patch(cloth.left(), y, cloth.width(), CHECK, stripe));
        shapes.extend(starts(cloth.left(), cloth.right()).map(|x| patch(x, y, CHECK, CHECK, crossing)));
    }
    shapes.push(Shape::hline(cloth.x_range(), top, Stroke::new(3.0, theme::INK)));
    Shape::Vec(shapes)
}

impl Page<'_> {
    pub(crate) fn paint_card(&self, rect: Rect, fill: Color32) {
        self.paint(card(rect, fill));
    }

    /// Lays a cloth under `contents`, from `inset` below their top to the bottom of the window.
    pub(crate) fn on_cloth<T>(&mut self, inset: f32, contents: impl FnOnce(&mut Self) -> T) -> T {
        let mut painter = self.ui.painter().clone();
        painter.set_clip_rect(self.window().with_min_y(self.ui.clip_rect().top()));
        painter.add(gingham(self.window(), self.room().top() + inset));
        self.on(theme::PAPER, contents)
    }

    /// The table's edge at `top`, and the gaps between its planks. The wood itself is the stage's bare background.
    pub(crate) fn planks(&self, top: f32) {
        let window = self.window();
        self.paint(Shape::hline(window.x_range(), top, Stroke::new(4.0, theme::INK)));
        let gaps = (1_u16..).map(|count| top + f32::from(count) * PLANK).take_while(|&y| y < window.bottom());
        gaps.for_each(|y| self.paint(Shape::hline(window.x_range(), y, Stroke::new(2.0, SHADOW))));
    }

    /// The stage's curtain, drawn across the whole window.
    pub(crate) fn curtain(&self) {
        let window = self.window();
        for (count, fold) in cells(window, (window.width() / FOLD) as usize, 1, 0.0).enumerate() {
            self.fill(fold.expand(0.5), 0.0, theme::VELVET[count % theme::VELVET.len()]);
        }
    }

    pub(crate) fn shelf(&self, rect: Rect) {
        self.fill(rect, 2.0, theme::PINE);
        self.outline(rect, 2.0, 2.0, theme::INK);
    }
}
