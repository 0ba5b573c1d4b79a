//! Lines over the course of a battle.

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, pos2};

use super::{page::Page, theme};

/// Values from 0 to 1, evenly spaced. Dashes tell a second line from the first without its colour.
pub(crate) struct ChartLine<'a> {
    pub(crate) values: &'a [f32],
    pub(crate) color: Color32,
    pub(crate) dashed: bool,
}

impl Page<'_> {
    /// A chart with room for `steps` values after the first. Returns where a step and a value lie on it.
    pub(crate) fn chart(&self, rect: Rect, steps: usize, lines: &[ChartLine]) -> impl Fn(usize, f32) -> Pos2 + use<> {
        let plot = rect.shrink(12.0);
        let place = move |step: usize, value: f32| {
            pos2(plot.left() + plot.width() * step as f32 / steps.max(1) as f32, plot.bottom() - plot.height() * value)
        };
        self.fill(rect, 10.0, theme::CARD);
        for level in [0.0, 0.5, 1.0] {
            self.paint(Shape::hline(plot.x_range(), place(0, level).y, Stroke::new(1.0, theme::LINE)));
        }
        for ChartLine { values, color, dashed } in lines {
            let points: Vec<_> = values.iter().enumerate().map(|(step, &value)| place(step, value)).collect();
            let stroke = Stroke::new(2.5, *color);
            // Separate segments, because one path grows long spikes at sharp corners.
            let solid = || points.windows(2).map(|pair| Shape::line_segment([pair[0], pair[1]], stroke)).collect();
            self.paint(Shape::Vec(if *dashed { Shape::dashed_line(&points, stroke, 7.0, 4.0) } else { solid() }));
        }
        place
    }
}
