//! Text at a fixed place: it shrinks to fit, as far as it stays readable, and is cut short only as a last resort.

use std::{borrow::Cow, sync::Arc};

use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Galley, Rect, Shape, TextFormat, Vec2, epaint::TextShape, text::LayoutJob, vec2,
};

use unicode_bidi::{Direction, get_base_direction};

use super::{fonts::Face, page::Page, theme};
use crate::rules::Side;

/// Twelve pixels in the smallest window.
const SMALLEST: f32 = 16.0;
/// The sizes tried in turn, as shares of the size asked for.
const SHRINKING: [f32; 5] = [1.0, 0.93, 0.86, 0.79, 0.72];

#[derive(Clone, Copy)]
pub(crate) struct TextStyle {
    pub(super) size: f32,
    face: Face,
    pub(super) color: Color32,
    align: Align,
}

impl TextStyle {
    pub(super) const CAPTION: Self = Self::bold(SMALLEST).color(theme::FAINT);
    const TAG: Self = Self::bold(SMALLEST).color(theme::INK).centred();

    pub(crate) const fn plain(size: f32) -> Self {
        Self { size: size.max(SMALLEST), face: Face::Regular, color: theme::MUTED, align: Align::Min }
    }

    pub(crate) const fn bold(size: f32) -> Self {
        Self { face: Face::Bold, color: theme::TEXT, ..Self::plain(size) }
    }

    pub(crate) const fn heavy(size: f32) -> Self {
        Self { face: Face::Heavy, ..Self::bold(size) }
    }

    pub(crate) const fn icon(size: f32) -> Self {
        Self { face: Face::Icons, ..Self::bold(size).centred() }
    }

    pub(crate) const fn color(self, color: Color32) -> Self {
        Self { color, ..self }
    }

    pub(crate) const fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub(crate) const fn right(self) -> Self {
        Self { align: Align::Max, ..self }
    }

    /// Aligned to `side`'s edge of the screen.
    pub(crate) fn toward(self, side: Side) -> Self {
        Self { align: [Align::Min, Align::Max][side], ..self }
    }
}

impl Page<'_> {
    /// One line, centred in `rect`'s height. Returns the place that it took.
    pub(crate) fn text(&self, rect: Rect, text: &str, style: TextStyle) -> Rect {
        self.place(rect, self.fit(text, style, rect.size(), false), style, Align::Center)
    }

    /// Wrapped, from the top of `rect`. Returns the place that it took.
    pub(crate) fn paragraph(&self, rect: Rect, text: &str, style: TextStyle) -> Rect {
        self.place(rect, self.fit(text, style, rect.size(), true), style, Align::Min)
    }

    pub(crate) fn measure(&self, text: &str, style: TextStyle, width: f32) -> Vec2 {
        self.galley(text, style, width).size()
    }

    /// Outlined text about the middle of `rect`, to be read over the stage. `zoom` and `opacity` animate it.
    pub(crate) fn shout(&self, rect: Rect, text: &str, style: TextStyle, zoom: f32, opacity: f32) {
        let galley = self.fit(text, style.centred(), rect.size(), false);
        let around =
            (0..12_u8).map(|step| (Vec2::angled(f32::from(step) * std::f32::consts::TAU / 12.0), theme::NIGHT));
        for (offset, color) in around.chain([(Vec2::ZERO, style.color)]) {
            let corner = offset * (1.5 + style.size / 22.0) - vec2(0.0, galley.size().y / 2.0);
            let text = TextShape::new(corner.to_pos2(), Arc::clone(&galley), color).with_override_text_color(color);
            let mut shape = Shape::from(text.with_opacity_factor(opacity));
            shape.scale(zoom);
            shape.translate(rect.center().to_vec2());
            self.paint(shape);
        }
    }

    /// A word on a coloured pill, at `rect`'s edge on `side`. Returns what is left of `rect`.
    pub(crate) fn tag(&self, rect: Rect, text: &str, color: Color32, side: Side) -> Rect {
        let width = self.tag_width(text).min(rect.width());
        let (pill, rest) = match side {
            Side::A => (rect.with_max_x(rect.left() + width), rect.with_min_x(rect.left() + width + 4.0)),
            Side::B => (rect.with_min_x(rect.right() - width), rect.with_max_x(rect.right() - width - 4.0)),
        };
        self.fill(pill, 6.0, color);
        self.outline(pill, 6.0, 1.5, theme::INK);
        self.text(pill.shrink2(vec2(3.0, 0.0)), text, TextStyle::TAG);
        rest
    }

    /// Wrapped, and centred in `rect`'s height. Returns the place that it took.
    pub(crate) fn centred_paragraph(&self, rect: Rect, text: &str, style: TextStyle) -> Rect {
        self.place(rect, self.fit(text, style, rect.size(), true), style, Align::Center)
    }

    pub(crate) fn tag_width(&self, text: &str) -> f32 {
        self.measure(text, TextStyle::TAG, f32::INFINITY).x + 14.0
    }

    /// Wrapped at `width`, at its full size.
    pub(super) fn galley(&self, text: &str, style: TextStyle, width: f32) -> Arc<Galley> {
        self.fit(text, style, vec2(width.max(1.0), f32::INFINITY), true)
    }

    pub(super) fn format(&self, style: TextStyle, size: f32) -> TextFormat {
        let color = if self.on_paper { theme::ink(style.color) } else { style.color };
        TextFormat::simple(FontId::new(size, style.face.family()), color)
    }

    fn fit(&self, text: &str, style: TextStyle, room: Vec2, wrap: bool) -> Arc<Galley> {
        let text = in_reading_order(text);
        let lay_out = |share: f32, width, max_rows| {
            // Whole half points, so that few sizes are ever rasterised.
            let size = ((style.size * share * 2.0).round() / 2.0).max(SMALLEST);
            let mut job = LayoutJob::single_section(text.to_string(), self.format(style, size));
            job.wrap.max_width = width;
            job.halign = style.align;
            job.wrap.max_rows = max_rows;
            self.ui.painter().layout_job(job)
        };
        let width = if wrap { room.x } else { f32::INFINITY };
        let fits = |galley: &Arc<Galley>| {
            if wrap { galley.size().y <= room.y + 1.0 } else { galley.size().x <= room.x + 1.0 }
        };
        SHRINKING.into_iter().map(|share| lay_out(share, width, usize::MAX)).find(fits).unwrap_or_else(|| {
            let smallest = SHRINKING[SHRINKING.len() - 1];
            let rows = if wrap { (room.y / ((style.size * smallest).max(SMALLEST) * 1.2)) as usize } else { 1 };
            lay_out(smallest, room.x.max(0.0), rows.max(1))
        })
    }

    pub(super) fn place(&self, rect: Rect, galley: Arc<Galley>, style: TextStyle, vertical: Align) -> Rect {
        let taken = Align2([style.align, vertical]).align_size_within_rect(galley.size(), rect);
        if !matches!(style.face, Face::Icons) {
            self.speak(taken, &in_reading_order(galley.text()));
        }
        self.paint(Shape::galley(taken.min - galley.rect.min.to_vec2(), galley, style.color));
        taken
    }
}

/// egui shapes each word in its own direction, but always lays the words out from left to right. So this turns round
/// each stretch of right-to-left words.
pub(super) fn in_reading_order(text: &str) -> Cow<'_, str> {
    let is_right_to_left = |word: &&str| get_base_direction(*word) == Direction::Rtl;
    if text.is_ascii() || !text.split(' ').any(|word| is_right_to_left(&word)) {
        return text.into();
    }
    let line = |line: &str| {
        let mut words: Vec<_> = line.split(' ').collect();
        words.chunk_by_mut(|one, next| is_right_to_left(one) && is_right_to_left(next)).for_each(<[_]>::reverse);
        words.join(" ")
    };
    text.split('\n').map(line).collect::<Vec<_>>().join("\n").into()
}

/// The last part of `path`, safe to show.
pub(crate) fn file_name(path: &std::path::Path) -> String {
    crate::lang::plain(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_of_several_arabic_words_runs_from_the_right() {
        let [first, second] = ["\u{639}\u{628}\u{62f}", "\u{627}\u{644}\u{644}\u{647}"];
        assert_eq!(in_reading_order(&format!("Now {first} {second} wins")), format!("Now {second} {first} wins"));
        assert_eq!(in_reading_order("Zoé a gagné"), "Zoé a gagné");
    }
}
