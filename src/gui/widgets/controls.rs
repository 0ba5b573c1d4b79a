//! Ways to set a value.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, FontId, Key, Rect, Sense, Shape, TextEdit, UiBuilder, WidgetInfo, pos2, vec2};

use super::{
    button::Button,
    focus::Keeps,
    page::Page,
    text::TextStyle,
    theme::{self, icon},
};

const FIELD_HEIGHT: f32 = 44.0;

impl Page<'_> {
    /// One of a few options, side by side as far as they fit. Returns whether one was pressed.
    pub(crate) fn options<T: PartialEq>(
        &mut self,
        value: &mut T,
        options: impl IntoIterator<Item = (T, Button)>,
    ) -> bool {
        let options: Vec<_> = options.into_iter().collect();
        let widest = options.iter().map(|(_, button)| button.width(self) - 14.0).fold(0.0, f32::max);
        let mut chosen = None;
        self.grid(widest, options, |page, (option, button)| {
            if button.selected(*value == option).show(page) {
                chosen = Some(option);
            }
        });
        chosen.map(|option| *value = option).is_some()
    }

    /// Its two buttons are named `name-off` and `name-on`. Returns whether one was pressed.
    pub(crate) fn switch(&mut self, name: &str, value: &mut bool) -> bool {
        let [off, on] = ["off", "on"].map(|key| self.button(key).named(format!("{name}-{key}")));
        self.options(value, [(false, off), (true, on)])
    }

    /// `label` between the arrows `name-previous` and `name-next`, which move `index` round `0..count`.
    pub(crate) fn carousel(&mut self, name: &str, index: &mut usize, count: usize, label: &str) -> bool {
        let before = *index;
        let [previous, next] = [("previous", icon::CARET_LEFT), ("next", icon::CARET_RIGHT)]
            .map(|(key, symbol)| self.button(key).named(format!("{name}-{key}")).only_icon(symbol).enabled(count > 1));
        self.row(|row| {
            if row.button_left(previous) {
                *index = (*index + count - 1) % count;
            }
            if row.button_right(next) {
                *index = (*index + 1) % count;
            }
            row.rest(|page| page.label(label, TextStyle::bold(16.0).centred()));
        });
        *index != before
    }

    /// Dragged, or moved by `step` with the arrow keys. Returns whether `value` changed.
    pub(crate) fn slider(
        &mut self,
        name: &str,
        label: &str,
        value: &mut usize,
        range: RangeInclusive<usize>,
        step: usize,
    ) -> bool {
        let rect = self.strip(30.0);
        self.slider_at(name, rect, label, value, range, step)
    }

    pub(crate) fn slider_at(
        &mut self,
        name: &str,
        rect: Rect,
        label: &str,
        value: &mut usize,
        range: RangeInclusive<usize>,
        step: usize,
    ) -> bool {
        let id = self.id(name);
        let before = *value;
        let (low, high) = range.into_inner();
        let response = self.ui.interact(rect.translate(self.origin), id, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::slider(true, before as f64, label));
        self.register(name, response.rect, true, Keeps::LeftAndRight);
        let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 24.0, 8.0));
        let span = (high - low).max(1) as f32;
        if let Some(pointer) = response.interact_pointer_pos() {
            let share = (pointer.x - self.origin.x - track.left()) / track.width();
            *value = low + (share * span / step as f32).round() as usize * step;
        }
        if self.context().memory(|memory| memory.has_focus(id)) {
            let [left, right] =
                [Key::ArrowLeft, Key::ArrowRight].map(|key| self.ui.input(|input| input.num_presses(key)));
            *value = (*value + right * step).saturating_sub(left * step);
        }
        *value = (*value).clamp(low, high);
        let knob = pos2(track.left() + track.width() * (*value - low) as f32 / span, track.center().y);
        self.fill(track, 4.0, theme::RAISED);
        self.fill(track.with_max_x(knob.x), 4.0, theme::GOLD);
        self.paint(Shape::circle_filled(knob, if response.hovered() { 11.0 } else { 9.0 }, theme::TEXT));
        if self.shows_focus(id) {
            self.outline(rect.expand(2.0), 10.0, 2.5, theme::TEXT);
        }
        *value != before
    }

    /// A line to type in. Returns whether Enter ended the typing.
    pub(crate) fn field(&mut self, name: &str, text: &mut String, hint: &str, longest: usize) -> bool {
        let keeps = if text.is_empty() { Keeps::Nothing } else { Keeps::LeftAndRight };
        let rect = self.strip(FIELD_HEIGHT);
        let edit = TextEdit::singleline(text).vertical_align(egui::Align::Center).char_limit(longest);
        let response = self.text_box(name, rect, keeps, edit.hint_text(hint));
        response.lost_focus() && self.ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// A box of several lines to type in, as tall as there is room for, up to `height`.
    pub(crate) fn text_area(&mut self, name: &str, text: &mut String, hint: &str, height: f32) {
        let rect = self.strip(height.min(self.room().height()).max(FIELD_HEIGHT));
        self.text_box(name, rect, Keeps::AllArrows, TextEdit::multiline(text).hint_text(hint));
    }

    fn text_box(&mut self, name: &str, rect: Rect, keeps: Keeps, edit: TextEdit) -> egui::Response {
        let id = self.id(name);
        let inner = rect.translate(self.origin).shrink2(vec2(12.0, 6.0));
        self.fill(rect, 10.0, theme::NIGHT);
        let mut ui = self.ui.new_child(UiBuilder::new().max_rect(inner).id(id.with("frame")));
        ui.shrink_clip_rect(inner.expand(2.0));
        // The hint takes its font from the style.
        ui.style_mut().override_font_id = Some(FontId::proportional(16.0));
        let edit = edit.id(id).frame(egui::Frame::NONE).desired_width(inner.width()).min_size(inner.size());
        let response = match keeps {
            Keeps::AllArrows => egui::ScrollArea::vertical().show(&mut ui, |ui| ui.add(edit)).inner,
            _ => ui.add(edit),
        };
        self.register(name, rect.translate(self.origin), true, keeps);
        self.outline(rect, 10.0, 2.0, if response.has_focus() { theme::GOLD } else { theme::LINE });
        response
    }
}
