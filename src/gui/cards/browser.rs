//! A pool of scrappers to scroll through, search by name or number, and filter by type.

use super::{
    game::MemberCards,
    member::{TILE_SIZE, tile},
};
use crate::{gui::prelude::*, lang::folded, rules::Type};

#[derive(Default)]
pub(crate) struct Browser {
    query: String,
    kind: Option<Type>,
    is_choosing_type: bool,
    /// The places in the pool that match, kept until the search changes, because a roster may be huge.
    found: Option<Vec<usize>>,
    /// The place of the one last pointed at.
    pub(crate) pointed_at: Option<usize>,
}

impl Browser {
    /// Returns the place in `pool` of the scrapper that was pressed. Use a new browser for another pool.
    pub(crate) fn show<G: MemberCards>(
        &mut self,
        page: &mut Page,
        pool: &[G::Member],
        is_marked: impl Fn(&G::Member) -> bool,
    ) -> Option<usize> {
        if self.filters(page) {
            self.found = None;
            self.pointed_at = None;
        }
        let found = self.found.get_or_insert_with(|| matching::<G>(pool, &self.query, self.kind));
        if found.is_empty() {
            page.space(40.0);
            page.label(&page.say("catalogue-nothing"), TextStyle::plain(18.0).centred());
        }
        let mut chosen = None;
        // Each search starts at the top.
        page.scroll(&format!("{}-{}-{:?}", G::ID, self.query, self.kind), |page| {
            page.gap(6.0);
            page.long_grid(TILE_SIZE.x, TILE_SIZE.y, found.len(), |page, index| {
                let place = found[index];
                let look = Tile { first: true, selected: is_marked(&pool[place]), ..Tile::default() };
                let touch = tile::<G>(page, &format!("scrapper-{}", place + 1), &pool[place], look);
                if touch.pressed || touch.pointed_at {
                    self.pointed_at = Some(place);
                }
                chosen = chosen.or(touch.pressed.then_some(place));
            });
        });
        chosen
    }

    /// The place of the one last pointed at, or else of the first that matches.
    pub(crate) fn on_show(&self) -> Option<usize> {
        self.pointed_at.or_else(|| self.found.as_ref()?.first().copied())
    }

    /// Returns whether they changed.
    fn filters(&mut self, page: &mut Page) -> bool {
        let before = (self.query.clone(), self.kind);
        page.row(|row| {
            let label = self
                .kind
                .map_or_else(|| row.page.say("catalogue-all-types"), |kind| row.page.lang.term("type", kind.id()));
            let filter = Button::new(label).named("catalogue-type").icon(icon::FUNNEL).selected(self.kind.is_some());
            self.is_choosing_type |= row.button_right(filter);
            row.rest(|page| page.field("catalogue-search", &mut self.query, &page.say("catalogue-search"), 40));
        });
        if self.is_choosing_type {
            let title = page.say("catalogue-choose-type");
            self.is_choosing_type = !page.dialog("types", &title, 860.0, |page| choose_type(page, &mut self.kind));
        }
        before != (self.query.clone(), self.kind)
    }
}

/// Returns whether the choosing is over.
fn choose_type(page: &mut Page, chosen: &mut Option<Type>) -> bool {
    let mut is_over = page.pressed(Action::Back);
    page.scroll("types", |page| {
        page.grid(130.0, Type::ALL, |page, kind| {
            let label = page.lang.term("type", kind.id());
            let selected = *chosen == Some(kind);
            let look = Tile { selected, first: selected, fill: Some(theme::of_type(kind)), ..Tile::default() };
            let words = |page: &mut Page| page.label(&label, TextStyle::heavy(18.0).centred());
            if look.show(page, &format!("type-{}", kind.id()), &label, words).pressed {
                *chosen = Some(kind);
                is_over = true;
            }
        })
    });
    if page.footer(|page| page.button("catalogue-all-types").primary(true).show(page)) {
        *chosen = None;
        is_over = true;
    }
    is_over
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
