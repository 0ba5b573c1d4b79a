//! In a browser, a real input lies over each text box. Only that brings up a tablet's keyboard, and takes a paste.

use bevy_egui::egui::{Id, Rect};
use wasm_bindgen::prelude::*;

use super::{controls::TextBox, page::Page};

#[wasm_bindgen(raw_module = "./inputs.js")]
extern "C" {
    type Input;

    /// An input that isn't asked for in a frame is removed.
    #[wasm_bindgen(js_name = inputFor)]
    fn input_for(id: u64, is_multiline: bool, label: &str, longest: usize) -> Input;
    #[wasm_bindgen(method)]
    fn place(this: &Input, left: f32, top: f32, width: f32, height: f32, scale: f32);
    #[wasm_bindgen(method, js_name = exchangeText)]
    fn exchange_text(this: &Input, text: &str) -> String;
    #[wasm_bindgen(method, js_name = exchangeFocus)]
    fn exchange_focus(this: &Input, has_focus: bool) -> bool;
}

impl Page<'_> {
    pub(super) fn cover_with_input(&self, id: Id, rect: Rect, text_box: &mut TextBox) {
        let rect = rect.intersect(self.ui.clip_rect());
        if !self.live || !rect.is_positive() {
            return;
        }
        let input = input_for(id.value(), text_box.is_multiline, text_box.hint, text_box.longest);
        input.place(rect.left(), rect.top(), rect.width(), rect.height(), self.context().zoom_factor());
        *text_box.text = input.exchange_text(text_box.text).chars().take(text_box.longest).collect();
        let has_focus = self.context().memory(|memory| memory.has_focus(id));
        if input.exchange_focus(has_focus) && !has_focus {
            self.context().memory_mut(|memory| memory.request_focus(id));
        }
    }
}
