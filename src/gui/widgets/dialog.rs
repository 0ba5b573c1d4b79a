//! Boxes that cover the screen until they are answered.

use bevy_egui::egui::{self, Color32, Id, Rect, Sense, Shape, UiBuilder, Vec2, vec2};

use super::{
    decor,
    layout::{GAP, above_footer},
    page::Page,
    text::TextStyle,
    theme,
};
use crate::gui::keys::Action;

const PADDING: Vec2 = vec2(24.0, 18.0);
/// The least that is left between a dialog and the window's edge.
const MARGIN: f32 = 12.0;
const TALLEST: f32 = 696.0;

impl Page<'_> {
    /// A box as tall as its contents and at most `width` wide. Put what may be long in a `scroll`, and the
    /// buttons in a `footer`.
    pub(crate) fn dialog<T>(
        &mut self,
        name: &str,
        title: &str,
        width: f32,
        contents: impl FnOnce(&mut Page) -> T,
    ) -> T {
        let context = self.context().clone();
        let scope = Id::new(("dialog", name));
        let window = context.viewport_rect();
        let layer = egui::Area::new(scope).order(egui::Order::Foreground).fixed_pos(window.min);
        let layer = layer.default_size(window.size()).fade_in(false).constrain(false).sense(Sense::hover());
        let live = context.memory(|memory| memory.top_modal_layer()) == Some(layer.layer());
        context.memory_mut(|memory| memory.set_modal_layer(layer.layer()));
        let shown = layer.show(&context, |ui| {
            let backdrop = ui.allocate_rect(window, Sense::CLICK | Sense::DRAG);
            context.accesskit_node_builder(backdrop.id, |node| node.set_hidden());
            ui.painter().rect_filled(window, 0.0, Color32::from_black_alpha(170));
            let mut page = Page {
                ui: ui.new_child(UiBuilder::new().max_rect(window)),
                scope,
                on_paper: false,
                is_dialog: true,
                speech: Default::default(),
                withholds_focus: false,
                pads: self.pads,
                floor: None,
                scroll_area: None,
                live,
                lang: self.lang,
                silent: self.silent,
                ignores_clicks: false,
                memory: self.memory,
                pressed: self.pressed,
                profile: self.profile,
            };
            page.dialog_box(title, width, contents)
        });
        shown.inner
    }

    /// Returns the place in `answers` of the one given. The first is the safe one: Escape gives it too.
    /// Each answer is a message's key, and its button's name.
    pub(crate) fn question(&mut self, title: &str, text: &str, answers: &[&str]) -> Option<usize> {
        self.dialog(title, title, 680.0, |page| {
            page.scroll("text", |page| page.label(text, TextStyle::plain(17.0).color(theme::TEXT)));
            let mut given = page.pressed(Action::Back).then_some(0);
            page.footer(|page| {
                page.space(GAP);
                page.grid(180.0, answers.iter().enumerate(), |page, (place, key)| {
                    if page.button(key).primary(place == 0).height(48.0).show(page) {
                        given = Some(place);
                    }
                });
            });
            given
        })
    }

    fn dialog_box<T>(&mut self, title: &str, width: f32, contents: impl FnOnce(&mut Page) -> T) -> T {
        let window = self.context().viewport_rect();
        let largest = vec2(width, TALLEST).min(window.shrink(MARGIN).size()) - 2.0 * PADDING;
        let height_id = self.scope.with("height");
        let last_height = self.last_height(height_id).unwrap_or(largest.y).min(largest.y);
        let corner = (window.center() - vec2(largest.x, last_height) / 2.0).round();
        let place = above_footer(self.context(), self.scope, Rect::from_min_size(corner, largest));

        self.gap(GAP);
        let background = self.ui.painter().add(Shape::Noop);
        let (result, height) = self.lay_out(place, None, |page| {
            page.label(title, TextStyle::heavy(24.0));
            contents(page)
        });
        self.keep_height(height_id, height);
        let frame = place.with_max_y(place.top() + height).expand2(PADDING);
        self.ui.painter().set(background, decor::chalkboard(self.context(), frame, theme::WOOD));
        self.announce("dialog", title);
        result
    }
}
