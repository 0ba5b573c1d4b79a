//! Areas that scroll: by the wheel, by Page Up and Down, and after the keyboard's focus.

use bevy_egui::egui::{Id, Rect, ScrollArea, Sense, UiBuilder, style::ScrollStyle, vec2};

use super::{
    focus::{Keeps, Stop},
    page::Page,
    theme,
};

/// The bar lies in the margin to the right, so that nothing moves when it appears.
const BAR_ROOM: f32 = 12.0;
/// Above and below, for the ring round a focused widget.
const RING_ROOM: f32 = 5.0;

impl Page<'_> {
    /// As tall as `contents`, or else as the room that is left, and then it scrolls. Don't put one in another.
    pub(crate) fn scroll<T>(&mut self, name: &str, contents: impl FnOnce(&mut Self) -> T) -> T {
        let (result, height) = self.scroll_in(name, self.room(), false, contents);
        self.strip(height.min(self.room().height()));
        result
    }

    /// A box that takes all the height that is left, and scrolls inside.
    pub(crate) fn pane<T>(&mut self, name: &str, contents: impl FnOnce(&mut Self) -> T) -> T {
        self.boxed(|page| {
            page.fill_height();
            page.scroll(name, contents)
        })
    }

    /// Flow layout in a fixed place, which scrolls if it must.
    /// Returns the height that it would need not to.
    pub(crate) fn within(&mut self, name: &str, rect: Rect, contents: impl FnOnce(&mut Self)) -> f32 {
        self.scroll_in(name, rect, false, contents).1
    }

    /// Like `scroll`, for a log: it keeps to its last line until it is scrolled back.
    pub(crate) fn scroll_log(&mut self, name: &str, contents: impl FnOnce(&mut Self)) {
        let ((), height) = self.scroll_in(name, self.room(), true, contents);
        self.strip(height.min(self.room().height()));
    }

    fn scroll_in<T>(
        &mut self,
        name: &str,
        place: Rect,
        sticks: bool,
        contents: impl FnOnce(&mut Self) -> T,
    ) -> (T, f32) {
        let id = self.scope.with(("scroll", name));
        let view = place.expand2(vec2(0.0, RING_ROOM)).with_max_x(place.right() + BAR_ROOM);
        let mut frame = self.ui.new_child(UiBuilder::new().id(id).max_rect(view));
        frame.spacing_mut().scroll = bar_style();
        frame.visuals_mut().extreme_bg_color = theme::TRACK;
        let area = ScrollArea::vertical().auto_shrink([false, true]).min_scrolled_height(0.0);
        let outer_area = self.scroll_area.replace(id);
        frame.visuals_mut().widgets.inactive.fg_stroke.color = theme::GOLD;
        frame.visuals_mut().widgets.inactive.bg_fill = theme::GOLD;
        let shown = area.animated(false).stick_to_bottom(sticks).show(&mut frame, |ui| {
            if let Some(distance) = self.memory.focus.take_scroll(id) {
                ui.scroll_with_delta(vec2(0.0, -distance));
            }
            let inner = Rect::from_min_size(ui.max_rect().min + vec2(0.0, RING_ROOM), place.size());
            let mut child = ui.new_child(UiBuilder::new().max_rect(inner));
            // Rings, badges and cloths reach beyond the sides.
            child.set_clip_rect(Rect::from_x_y_ranges(self.window().x_range(), ui.clip_rect().y_range()));
            let (result, height) = self.enter(child, None, contents);
            ui.allocate_space(vec2(place.width(), height + 2.0 * RING_ROOM));
            (result, height)
        });
        self.scroll_area = outer_area;
        let (result, height) = shown.inner;
        if self.live && height > place.height() {
            self.memory.focus.add_scroll_area(id, view);
            if !self.memory.focus.has_stop_in(id) {
                self.stop_at_area(id, place, shown.state.offset.y, height - place.height());
            }
        }
        (result, height)
    }

    /// Lets the keyboard reach an area that has nothing to press, in order to scroll it.
    fn stop_at_area(&mut self, area: Id, rect: Rect, offset: f32, furthest: f32) {
        let id = self.ui.interact(rect, area.with("stop"), Sense::focusable_noninteractive()).id;
        let keeps = Keeps::Scrolling { up: offset > 1.0, down: offset < furthest - 1.0 };
        self.memory.focus.add_stop(Stop { id, rect, in_view: true, scroll_area: Some(area), keeps });
        if self.shows_focus(id) {
            self.outline(rect.expand(RING_ROOM), 10.0, 2.5, theme::TEXT);
        }
    }
}

fn bar_style() -> ScrollStyle {
    let mut style = ScrollStyle::floating();
    style.bar_width = 8.0;
    style.floating_width = 6.0;
    style.dormant_handle_opacity = 1.0;
    style.active_handle_opacity = 1.0;
    style.dormant_background_opacity = 1.0;
    style.active_background_opacity = 1.0;
    style.handle_min_length = 28.0;
    style.fade.strength = 0.0;
    style
}
