//! Things side by side: rows, columns and grids.

use bevy_egui::egui::{Id, Rect};

use super::{
    button::Button,
    page::{Page, cells},
};

/// Cells are cut from either end of a row, and the last takes what is left.
pub(crate) struct Row<'p, 'a> {
    pub(crate) page: &'p mut Page<'a>,
    id: Id,
    room: Rect,
    /// Otherwise cells start at the top, and their cards stretch to the bottom.
    centres: bool,
    cells: usize,
    height: f32,
}

impl<'a> Row<'_, 'a> {
    /// The width not yet taken.
    pub(crate) fn width(&self) -> f32 {
        self.room.width().max(0.0)
    }

    /// Leaves more than the usual gap before the next cell on the left.
    pub(crate) fn space(&mut self, width: f32) {
        self.room.min.x += width;
    }

    pub(crate) fn at_least(&mut self, height: f32) {
        self.height = self.height.max(height);
    }

    pub(crate) fn left<T>(&mut self, width: f32, contents: impl FnOnce(&mut Page<'a>) -> T) -> T {
        let place = self.room.with_max_x(self.room.left() + width);
        self.room.min.x += width + self.page.ui.spacing().item_spacing.x;
        self.cell(place, contents)
    }

    pub(crate) fn right<T>(&mut self, width: f32, contents: impl FnOnce(&mut Page<'a>) -> T) -> T {
        let place = self.room.with_min_x(self.room.right() - width);
        self.room.max.x -= width + self.page.ui.spacing().item_spacing.x;
        self.cell(place, contents)
    }

    pub(crate) fn rest<T>(&mut self, contents: impl FnOnce(&mut Page<'a>) -> T) -> T {
        self.left(self.width(), contents)
    }

    /// A button at its own width. Returns whether it was pressed.
    pub(crate) fn button_left(&mut self, button: Button) -> bool {
        let button = if self.page.is_tiny() { button.shortened() } else { button };
        self.left(button.width(self.page), |page| button.show(page))
    }

    pub(crate) fn button_right(&mut self, button: Button) -> bool {
        let button = if self.page.is_tiny() { button.shortened() } else { button };
        self.right(button.width(self.page), |page| button.show(page))
    }

    fn cell<T>(&mut self, mut place: Rect, contents: impl FnOnce(&mut Page<'a>) -> T) -> T {
        let id = self.id.with(self.cells);
        let row_height = self.page.last_height(self.id).unwrap_or(0.0);
        let limit = if self.page.scroll_area.is_some() { f32::INFINITY } else { place.bottom() };
        let floor = (!self.centres).then_some(limit.min(place.top() + row_height));
        if self.centres {
            let spare = row_height - self.page.last_height(id).unwrap_or(row_height);
            place.min.y += (spare / 2.0).max(0.0).round();
        }
        let (result, height) = self.page.lay_out(place, floor, contents);
        self.page.keep_height(id, height);
        self.height = self.height.max(height);
        self.cells += 1;
        result
    }
}

impl<'a> Page<'a> {
    /// Cells side by side, centred on one line.
    pub(crate) fn row<T>(&mut self, cells: impl FnOnce(&mut Row<'_, 'a>) -> T) -> T {
        self.side_by_side(true, cells)
    }

    /// Cells side by side, from the top. A box or a card that is alone in its cell is as tall as the tallest.
    pub(crate) fn columns<T>(&mut self, cells: impl FnOnce(&mut Row<'_, 'a>) -> T) -> T {
        self.side_by_side(false, cells)
    }

    /// Equal cells of at least `narrowest`, in as few lines as will hold them.
    pub(crate) fn grid<I>(
        &mut self,
        narrowest: f32,
        items: impl IntoIterator<Item = I>,
        mut cell: impl FnMut(&mut Self, I),
    ) {
        let items: Vec<_> = items.into_iter().collect();
        let lines = items.len().div_ceil(self.columns_of(narrowest));
        let columns = items.len().div_ceil(lines.max(1));
        let mut items = items.into_iter();
        for _ in 0..lines {
            self.grid_line(columns, &mut items, &mut cell);
        }
    }

    /// A grid of any length whose lines are `height` tall. Only those in view are laid out.
    pub(crate) fn long_grid(
        &mut self,
        narrowest: f32,
        height: f32,
        count: usize,
        mut cell: impl FnMut(&mut Self, usize),
    ) {
        let columns = self.columns_of(narrowest);
        let gap = self.ui.spacing().item_spacing.y;
        let room = self.room();
        let view = self.ui.clip_rect();
        let lines = count.div_ceil(columns);
        let line_at = |y: f32| ((y - room.top()) / (height + gap)) as usize;
        // One more line at each end, for the arrow keys to move to.
        for line in line_at(view.top()).saturating_sub(1)..lines.min(line_at(view.bottom()).saturating_add(2)) {
            let top = room.top() + line as f32 * (height + gap);
            let place = Rect::from_x_y_ranges(room.x_range(), top..=top + height);
            for (place, index) in cells(place, columns, 1, gap).zip(line * columns..count) {
                self.lay_out(place, Some(place.bottom()), |page| cell(page, index));
            }
        }
        self.strip((lines as f32 * (height + gap) - gap).max(0.0));
    }

    fn columns_of(&self, narrowest: f32) -> usize {
        let gap = self.ui.spacing().item_spacing.x;
        (((self.width() + gap) / (narrowest + gap)) as usize).max(1)
    }

    fn grid_line<I>(&mut self, columns: usize, items: impl Iterator<Item = I>, mut cell: impl FnMut(&mut Self, I)) {
        let gap = self.ui.spacing().item_spacing.x;
        let width = (self.width() + gap) / columns as f32 - gap;
        self.columns(|row| {
            for item in items.take(columns) {
                row.left(width, |page| cell(page, item));
            }
        });
    }

    fn side_by_side<T>(&mut self, centres: bool, cells: impl FnOnce(&mut Row<'_, 'a>) -> T) -> T {
        let id = self.ui.next_auto_id().with("row");
        let room = self.room();
        let mut row = Row { page: self, id, room, centres, cells: 0, height: 0.0 };
        let result = cells(&mut row);
        let height = row.height;
        self.keep_height(id, height);
        self.strip(height);
        result
    }
}
