//! Boxes that cover the screen until they are answered.

use bevy_egui::egui::{self, Color32, Id, Rect, Sense, UiBuilder, Vec2, vec2};

use super::{Button, Page, TextStyle, area, cells, theme};
use crate::gui::keys::Action;

const QUESTION_WIDTH: f32 = 680.0;
const QUESTION_INK: TextStyle = TextStyle::plain(17.0).color(theme::TEXT);

impl Page<'_> {
    /// A box of `size` under `title`. `contents` draws on a page whose origin is the box's corner.
    pub(in crate::gui) fn dialog<T>(&mut self, title: &str, size: Vec2, contents: impl FnOnce(&mut Page) -> T) -> T {
        let (context, id) = (self.context().clone(), Id::new(("dialog", title)));
        let whole = context.viewport_rect();
        let layer = egui::Area::new(id).order(egui::Order::Foreground).fixed_pos(whole.min).default_size(whole.size());
        let layer = layer.fade_in(false).constrain(false).sense(Sense::hover());
        let live = context.memory(|memory| memory.top_modal_layer()) == Some(layer.layer());
        context.memory_mut(|memory| memory.set_modal_layer(layer.layer()));
        let shown = layer.show(&context, |ui| {
            ui.allocate_rect(whole, Sense::CLICK | Sense::DRAG);
            let mut page = Page {
                ui: ui.new_child(UiBuilder::new().max_rect(whole)),
                origin: (whole.center() - size / 2.0).to_vec2(),
                live,
                lang: self.lang,
                silent: self.silent,
                ignores_clicks: false,
                memory: self.memory,
                pressed: self.pressed,
                profile: self.profile,
                navigation: self.navigation,
            };
            let frame = Rect::from_min_size(egui::Pos2::ZERO, size);
            page.fill(page.window(), 0.0, Color32::from_black_alpha(200));
            page.fill(frame, 16.0, theme::PANEL);
            page.outline(frame, 16.0, 2.0, theme::LINE);
            page.text(area(28.0, 18.0, size.x - 56.0, 40.0), title, TextStyle::heavy(24.0));
            contents(&mut page)
        });
        shown.inner
    }

    /// Returns the place in `answers` of the one given. The first is the safe one: Escape gives it too.
    pub(in crate::gui) fn question(&mut self, title: &str, text: &str, answers: &[&str]) -> Option<usize> {
        let width = QUESTION_WIDTH - 56.0;
        let height = self.measure(text, QUESTION_INK, width).y.min(420.0);
        self.dialog(title, vec2(QUESTION_WIDTH, height + 166.0), |page| {
            page.paragraph(area(28.0, 68.0, width, height), text, QUESTION_INK);
            let mut given = page.pressed(Action::Back).then_some(0);
            let row = cells(area(28.0, height + 94.0, width, 48.0), answers.len(), 1, 12.0);
            for (place, (rect, key)) in row.zip(answers).enumerate() {
                if Button::new(page.say(key)).primary(place == 0).show(page, rect) {
                    given = Some(place);
                }
            }
            given
        })
    }
}
