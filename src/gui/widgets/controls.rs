//! Ways to set a value.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, FontId, Key, Rect, Sense, Shape, TextEdit, UiBuilder, WidgetInfo, accesskit::Action, pos2, vec2,
};

use super::{
    button::Button,
    focus::Keeps,
    page::Page,
    speech::bounds,
    text::TextStyle,
    theme::{self, icon},
    tile::TARGET,
};

pub(super) struct TextBox<'a> {
    pub(super) text: &'a mut String,
    pub(super) hint: &'a str,
    pub(super) longest: usize,
    pub(super) is_multiline: bool,
}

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
        let rect = self.strip(TARGET);
        let id = self.id(name);
        let before = *value;
        let (low, high) = range.into_inner();
        let response = self.ui.interact(rect, id, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::slider(true, before as f64, label));
        self.register(name, response.rect, true, Keeps::LeftAndRight);
        let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 24.0, 8.0));
        let span = (high - low).max(1) as f32;
        if let Some(pointer) = response.interact_pointer_pos() {
            let share = (pointer.x - track.left()) / track.width();
            *value = low + (share * span / step as f32).round() as usize * step;
        }
        if self.context().memory(|memory| memory.has_focus(id)) {
            let [left, right] =
                [Key::ArrowLeft, Key::ArrowRight].map(|key| self.ui.input(|input| input.num_presses(key)));
            *value = (*value + right * step).saturating_sub(left * step);
        }
        self.context().accesskit_node_builder(id, |node| {
            [Action::Decrement, Action::Increment].into_iter().for_each(|action| node.add_action(action));
            node.set_min_numeric_value(low as f64);
            node.set_max_numeric_value(high as f64);
            node.set_numeric_value_step(step as f64);
        });
        self.ui.input(|input| {
            let [down, up] =
                [Action::Decrement, Action::Increment].map(|action| input.num_accesskit_action_requests(id, action));
            *value = (*value + up * step).saturating_sub(down * step);
            for request in input.accesskit_action_requests(id, Action::SetValue) {
                if let Some(egui::accesskit::ActionData::NumericValue(wanted)) = request.data {
                    *value = wanted as usize;
                }
            }
        });
        *value = (*value).clamp(low, high);
        let knob = pos2(track.left() + track.width() * (*value - low) as f32 / span, track.center().y);
        self.fill(track, 4.0, theme::TRACK);
        self.fill(track.with_max_x(knob.x), 4.0, theme::GOLD);
        self.paint(Shape::circle_filled(knob, 13.0, theme::INK));
        self.paint(Shape::circle_filled(knob, 10.5, if response.hovered() { theme::GOLD } else { theme::PAPER }));
        if self.shows_focus(id) {
            self.outline(rect.expand(2.0), 10.0, 2.5, theme::TEXT);
        }
        *value != before
    }

    /// A line to type in. Returns whether Enter ended the typing.
    pub(crate) fn field(&mut self, name: &str, text: &mut String, hint: &str, longest: usize) -> bool {
        let rect = self.strip(TARGET);
        let response = self.text_box(name, rect, &mut TextBox { text, hint, longest, is_multiline: false });
        let entered = response.lost_focus() && self.ui.input(|input| input.key_pressed(Key::Enter));
        if self.memory.spelling == Some(response.id) {
            let is_spelt = self.spell(text, longest);
            self.memory.spelling.take_if(|_| is_spelt);
            return is_spelt;
        }
        if entered && self.pads.in_use {
            self.memory.spelling = Some(response.id);
        }
        entered && !self.pads.in_use
    }

    /// A box of several lines to type in, as tall as there is room for, up to `height`.
    pub(crate) fn text_area(&mut self, name: &str, text: &mut String, hint: &str, height: f32) {
        let rect = self.strip(height.min(self.room().height()).max(TARGET));
        self.text_box(name, rect, &mut TextBox { text, hint, longest: usize::MAX, is_multiline: true });
    }

    fn text_box(&mut self, name: &str, rect: Rect, text_box: &mut TextBox) -> egui::Response {
        let id = self.id(name);
        #[cfg(web)]
        self.cover_with_input(id, rect, text_box);
        let TextBox { ref mut text, hint, longest, is_multiline } = *text_box;
        let keeps = match is_multiline {
            true => Keeps::AllArrows,
            false if text.is_empty() => Keeps::Nothing,
            false => Keeps::LeftAndRight,
        };
        let edit = match is_multiline {
            true => TextEdit::multiline(*text),
            false => TextEdit::singleline(*text).vertical_align(egui::Align::Center).char_limit(longest),
        };
        let inner = rect.shrink2(vec2(12.0, 6.0));
        self.fill(rect, 4.0, theme::PAPER);
        let mut ui = self.ui.new_child(UiBuilder::new().max_rect(inner).id(id.with("frame")));
        ui.shrink_clip_rect(inner.expand(2.0));
        // The hint takes its font from the style.
        ui.style_mut().override_font_id = Some(FontId::proportional(16.0));
        let edit =
            edit.id(id).hint_text(hint).frame(egui::Frame::NONE).desired_width(inner.width()).min_size(inner.size());
        let response = match keeps {
            Keeps::AllArrows => egui::ScrollArea::vertical().show(&mut ui, |ui| ui.add(edit)).inner,
            _ => ui.add(edit),
        };
        self.register(name, rect, true, keeps);
        self.context().accesskit_node_builder(id, |node| {
            node.set_label(hint);
            node.set_bounds(bounds(rect));
        });
        self.outline(rect, 4.0, 2.0, theme::INK);
        if self.context().memory(|memory| memory.has_focus(id)) {
            self.outline(rect.expand(3.0), 6.0, 3.0, theme::GOLD);
        }
        response
    }
}
