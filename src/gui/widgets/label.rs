//! Text in flow layout: it wraps, and never shrinks.

use bevy_egui::egui::{Align, Color32, text::LayoutJob, vec2};

use super::{
    page::Page,
    text::{TextStyle, in_reading_order},
    theme,
};
use crate::rules::{Side, Type};

const CHIP_HEIGHT: f32 = 24.0;

impl Page<'_> {
    pub(crate) fn label(&mut self, text: &str, style: TextStyle) {
        let galley = self.galley(text, style, self.width());
        let width = if self.is_wrapping() { galley.size().x } else { self.width() };
        // Level with the chips beside it.
        let height = if self.is_wrapping() { galley.size().y.max(CHIP_HEIGHT) } else { galley.size().y };
        let rect = self.allot(vec2(width, height));
        self.place(rect, galley, style, Align::Center);
    }

    /// One paragraph in several styles, with a space between each run and the next.
    pub(crate) fn passage(&mut self, runs: &[(String, TextStyle)]) {
        let Some(&(_, style)) = runs.first() else { return };
        let mut job = LayoutJob::default();
        job.wrap.max_width = self.width().max(1.0);
        for (place, (text, style)) in runs.iter().enumerate() {
            let space = if place + 1 < runs.len() { " " } else { "" };
            job.append(&format!("{}{space}", in_reading_order(text)), 0.0, self.format(*style, style.size));
        }
        let galley = self.ui.painter().layout_job(job);
        let rect = self.strip(galley.size().y);
        self.place(rect, galley, style, Align::Min);
    }

    /// A name on the left, and its figure on the right.
    pub(crate) fn figure(&mut self, name: &str, name_style: TextStyle, figure: &str, style: TextStyle) {
        let width = self.measure(figure, style, self.width() * 0.6).x + 1.0;
        self.row(|row| {
            row.right(width, |page| page.label(figure, style.right()));
            row.rest(|page| page.label(name, name_style));
        });
    }

    /// An icon, and text beside it.
    pub(crate) fn icon_label(&mut self, icon: &str, color: Color32, text: &str, style: TextStyle) {
        self.row(|row| {
            row.left(28.0, |page| page.label(icon, TextStyle::icon(24.0).color(color)));
            row.rest(|page| page.label(text, style));
        });
    }

    /// A name on the left, and its type on the right.
    pub(crate) fn typed_label(&mut self, text: &str, style: TextStyle, kind: Option<Type>) {
        self.row(|row| {
            if let Some(kind) = kind {
                let width = row.page.tag_width(&row.page.lang.term("type", kind.id()));
                row.right(width.ceil(), |page| page.type_chip(kind));
            }
            row.rest(|page| page.label(text, style));
        });
    }

    /// A small heading.
    pub(crate) fn subheading(&mut self, text: &str) {
        self.label(text, TextStyle::CAPTION);
    }

    /// A word on a coloured pill. Several go side by side in `wrapped`.
    pub(crate) fn chip(&mut self, text: &str, color: Color32) {
        let rect = self.allot(vec2(self.tag_width(text).min(self.width()), CHIP_HEIGHT));
        self.tag(rect, text, color, Side::A);
    }

    pub(crate) fn type_chip(&mut self, kind: Type) {
        self.chip(&self.lang.term("type", kind.id()), theme::of_type(kind));
    }

    pub(crate) fn type_chips(&mut self, types: &[Type]) {
        self.wrapped(|page| {
            page.gap(4.0);
            types.iter().for_each(|&kind| page.type_chip(kind));
        });
    }

    pub(crate) fn centred_type_chips(&mut self, types: &[Type]) {
        let words: Vec<_> = types.iter().map(|kind| self.lang.term("type", kind.id())).collect();
        let width: f32 = words.iter().map(|word| self.tag_width(word) + 4.0).sum::<f32>() - 4.0;
        if width > self.width() && types.len() > 1 {
            return types.chunks(1).for_each(|kind| self.centred_type_chips(kind));
        }
        let strip = self.strip(CHIP_HEIGHT);
        let mut rest = strip.with_min_x(strip.center().x - width / 2.0).with_max_x(strip.center().x + width);
        for (word, &kind) in words.iter().zip(types) {
            rest = self.tag(rest, word, theme::of_type(kind), Side::A);
        }
    }

    pub(super) fn is_wrapping(&self) -> bool {
        self.ui.layout().main_wrap()
    }
}
