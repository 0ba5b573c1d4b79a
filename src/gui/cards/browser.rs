//! A pool of scrappers to page through, search by name or number, and filter by type.

use bevy_egui::egui::Rect;

use super::{MemberCards, old_tile};
use crate::{
    gui::widgets::{Page, TextStyle, Tile, area, cells, theme},
    lang::folded,
    rules::Type,
};

const COLUMNS: usize = 8;
const TILE_HEIGHT: f32 = 108.0;

#[derive(Default)]
pub(in crate::gui) struct Browser {
    query: String,
    kind: Option<Type>,
    page_number: usize,
    /// The places in the pool that match, kept until the search changes, because a roster may be huge.
    found: Option<Vec<usize>>,
    /// The place of the one last pointed at.
    pub(in crate::gui) pointed_at: Option<usize>,
}

impl Browser {
    /// Returns the place in `pool` of the scrapper that was pressed. Use a new browser for another pool.
    pub(in crate::gui) fn show<G: MemberCards>(
        &mut self,
        page: &mut Page,
        rect: Rect,
        pool: &[G::Member],
    ) -> Option<usize> {
        let before = (self.query.clone(), self.kind);
        page.old_field(area(rect.left(), rect.top(), 360.0, 40.0), &mut self.query, &page.say("catalogue-search"));
        for (cell, kind) in cells(area(rect.left(), rect.top() + 50.0, rect.width(), 62.0), 9, 2, 6.0).zip(Type::ALL) {
            let (name, selected) = (page.lang.term("type", kind.id()), self.kind == Some(kind));
            if (Tile { selected, ..Tile::default() }).old_show(page, cell, &name).pressed {
                self.kind = (!selected).then_some(kind);
            }
            page.text(cell.shrink(3.0), &name, TextStyle::bold(13.0).centred().color(theme::of_type(kind)));
        }
        if before != (self.query.clone(), self.kind) {
            (self.found, self.page_number, self.pointed_at) = (None, 0, None);
        }
        let found = self.found.get_or_insert_with(|| matching::<G>(pool, &self.query, self.kind));

        let grid = rect.with_min_y(rect.top() + 124.0);
        let rows = (grid.height() / TILE_HEIGHT) as usize;
        let shown = page.old_pager(
            area(rect.right() - 260.0, rect.top(), 260.0, 40.0),
            &mut self.page_number,
            found.len(),
            rows * COLUMNS,
        );
        if found.is_empty() {
            page.text(grid, &page.say("catalogue-nothing"), TextStyle::plain(18.0).centred());
        }
        self.pointed_at = self.pointed_at.or(found.first().copied());
        let mut chosen = None;
        for (cell, &place) in cells(grid, COLUMNS, rows, 6.0).zip(&found[shown]) {
            let (pressed, pointed_at) =
                old_tile::<G>(page, cell, &pool[place], Tile { first: true, ..Tile::default() });
            if pressed || pointed_at {
                self.pointed_at = Some(place);
            }
            chosen = chosen.or(pressed.then_some(place));
        }
        chosen
    }
}

fn matching<G: MemberCards>(pool: &[G::Member], query: &str, kind: Option<Type>) -> Vec<usize> {
    let query = folded(query);
    let matches = |member: &G::Member| {
        kind.is_none_or(|kind| G::types(member).contains(&kind))
            && (query.parse() == Ok(G::number(member))
                || G::name(member).spellings().any(|name| folded(name).contains(&query)))
    };
    (0..pool.len()).filter(|&place| matches(&pool[place])).collect()
}
