//! A battle's line in a list of saves or replays.

use std::time::SystemTime;

use crate::{
    data::{AnyRecord, Record},
    gui::{cards, cards::MemberCards, prelude::*},
    rules::either,
};

pub(super) const LINE_HEIGHT: f32 = 72.0;
const TEAM_WIDTH: f32 = 252.0;
const AGE_WIDTH: f32 = 130.0;

pub(super) struct Listing<'a> {
    /// The line's widget; its bin is `name-delete`.
    pub(super) name: String,
    pub(super) title: String,
    pub(super) detail: String,
    pub(super) written: SystemTime,
    /// For its teams' pictures, unless their order is still a secret.
    pub(super) teams: Option<&'a AnyRecord>,
}

#[derive(Clone, Copy)]
pub(super) enum Wish {
    Open,
    Delete,
}

impl Listing<'_> {
    pub(super) fn show(&self, page: &mut Page) -> Option<Wish> {
        let line = page.strip(LINE_HEIGHT);
        let rect = line.with_max_x(line.right() - 62.0);
        let bin = line.with_min_x(line.right() - 54.0);
        let label = format!("{}. {}", self.title, self.detail);
        let opened = Tile { first: true, ..Tile::default() }.show_at(page, &self.name, rect, &label).pressed;
        let delete = page.button("delete").only_icon(icon::TRASH);
        let deleted = delete.show_at(page, &format!("{}-delete", self.name), bin);

        let mut inner = rect.shrink2(vec2(16.0, 10.0));
        if let Some(record) = self.teams.filter(|_| !page.is_cramped()) {
            inner.max.x -= 2.0 * (TEAM_WIDTH + 12.0);
            either!(record, record => teams(page, inner, record));
        }
        let (top, bottom) = inner.split_top_bottom_at_fraction(0.55);
        page.text(top.with_max_x(top.right() - AGE_WIDTH), &self.title, TextStyle::bold(18.0));
        page.text(top, &age(page.lang, self.written), TextStyle::plain(16.0).color(theme::FAINT).right());
        page.text(bottom, &self.detail, TextStyle::plain(16.0));
        opened.then_some(Wish::Open).or(deleted.then_some(Wish::Delete))
    }
}

pub(super) fn versus(lang: Lang, record: &AnyRecord) -> String {
    let [a, b] = either!(record, record => &record.names);
    t!(lang, "replays-versus", a = a.as_str(), b = b.as_str())
}

/// `Some(true)` once the player has confirmed it, and `Some(false)` if they think better of it.
pub(super) fn ask_to_delete(page: &mut Page, name: &str) -> Option<bool> {
    let text = t!(page.lang, "delete-question", name = name);
    page.question(&page.say("delete"), &text, &["cancel", "delete"]).map(|answer| answer == 1)
}

fn teams<G: MemberCards>(page: &mut Page, after: Rect, record: &Record<G>) {
    for side in Side::BOTH {
        let left = after.right() + [16.0, TEAM_WIDTH + 28.0][side];
        page.fill(area(left, after.bottom() - 2.0, TEAM_WIDTH, 3.0), 2.0, theme::corner(side));
        cards::portraits::<G>(page, area(left, after.top(), TEAM_WIDTH, 48.0), record.setup.team(side), side);
    }
}

fn age(lang: Lang, written: SystemTime) -> String {
    match written.elapsed().unwrap_or_default().as_secs() / 60 {
        minutes @ 0..60 => t!(lang, "ago-minutes", count = minutes),
        minutes @ 60..1440 => t!(lang, "ago-hours", count = minutes / 60),
        minutes => t!(lang, "ago-days", count = minutes / 1440),
    }
}
