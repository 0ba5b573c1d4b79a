//! Bars.

use bevy_egui::egui::{Color32, Id, Rect};

use super::{page::Page, theme};
use crate::rules::Side;

/// However little HP is left, this much of its bar shows.
const SLIVER: f32 = 4.0;

/// The part of `rect` that `share` fills, from `side`'s edge.
fn filled(rect: Rect, share: f32, side: Side) -> Option<Rect> {
    let width = (rect.width() * share.min(1.0)).max(SLIVER);
    (share > 0.0).then(|| [rect.with_max_x(rect.left() + width), rect.with_min_x(rect.right() - width)][side])
}

fn health_color(share: f32) -> Color32 {
    match share {
        ..=0.2 => theme::RED,
        ..=0.5 => theme::GOLD,
        _ => theme::GREEN,
    }
}

impl Page<'_> {
    pub(crate) fn bar(&self, rect: Rect, share: f32, color: Color32) {
        self.layered_bar(rect, Side::A, [(share, color)]);
    }

    /// A scrapper's HP, in the colour of its health.
    pub(crate) fn hp_bar(&self, rect: Rect, hp: u16, max_hp: u16) {
        let share = f32::from(hp) / f32::from(max_hp);
        self.bar(rect, share, health_color(share));
    }

    /// A bar whose white trail drains in `seconds`. `id` names what it measures; no colour means health's.
    pub(crate) fn draining_bar(
        &self,
        rect: Rect,
        id: Id,
        share: f32,
        side: Side,
        color: Option<Color32>,
        seconds: f32,
    ) {
        let ease = |layer, seconds: f32| {
            self.context().animate_value_with_time(id.with(layer), share, seconds.max(f32::EPSILON))
        };
        let color = color.unwrap_or(health_color(share));
        self.layered_bar(rect, side, [(ease(0, seconds), theme::TEXT), (ease(1, seconds / 9.0), color)]);
    }

    fn layered_bar<const N: usize>(&self, rect: Rect, side: Side, layers: [(f32, Color32); N]) {
        // Each layer is painted only where those above it end.
        let mut rest = rect;
        for (share, color) in layers.into_iter().rev().chain([(1.0, theme::TRACK)]) {
            let part = filled(rect, share, side).map(|part| part.intersect(rest)).filter(Rect::is_positive);
            if let Some(part) = part {
                self.fill(part, 0.0, color);
                rest = [rest.with_min_x(part.right()), rest.with_max_x(part.left())][side];
            }
        }
        self.outline(rect.expand(2.0), 5.0, 2.5, theme::INK);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::widgets::area;

    #[test]
    fn only_a_fainted_scrapper_shows_an_empty_bar() {
        let width = |hp: f32| filled(area(0.0, 0.0, 130.0, 10.0), hp / 30_000.0, Side::B).map(|part| part.width());
        assert_eq!([0.0, 1.0, 30_000.0].map(width), [None, Some(SLIVER), Some(130.0)]);
    }
}
