//! Flow layout: things go from top to bottom, take the width that they are given, and grow as tall as they need.

use bevy_egui::egui::{Align, Color32, Context, Id, Layout, Rect, Shape, Ui, UiBuilder, Vec2, vec2};

use super::{decor, page::Page, theme};

/// Between neighbours, unless a screen asks for another gap.
pub(super) const GAP: f32 = 10.0;
const CRAMPED_WIDTH: f32 = 1100.0;
const TINY_WIDTH: f32 = 760.0;
/// Between a footer's buttons and the edge of its cloth.
const HEM: f32 = 10.0;
const PANEL_PADDING: Vec2 = vec2(20.0, 16.0);
pub(crate) const CARD_PADDING: Vec2 = vec2(12.0, 8.0);

impl Page<'_> {
    /// The width that the next thing may take.
    pub(crate) fn width(&self) -> f32 {
        self.ui.max_rect().width()
    }

    /// Whether the window has little room, as it has at a large interface scale.
    pub(crate) fn is_cramped(&self) -> bool {
        self.window().width() < CRAMPED_WIDTH
    }

    /// Whether it has hardly any, as at 200%.
    pub(crate) fn is_tiny(&self) -> bool {
        self.window().width() < TINY_WIDTH
    }

    /// Whether the pointer is in the room that is left.
    pub(crate) fn has_pointer(&self) -> bool {
        self.ui.rect_contains_pointer(self.room())
    }

    /// Sets the gap between the things that follow, here and in whatever they hold.
    pub(crate) fn gap(&mut self, gap: f32) {
        self.ui.spacing_mut().item_spacing = Vec2::splat(gap);
    }

    pub(crate) fn space(&mut self, height: f32) {
        self.ui.add_space(height);
    }

    /// Takes a strip of the whole width, to paint on.
    pub(crate) fn strip(&mut self, height: f32) -> Rect {
        self.allot(vec2(self.width(), height))
    }

    /// Takes a place of this size, to paint on.
    pub(crate) fn allot(&mut self, size: Vec2) -> Rect {
        self.ui.allocate_space(size).1
    }

    /// Tags, buttons and short labels at their own widths, left to right and then on the next line.
    pub(crate) fn wrapped<T>(&mut self, contents: impl FnOnce(&mut Self) -> T) -> T {
        let line = self.room().with_max_y(self.room().top());
        let layout = Layout::left_to_right(Align::Min).with_main_wrap(true);
        let child = self.ui.new_child(UiBuilder::new().max_rect(line).layout(layout));
        let (result, height) = self.enter(child, None, contents);
        self.strip(height);
        result
    }

    /// Several things, one under another, in one cell of a grid. Without it each would stretch to fill the cell.
    pub(crate) fn stacked<T>(&mut self, contents: impl FnOnce(&mut Self) -> T) -> T {
        self.padded(Vec2::ZERO, contents).0
    }

    /// A chalkboard round `contents`.
    pub(crate) fn boxed<T>(&mut self, contents: impl FnOnce(&mut Self) -> T) -> T {
        self.edged(theme::WOOD, contents)
    }

    /// The same, with a frame of this colour.
    pub(crate) fn edged<T>(&mut self, edge: Color32, contents: impl FnOnce(&mut Self) -> T) -> T {
        let background = self.ui.painter().add(Shape::Noop);
        let (result, rect) = self.on(theme::BOARD, |page| page.padded(PANEL_PADDING, contents));
        self.ui.painter().set(background, decor::chalkboard(self.context(), rect, edge));
        result
    }

    /// A card that can't be pressed.
    pub(crate) fn card<T>(&mut self, fill: Color32, contents: impl FnOnce(&mut Self) -> T) -> T {
        let background = self.ui.painter().add(Shape::Noop);
        let (result, rect) = self.on(fill, |page| page.padded(CARD_PADDING, contents));
        self.ui.painter().set(background, decor::card(self.context(), rect, fill));
        result
    }

    /// A band of colour behind a line or two on a card.
    pub(crate) fn highlighted(&mut self, fill: Color32, contents: impl FnOnce(&mut Self)) {
        let background = self.ui.painter().add(Shape::Noop);
        let ((), rect) = self.on(fill, |page| page.padded(vec2(0.0, 2.0), contents));
        self.ui.painter().set(background, Shape::rect_filled(rect.expand2(vec2(5.0, 0.0)), 4.0, fill));
    }

    /// Goes under everything else, which leaves room for it. A screen's is on a tablecloth. There is one at most.
    pub(crate) fn footer<T>(&mut self, contents: impl FnOnce(&mut Self) -> T) -> T {
        let gap = if self.is_dialog { GAP } else { GAP + HEM };
        let top = self.ui.min_rect().bottom() + gap;
        let place = Rect::from_x_y_ranges(self.ui.max_rect().x_range(), top..=top);
        let (result, height) = self
            .lay_out(place, None, |page| if page.is_dialog { contents(page) } else { page.on_cloth(-HEM, contents) });
        self.ui.expand_to_include_rect(place.with_max_y(top + height));
        self.context().data_mut(|data| data.insert_temp(self.scope.with("footer"), height + gap));
        result
    }

    /// Claims all the height that is left, so that a dialog keeps its size while its list changes.
    pub(crate) fn fill_height(&mut self) {
        self.ui.expand_to_include_rect(self.room());
    }

    /// Lays `contents` out from the top of `place`, wherever that is, and returns their height.
    pub(crate) fn at(&mut self, place: Rect, contents: impl FnOnce(&mut Self)) -> f32 {
        self.lay_out(place, None, contents).1
    }

    /// The same, ending at the bottom of `place`. `name` is what their height is remembered by.
    pub(crate) fn at_bottom(&mut self, name: &str, place: Rect, contents: impl FnOnce(&mut Self)) -> f32 {
        let id = self.scope.with(("height", name));
        let top = place.bottom() - self.last_height(id).unwrap_or(0.0);
        let height = self.at(place.translate(vec2(0.0, top - place.top())), contents);
        self.keep_height(id, height);
        height
    }

    /// What is left.
    pub(crate) fn room(&self) -> Rect {
        let whole = self.ui.max_rect();
        let top = self.ui.cursor().top();
        Rect::from_x_y_ranges(whole.x_range(), top..=whole.bottom().max(top))
    }

    /// Returns the place of the whole, stretched to match its neighbours in a grid.
    pub(super) fn padded<T>(&mut self, padding: Vec2, contents: impl FnOnce(&mut Self) -> T) -> (T, Rect) {
        let (result, height) = self.lay_out(self.room().shrink2(padding), None, contents);
        let rect = self.strip(height + 2.0 * padding.y);
        (result, self.stretched(rect))
    }

    pub(super) fn stretched(&self, rect: Rect) -> Rect {
        self.floor.map_or(rect, |floor| rect.with_max_y(rect.bottom().max(floor)))
    }

    /// Lays `contents` out from the top of `place`, and returns their height. It takes no room itself.
    pub(super) fn lay_out<T>(
        &mut self,
        place: Rect,
        floor: Option<f32>,
        contents: impl FnOnce(&mut Self) -> T,
    ) -> (T, f32) {
        let place = Rect::from_min_size(place.min, place.size().max(Vec2::ZERO));
        let child = self.ui.new_child(UiBuilder::new().max_rect(place).layout(Layout::top_down(Align::Min)));
        self.enter(child, floor, contents)
    }

    pub(super) fn enter<T>(&mut self, ui: Ui, floor: Option<f32>, contents: impl FnOnce(&mut Self) -> T) -> (T, f32) {
        let outer_ui = std::mem::replace(&mut self.ui, ui);
        let outer_floor = std::mem::replace(&mut self.floor, floor);
        let result = contents(self);
        let height = self.ui.min_rect().height();
        self.ui = outer_ui;
        self.floor = outer_floor;
        (result, height)
    }

    /// Nothing's height is known until it has been laid out, so what depends on one goes by the last frame's.
    pub(super) fn last_height(&self, id: Id) -> Option<f32> {
        self.context().data(|data| data.get_temp(id))
    }

    pub(super) fn keep_height(&self, id: Id, height: f32) {
        if self.last_height(id).is_none_or(|last| (last - height).abs() > 0.5) {
            self.context().data_mut(|data| data.insert_temp(id, height));
            self.context().request_repaint();
        }
    }
}

/// `place`, less the room that the footer of `scope` took on the last frame.
pub(super) fn above_footer(context: &Context, scope: Id, place: Rect) -> Rect {
    let footer: Option<f32> = context.data_mut(|data| data.remove_temp(scope.with("footer")));
    place.with_max_y(place.bottom() - footer.unwrap_or(0.0))
}
