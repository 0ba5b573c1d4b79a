//! What the screens are made of: cardboard, chalkboards, gingham and planks.

use bevy_egui::egui::{Color32, Context, CornerRadius, Rect, Shape, vec2};

use super::{
    page::{Page, area, cells},
    shapes::{block, inside, ring},
    theme,
};

pub(super) const CORNER: f32 = 9.0;
const AWNING: f32 = 26.0;
const CHECK: f32 = 36.0;
const FOLD: f32 = 22.0;
const PLANK: f32 = 52.0;
const SHADOW: Color32 = Color32::from_black_alpha(80);

/// With a bold outline, and a shadow under its lower edge.
pub(super) fn card(context: &Context, rect: Rect, fill: Color32) -> Shape {
    let shadow = area(rect.left() + 6.0, rect.bottom() - 1.0, rect.width() - 12.0, 4.0);
    Shape::Vec(vec![block(shadow, SHADOW), inside(rect, fill), ring(context, rect, CORNER, 2.6, theme::INK)])
}

pub(super) fn chalkboard(context: &Context, rect: Rect, frame: Color32) -> Shape {
    Shape::Vec(vec![
        inside(rect, theme::BOARD),
        ring(context, rect.shrink(1.0), CORNER - 1.0, 6.0, frame),
        ring(context, rect, CORNER, 2.0, theme::INK),
    ])
}

fn across(window: Rect, y: f32, thickness: f32, color: Color32) -> Shape {
    block(area(window.left(), y - thickness / 2.0, window.width(), thickness), color)
}

/// A tablecloth from `top` to the bottom of `window`.
pub(super) fn gingham(window: Rect, top: f32) -> Shape {
    let starts = |from: f32, to: f32| {
        (0_u16..).map(move |count| from + f32::from(count) * CHECK).take_while(move |&start| start < to).enumerate()
    };
    let mut shapes = Vec::new();
    for (row, y) in starts(top, window.bottom()) {
        let check = |(column, x)| block(area(x, y, CHECK, CHECK), theme::GINGHAM[2 - row % 2 - column % 2]);
        shapes.extend(starts(window.left(), window.right()).map(check));
    }
    shapes.push(across(window, top, 3.0, theme::INK));
    Shape::Vec(shapes)
}

impl Page<'_> {
    pub(crate) fn paint_card(&self, rect: Rect, fill: Color32) {
        self.paint(card(self.context(), rect, fill));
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
        self.paint(across(window, top, 4.0, theme::INK));
        let gaps = (1_u16..).map(|count| top + f32::from(count) * PLANK).take_while(|&y| y < window.bottom());
        gaps.for_each(|y| self.paint(across(window, y, 2.0, SHADOW)));
    }

    /// The stage's curtain, drawn across `rect`.
    pub(crate) fn curtain(&self, rect: Rect) {
        for (count, fold) in cells(rect, (rect.width() / FOLD).ceil() as usize, 1, 0.0).enumerate() {
            self.fill(fold, 0.0, theme::VELVET[count % theme::VELVET.len()]);
        }
    }

    /// A stall round `contents`: a striped awning above, and a dark cloth behind.
    pub(crate) fn under_awning(&mut self, contents: impl FnOnce(&mut Self)) {
        let background = self.ui.painter().add(Shape::Noop);
        let (_, rect) = self.padded(vec2(8.0, 0.0), |page| {
            page.space(AWNING);
            contents(page);
        });
        let rect = rect.with_max_y(rect.bottom() + 4.0);
        self.space(4.0);
        let awning = rect.with_max_y(rect.top() + AWNING - 4.0);
        let mut shapes = vec![inside(rect, theme::VELVET[0])];
        for (count, stripe) in cells(awning.shrink(2.0), (awning.width() / CHECK) as usize, 1, 0.0).enumerate() {
            let corners = CornerRadius { sw: 12, se: 12, ..CornerRadius::ZERO };
            shapes.push(Shape::rect_filled(stripe, corners, [theme::RED, theme::PAPER][count % 2]));
        }
        shapes.push(ring(self.context(), rect, CORNER, 2.6, theme::INK));
        self.ui.painter().set(background, Shape::Vec(shapes));
    }

    pub(crate) fn shelf(&self, rect: Rect) {
        self.fill(rect, 2.0, theme::PINE);
        self.outline(rect, 2.0, 2.0, theme::INK);
    }
}
