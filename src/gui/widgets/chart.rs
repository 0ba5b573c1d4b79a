//! A line over the course of a battle.

use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, pos2};

use super::{page::Page, theme};

impl Page<'_> {
    /// A line through `values` from 0 to 1, with room for `steps` after the first. Returns
    /// where a step and a value lie on it.
    pub(crate) fn chart(&self, rect: Rect, steps: usize, values: &[f32]) -> impl Fn(usize, f32) -> Pos2 + use<> {
        let plot = rect.shrink(12.0);
        let place = move |step: usize, value: f32| {
            pos2(plot.left() + plot.width() * step as f32 / steps.max(1) as f32, plot.bottom() - plot.height() * value)
        };
        for level in [0.0, 0.5, 1.0] {
            self.paint(Shape::hline(plot.x_range(), place(0, level).y, Stroke::new(1.0, theme::TRACK)));
        }
        // Separate segments, because one path grows long spikes at sharp corners.
        for (step, pair) in values.windows(2).enumerate() {
            let ends = [place(step, pair[0]), place(step + 1, pair[1])];
            self.paint(Shape::line_segment(ends, Stroke::new(3.0, theme::GOLD)));
        }
        place
    }
}
