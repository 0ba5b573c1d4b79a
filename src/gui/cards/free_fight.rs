//! A Free Fight scrapper's cards.

use std::sync::Arc;

use super::{
    game::{Editor, MemberCards},
    member::stat_line,
    types::type_note,
};
use crate::{
    gui::prelude::*,
    rules::{
        Type,
        free_fight::{Quirk, RuleSet, Scrapper},
    },
    text::quirk_line,
};

impl MemberCards for FreeFight {
    fn pool(profile: &Profile) -> Arc<[Scrapper]> {
        Arc::clone(&profile.roster.0)
    }

    fn types_count(rules: &RuleSet) -> bool {
        rules.types
    }

    fn attack_types(scrapper: &Scrapper) -> Vec<Type> {
        vec![scrapper.basic.kind, scrapper.power.kind]
    }

    fn summary(page: &mut Page, scrapper: &Scrapper, rules: &RuleSet) {
        let basic = &scrapper.basic;
        let power = &scrapper.power;
        let cost = t!(page.lang, "damage-for-rage", damage = power.damage, cost = rules.power_cost(scrapper));
        for (attack, figure, color) in [(basic, basic.damage.to_string(), theme::TEXT), (power, cost, theme::RAGE)] {
            let style = TextStyle::bold(16.0);
            let kind = rules.types.then_some(attack.kind);
            attack_line(page, (attack.name.get(page.lang), style), kind, (&figure, style.color(color)));
        }
    }

    fn note(lang: Lang, scrapper: &Scrapper, rules: &RuleSet) -> Note {
        let mut note = [false, true].map(|power| attack_note(lang, scrapper, rules, power)).to_vec();
        let who_is_first = if rules.slower_first { t!(lang, "note-slower-first") } else { t!(lang, "note-speed") };
        note.extend(rules.speed.then(|| (t!(lang, "plate-speed", speed = scrapper.speed), who_is_first)));
        note.extend(rules.types.then(|| type_note(lang, &[scrapper.kind])));
        note.extend(scrapper.quirks.iter().filter(|_| rules.quirks).map(|quirk| quirk_note(lang, quirk)));
        note
    }

    fn speed(scrapper: &Scrapper, rules: &RuleSet) -> Option<u16> {
        rules.speed.then_some(scrapper.speed)
    }

    fn footnote(page: &mut Page, scrapper: &Scrapper, rules: &RuleSet) {
        if let Some(quirk) = scrapper.quirk().filter(|_| rules.quirks) {
            page.label(&named_quirk(page.lang, quirk), TextStyle::plain(16.0).color(theme::QUIRK));
        }
    }

    fn keepsakes(page: &mut Page, scrapper: &Scrapper) {
        for keepsake in scrapper.keepsakes() {
            page.icon_label(
                icon::GIFT,
                theme::GOLD,
                &named_quirk(page.lang, keepsake),
                TextStyle::plain(16.0).color(theme::TEXT),
            );
        }
    }

    fn figures(page: &mut Page, scrapper: &mut Scrapper, _: Option<&mut Editor>) {
        let rules = RuleSet::LEAGUE;
        stat_line(page, &page.say("stat-hp"), rules.full_hp(scrapper), 144);
        stat_line(page, &page.say("stat-spe"), scrapper.speed, 140);
        for (attack, key, cost) in
            [(&scrapper.basic, "attack-basic", 0), (&scrapper.power, "attack-power", rules.power_cost(scrapper))]
        {
            page.card(theme::PAPER, |page| {
                page.gap(4.0);
                page.subheading(&page.say(key));
                page.typed_label(attack.name.get(page.lang), TextStyle::bold(19.0), Some(attack.kind));
                page.label(
                    &t!(page.lang, "damage-and-cost", damage = attack.damage, cost = cost),
                    TextStyle::plain(16.0),
                );
            });
        }
        if let Some(quirk) = scrapper.quirk() {
            page.card(theme::PAPER, |page| {
                page.gap(4.0);
                page.label(quirk.name.get(page.lang), TextStyle::bold(19.0));
                page.label(&quirk_line(page.lang, quirk), TextStyle::plain(16.0).color(theme::QUIRK));
            });
        }
        let elsewhere = t!(page.lang, "catalogue-elsewhere", hp = scrapper.hp, cost = scrapper.cost);
        page.label(&elsewhere, TextStyle::plain(16.0).color(theme::FAINT));
    }
}

/// A quirk's name, and what it does.
pub(crate) fn named_quirk(lang: Lang, quirk: &Quirk) -> String {
    t!(lang, "quirk-named", name = quirk.name.get(lang), line = quirk_line(lang, quirk))
}

/// An attack's name and type on the left, and its figure on the right.
pub(crate) fn attack_line(page: &mut Page, name: (&str, TextStyle), kind: Option<Type>, figure: (&str, TextStyle)) {
    let width = page.measure(figure.0, figure.1, f32::INFINITY).x + 1.0;
    page.row(|row| {
        row.right(width, |page| page.label(figure.0, figure.1));
        row.rest(|page| {
            page.wrapped(|page| {
                page.label(name.0, name.1);
                kind.into_iter().for_each(|kind| page.type_chip(kind));
            });
        });
    });
}

pub(crate) fn quirk_note(lang: Lang, quirk: &Quirk) -> (String, String) {
    (quirk.name.get(lang).to_owned(), quirk_line(lang, quirk))
}

pub(crate) fn attack_note(lang: Lang, scrapper: &Scrapper, rules: &RuleSet, power: bool) -> (String, String) {
    let attack = scrapper.attack(power);
    let key = if power { "note-power" } else { "note-jab" };
    let kind = lang.term("type", attack.kind.id());
    (
        attack.name.get(lang).to_owned(),
        t!(lang, key, kind = kind, damage = attack.damage, cost = rules.power_cost(scrapper)),
    )
}
