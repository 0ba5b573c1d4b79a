//! A draft's two teams, the scrappers on offer, and the one that is pointed at.

use crate::{
    data::Draft,
    gui::{
        cards::{self, MemberCards},
        prelude::*,
        screens::menu::{details_width, header, type_chart_button},
    },
    rules::TEAM_SIZE,
};

#[derive(Default)]
pub(in crate::gui::screens) struct BoardState {
    pointed_at: usize,
    shows_type_chart: bool,
}

pub(in crate::gui::screens) struct Board<'a, G: MemberCards> {
    pub(in crate::gui::screens) draft: &'a Draft<G>,
    pub(in crate::gui::screens) rules: &'a G::Rules,
    pub(in crate::gui::screens) names: &'a [String; 2],
    /// The side of someone who plays alone at this screen.
    pub(in crate::gui::screens) lone_player: Option<Side>,
}

impl BoardState {
    /// Returns whether the player wants to go back.
    pub(in crate::gui::screens) fn header(&mut self, page: &mut Page) -> bool {
        header(page, &page.say("draft-title"), |row| type_chart_button(row, &mut self.shows_type_chart))
    }
}

impl<G: MemberCards> Board<'_, G> {
    /// Returns the place of the offer that was pressed.
    pub(in crate::gui::screens) fn show(&self, page: &mut Page, state: &mut BoardState) -> Option<usize> {
        if !page.is_tiny() {
            page.grid(400.0, Side::BOTH, |page, side| self.team(page, side));
        }
        let pressed = page.columns(|row| {
            let pressed = row.left(row.width() - details_width(row.page) - 18.0, |page| {
                page.scroll("offers", |page| self.offers(page, &mut state.pointed_at))
            });
            row.right(details_width(row.page), |page| {
                page.pane("details", |page| self.details(page, state.pointed_at))
            });
            pressed
        });
        cards::type_chart(page, &mut state.shows_type_chart);
        pressed
    }

    /// Whose pick it is.
    pub(in crate::gui::screens) fn status(&self, page: &mut Page) {
        let (status, color) = match self.draft.turn() {
            Some(side) => (t!(page.lang, "draft-turn", name = self.names[side].as_str()), theme::corner(side)),
            None => (page.say("draft-done"), theme::GOLD),
        };
        page.label(&status, TextStyle::heavy(22.0).color(color));
    }

    fn team(&self, page: &mut Page, side: Side) {
        page.edged(if self.draft.turn() == Some(side) { theme::corner(side) } else { theme::WOOD }, |page| {
            page.row(|row| {
                let height = if row.page.is_cramped() { 36.0 } else { 52.0 };
                row.right((height + 2.0) * TEAM_SIZE as f32, |page| {
                    let strip = page.strip(height);
                    cells(strip, TEAM_SIZE, 1, 3.0).for_each(|cell| page.fill(cell, 8.0, theme::TRACK));
                    cards::portraits::<G>(page, strip, self.draft.team(side), Side::A);
                });
                row.rest(|page| page.label(&self.names[side], TextStyle::heavy(19.0).color(theme::corner(side))));
            });
        });
    }

    fn offers(&self, page: &mut Page, pointed_at: &mut usize) -> Option<usize> {
        let mut pressed = None;
        page.gap(8.0);
        page.grid(cards::TILE_SIZE.x, self.draft.offered().iter().enumerate(), |page, (place, member)| {
            let tile = Tile { disabled: !self.draft.can_take(place), first: true, ..default() };
            let touch = cards::tile::<G>(page, &format!("offer-{}", place + 1), member, tile);
            let lang = page.lang;
            page.inspect(&touch, || G::note(lang, member, self.rules));
            if touch.pointed_at {
                *pointed_at = place;
            }
            pressed = pressed.or(touch.pressed.then_some(place));
        });
        pressed
    }

    /// The one that is pointed at, or the first that is left.
    fn details(&self, page: &mut Page, pointed_at: usize) {
        let draft = self.draft;
        if let Some(place) = draft.free().find(|&free| free == pointed_at).or(draft.free().next()) {
            let member = &draft.offered()[place];
            page.gap(6.0);
            cards::poster::<G>(page, member, self.rules);
            if G::types_count(self.rules) {
                let viewer = self.lone_player.or(draft.turn()).unwrap_or(Side::A);
                cards::match_up::<G>(page, member, &draft.team(viewer.foe()));
            }
        }
        if page.is_tiny() {
            for side in Side::BOTH {
                page.subheading(&self.names[side]);
                let strip = page.strip(44.0);
                cards::portraits::<G>(page, strip, draft.team(side), Side::A);
            }
        }
    }
}
