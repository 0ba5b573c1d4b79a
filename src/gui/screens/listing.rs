//! A battle's line in a list of saves or replays.

use web_time::SystemTime;

use crate::{
    arena::Bot,
    data::{AnyRecord, FileFormat, Record},
    gui::{cards, cards::MemberCards, prelude::*, session::names_in},
    rules::either,
};

pub(super) const LINE_HEIGHT: f32 = 88.0;
const TEAM_WIDTH: f32 = 252.0;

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
        let tile = Tile { first: true, ..Tile::default() };
        let opened = tile.show_at(page, &self.name, rect, &label, |page| self.face(page, rect)).pressed;
        let delete = page.button("delete").named(format!("{}-delete", self.name)).only_icon(icon::TRASH);
        let mut deleted = false;
        page.at(bin, |page| deleted = delete.height(LINE_HEIGHT).show(page));
        opened.then_some(Wish::Open).or(deleted.then_some(Wish::Delete))
    }

    fn face(&self, page: &mut Page, rect: Rect) {
        let mut inner = rect.shrink2(vec2(16.0, 8.0));
        if let Some(record) = self.teams.filter(|_| !page.is_cramped()) {
            inner.max.x -= TEAM_WIDTH + 16.0;
            either!(record, record => teams(page, inner, record));
        }
        let (top, bottom) = inner.split_top_bottom_at_y(inner.top() + 26.0);
        let age = page.text(top, &age(page.lang, self.written), TextStyle::plain(16.0).color(theme::FAINT).right());
        page.text(top.with_max_x(age.left() - 8.0), &self.title, TextStyle::heavy(18.0));
        page.paragraph(bottom, &self.detail, TextStyle::plain(16.0));
    }
}

pub(super) fn versus(profile: &Profile, record: &AnyRecord) -> String {
    let [a, b] = either!(record, record => names_in(record, profile.lang(), &profile.settings));
    t!(profile.lang(), "replays-versus", a = a, b = b)
}

/// The rules, and any AIs that played.
pub(super) fn rules_and_ais(lang: Lang, record: &AnyRecord) -> String {
    let rules = either!(record, record => rules_id(record));
    let seats = either!(record, record => &record.seats).iter().flatten();
    let ais: Vec<_> = seats.filter_map(|seat| Some(Bot::Builtin(seat.ai()?).name(lang))).collect();
    let rules = lang.term("rules", rules);
    if ais.is_empty() { rules } else { t!(lang, "replays-with-ai", name = rules, ai = ais.join(", ")) }
}

/// `Some(true)` once the player has confirmed it, and `Some(false)` if they think better of it.
pub(super) fn ask_to_delete(page: &mut Page, name: &str) -> Option<bool> {
    let text = t!(page.lang, "delete-question", name = name);
    page.question(&page.say("delete"), &text, &["cancel", "delete"]).map(|answer| answer == 1)
}

fn rules_id<G: FileFormat>(record: &Record<G>) -> &'static str {
    G::rules_id(&record.setup.rules)
}

fn teams<G: MemberCards>(page: &mut Page, after: Rect, record: &Record<G>) {
    for side in Side::BOTH {
        let half = after.height() / 2.0;
        let place = area(after.right() + 16.0, after.top() + [0.0, half][side], TEAM_WIDTH, half);
        cards::portraits::<G>(page, place.expand2(vec2(0.0, 2.0)), record.setup.team(side), side);
    }
}

fn age(lang: Lang, written: SystemTime) -> String {
    match written.elapsed().unwrap_or_default().as_secs() / 60 {
        minutes @ 0..60 => t!(lang, "ago-minutes", count = minutes),
        minutes @ 60..1440 => t!(lang, "ago-hours", count = minutes / 60),
        minutes => t!(lang, "ago-days", count = minutes / 1440),
    }
}
