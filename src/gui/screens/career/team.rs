//! A run's scrappers and keepsakes.

use crate::{
    career::{Keepsake, Member, Run, words},
    gui::{cards, cards::named_quirk, prelude::*},
    rules::free_fight::RuleSet,
};

/// The width that a wide card needs to have its attacks beside its name.
pub(super) const CARD_WIDTH: f32 = 570.0;

pub(super) fn draw(page: &mut Page, run: &Run) {
    page.boxed(|page| {
        page.gap(6.0);
        page.label(&page.say("briefing-team-a"), TextStyle::heavy(20.0));
        run.keepsakes.iter().for_each(|kept| keepsake(page, kept));
        page.grid(CARD_WIDTH, &run.team, |page, member| page.card(theme::PAPER, |page| card(page, member)));
        if run.dents() > 0 {
            page.label(&words::dents(page.lang), TextStyle::plain(16.0));
        }
    });
}

/// All its figures, as it would fight now.
pub(super) fn card(page: &mut Page, member: &Member) {
    let scrapper = member.scrapper();
    let rules = RuleSet::LEAGUE;
    cards::row::<FreeFight>(page, &scrapper, rules.full_hp(&scrapper), &rules);
    page.gap(2.0);
    page.wrapped(|page| marks(page, member));
}

fn marks(page: &mut Page, member: &Member) {
    page.label(&"★".repeat(member.stars.into()), TextStyle::bold(16.0).color(theme::GOLD));
    for &upgrade in &member.upgrades {
        page.chip(&words::upgrade(page.lang, upgrade)[0], theme::GREEN);
    }
    if member.dents > 0 {
        page.chip(&t!(page.lang, "career-dent-count", dents = member.dents), theme::RED);
    }
}

/// Its picture, name, type and quirk.
pub(super) fn line(page: &mut Page, member: &Member) {
    page.row(|row| {
        row.left(62.0, |page| {
            let place = page.strip(62.0);
            cards::portrait::<FreeFight>(page, place, member.entry, Side::A, false);
        });
        row.rest(|page| {
            page.gap(0.0);
            page.typed_label(member.entry.name.get(page.lang), TextStyle::bold(17.0), Some(member.entry.kind));
            if let Some(quirk) = member.entry.quirk() {
                page.label(&named_quirk(page.lang, quirk), TextStyle::plain(16.0).color(theme::QUIRK));
            }
        });
    });
}

pub(super) fn keepsake(page: &mut Page, keepsake: &Keepsake) {
    let style = TextStyle::plain(16.0).color(theme::TEXT);
    page.icon_label(keepsake_icon(keepsake), keepsake_color(keepsake), &named_quirk(page.lang, &keepsake.quirk), style);
}

pub(super) fn keepsake_color(keepsake: &Keepsake) -> Color32 {
    if keepsake.rare { theme::QUIRK } else { theme::GOLD }
}

pub(super) fn keepsake_icon(keepsake: &Keepsake) -> &'static str {
    let name = keepsake.icon.replace('-', "_").to_uppercase();
    icon::ICONS.iter().find(|known| known.0 == name).map_or("", |known| known.1)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_keepsake_has_an_icon() {
        for keepsake in crate::career::keepsakes() {
            assert_ne!(super::keepsake_icon(keepsake), "", "{}", keepsake.icon);
        }
    }
}
