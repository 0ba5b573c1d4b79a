//! Placed forms of the controls, for the screens that don't flow yet.

use std::ops::{Range, RangeInclusive};

use bevy_egui::egui::{Rect, Vec2};

use super::{Button, Page, TextStyle, Tile, Touch, area, cells, theme::icon};
use crate::gui::keys::Action;

fn name(rect: Rect) -> String {
    format!("{rect:?}")
}

impl Tile {
    pub(in crate::gui) fn old_show(self, page: &mut Page, rect: Rect, label: &str) -> Touch {
        self.show_at(page, &name(rect), rect, label)
    }
}

impl Button {
    pub(in crate::gui) fn old_show(self, page: &mut Page, rect: Rect) -> bool {
        self.show_at(page, &name(rect), rect)
    }
}

impl Page<'_> {
    pub(in crate::gui) fn old_options<T: PartialEq>(
        &mut self,
        rect: Rect,
        value: &mut T,
        options: impl IntoIterator<Item = (T, String)>,
    ) -> bool {
        let options: Vec<_> = options.into_iter().collect();
        let mut pressed = false;
        for (cell, (option, label)) in cells(rect, options.len(), 1, 8.0).zip(options) {
            if Button::new(label).selected(*value == option).old_show(self, cell) {
                (*value, pressed) = (option, true);
            }
        }
        pressed
    }
    pub(in crate::gui) fn old_switch(&mut self, rect: Rect, value: &mut bool) {
        self.within(&name(rect), rect, |page| page.switch(&name(rect), value));
    }
    pub(in crate::gui) fn old_carousel(&mut self, rect: Rect, index: &mut usize, count: usize, label: &str) {
        self.within(&name(rect), rect, |page| page.carousel(&name(rect), index, count, label));
    }
    pub(in crate::gui) fn old_pager(
        &mut self,
        rect: Rect,
        number: &mut usize,
        items: usize,
        per_page: usize,
    ) -> Range<usize> {
        let pages = items.div_ceil(per_page).max(1);
        *number = (*number).min(pages - 1);
        self.old_carousel(rect, number, pages, "");
        *number * per_page..((*number + 1) * per_page).min(items)
    }
    pub(in crate::gui) fn old_slider(
        &mut self,
        rect: Rect,
        label: &str,
        value: &mut usize,
        range: RangeInclusive<usize>,
        step: usize,
    ) -> bool {
        self.slider_at(&name(rect), rect, label, value, range, step)
    }
    pub(in crate::gui) fn old_field(&mut self, rect: Rect, text: &mut String, hint: &str) -> bool {
        self.within(&name(rect), rect, |page| page.field(&name(rect), text, hint, usize::MAX))
    }
    pub(in crate::gui) fn old_focus_first(&self, rect: Rect) {
        self.focus_first(&name(rect));
    }
    pub(in crate::gui) fn old_dialog<T>(
        &mut self,
        title: &str,
        size: Vec2,
        contents: impl FnOnce(&mut Page) -> T,
    ) -> T {
        self.dialog(title, title, size.x, |page| {
            page.origin = page.strip(size.y - 76.0).min.to_vec2() - Vec2::new(24.0, 58.0);
            contents(page)
        })
    }
    pub(in crate::gui) fn old_header(&mut self, title: &str) -> bool {
        self.text(area(190.0, 18.0, 560.0, 48.0), title, TextStyle::heavy(32.0));
        self.button("back").icon(icon::CARET_LEFT).key(Action::Back).show_at(
            self,
            "back",
            area(32.0, 20.0, 140.0, 44.0),
        )
    }
    pub(in crate::gui) fn old_heading(&mut self, key: &str) {
        if self.old_header(&self.say(key)) {
            self.navigation.back();
        }
    }
    pub(in crate::gui) fn old_real_seconds(&self, seconds: f32) -> f32 {
        seconds
    }
}
