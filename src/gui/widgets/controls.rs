//! Ways to set a value.

use std::ops::{Range, RangeInclusive};

use bevy_egui::egui::{self, EventFilter, FontId, Key, Rect, Sense, Shape, TextEdit, WidgetInfo, pos2, vec2};

use super::{
    Button, Page, TextStyle, cells,
    theme::{self, icon},
};
use crate::lang::t;

impl Page<'_> {
    /// One of a few options, side by side. Returns whether one was pressed.
    pub(in crate::gui) fn options<T: PartialEq>(
        &mut self,
        rect: Rect,
        value: &mut T,
        options: impl IntoIterator<Item = (T, String)>,
    ) -> bool {
        let options: Vec<_> = options.into_iter().collect();
        let mut pressed = false;
        for (cell, (option, label)) in cells(rect, options.len(), 1, 8.0).zip(options) {
            if Button::new(label).selected(*value == option).show(self, cell) {
                (*value, pressed) = (option, true);
            }
        }
        pressed
    }

    pub(in crate::gui) fn switch(&mut self, rect: Rect, value: &mut bool) {
        self.options(rect, value, [(false, self.say("off")), (true, self.say("on"))]);
    }

    /// `label` between two arrows, which move `index` round `0..count`.
    pub(in crate::gui) fn carousel(&mut self, rect: Rect, index: &mut usize, count: usize, label: &str) {
        let (previous, next) = (rect.with_max_x(rect.left() + 44.0), rect.with_min_x(rect.right() - 44.0));
        self.text(rect.shrink2(vec2(52.0, 0.0)), label, TextStyle::bold(15.0).centred());
        if Button::terse(self.say("previous"), icon::CARET_LEFT).enabled(count > 1).show(self, previous) {
            *index = (*index + count - 1) % count;
        }
        if Button::terse(self.say("next"), icon::CARET_RIGHT).enabled(count > 1).show(self, next) {
            *index = (*index + 1) % count;
        }
    }

    /// Turns the pages of a list, by its arrows, the wheel or Page Up and Down. Returns the items to show.
    pub(in crate::gui) fn pager(
        &mut self,
        rect: Rect,
        page_number: &mut usize,
        items: usize,
        per_page: usize,
    ) -> Range<usize> {
        let pages = items.div_ceil(per_page).max(1);
        let turn = |event: &egui::Event| match event {
            egui::Event::MouseWheel { delta, .. } if delta.y != 0.0 => -delta.y.signum() as isize,
            egui::Event::Key { key: Key::PageDown, pressed: true, .. } => 1,
            egui::Event::Key { key: Key::PageUp, pressed: true, .. } => -1,
            _ => 0,
        };
        let turned: isize = if self.live { self.ui.input(|input| input.events.iter().map(turn).sum()) } else { 0 };
        *page_number = page_number.saturating_add_signed(turned.signum()).min(pages - 1);
        if pages > 1 {
            self.carousel(rect, page_number, pages, &t!(self.lang, "page-of", page = *page_number + 1, pages = pages));
        }
        *page_number * per_page..((*page_number + 1) * per_page).min(items)
    }

    /// Dragged, or moved by `step` with the arrow keys. Returns whether `value` changed.
    pub(in crate::gui) fn slider(
        &mut self,
        rect: Rect,
        label: &str,
        value: &mut usize,
        range: RangeInclusive<usize>,
        step: usize,
    ) -> bool {
        let (id, before, (low, high)) = (self.id_at(rect), *value, range.into_inner());
        let response = self.ui.interact(rect.translate(self.origin), id, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::slider(true, before as f64, label));
        let (track, span) =
            (Rect::from_center_size(rect.center(), vec2(rect.width() - 24.0, 8.0)), (high - low).max(1) as f32);
        if let Some(pointer) = response.interact_pointer_pos() {
            let share = (pointer.x - self.origin.x - track.left()) / track.width();
            *value = low + (share * span / step as f32).round() as usize * step;
        }
        let focused = self.context().memory(|memory| memory.has_focus(id));
        if focused {
            self.keep_horizontal_arrows(id);
            let [left, right] =
                [Key::ArrowLeft, Key::ArrowRight].map(|key| self.ui.input(|input| input.num_presses(key)));
            *value = (*value + right * step).saturating_sub(left * step);
        }
        *value = (*value).clamp(low, high);
        let knob = pos2(track.left() + track.width() * (*value - low) as f32 / span, track.center().y);
        self.fill(track, 4.0, theme::RAISED);
        self.fill(track.with_max_x(knob.x), 4.0, theme::GOLD);
        self.paint(Shape::circle_filled(knob, if response.hovered() { 11.0 } else { 9.0 }, theme::TEXT));
        if focused && self.memory.by_keyboard {
            self.outline(rect.expand(2.0), 10.0, 2.5, theme::TEXT);
        }
        *value != before
    }

    /// A box to type in, of several lines if it is tall. Returns whether Enter ended the typing.
    pub(in crate::gui) fn field(&mut self, rect: Rect, text: &mut String, hint: &str) -> bool {
        let (id, inner) = (self.id_at(rect), rect.translate(self.origin).shrink2(vec2(12.0, 6.0)));
        self.fill(rect, 10.0, theme::NIGHT);
        let mut ui = self.ui.new_child(egui::UiBuilder::new().max_rect(inner).id_salt(id));
        ui.set_clip_rect(inner.expand(2.0));
        let tall = rect.height() > 100.0;
        let edit = if tall {
            TextEdit::multiline(text)
        } else {
            TextEdit::singleline(text).vertical_align(egui::Align::Center)
        };
        let edit = edit.id(id).frame(egui::Frame::NONE).font(FontId::proportional(16.0)).hint_text(hint);
        let edit = edit.desired_width(inner.width()).min_size(inner.size());
        let response =
            if tall { egui::ScrollArea::vertical().show(&mut ui, |ui| ui.add(edit)).inner } else { ui.add(edit) };
        if !tall {
            self.keep_horizontal_arrows(id);
        }
        self.outline(rect, 10.0, 2.0, if response.has_focus() { theme::GOLD } else { theme::LINE });
        response.lost_focus() && self.ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// While `id` has the focus, left and right are its own, and up and down move on.
    fn keep_horizontal_arrows(&self, id: egui::Id) {
        let filter = EventFilter { horizontal_arrows: true, ..Default::default() };
        self.context().memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
    }

    /// Gives the keyboard's focus to the widget at `rect`, if nothing has it.
    pub(in crate::gui) fn focus_first(&self, rect: Rect) {
        let id = self.id_at(rect);
        if self.live && self.context().memory(|memory| memory.focused().is_none()) {
            self.context().memory_mut(|memory| memory.request_focus(id));
        }
    }
}
