//! A Free Fight scrapper's cards.

use std::sync::Arc;

use super::{
    game::{Editor, MemberCards},
    member::stat_line,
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
            let name = TextStyle::bold(16.0).color(if rules.types { theme::of_type(attack.kind) } else { theme::TEXT });
            page.figure(attack.name.get(page.lang), name, &figure, TextStyle::bold(16.0).color(color));
        }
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
        stat_line(page, &page.say("stat-hp"), scrapper.hp, 360);
        stat_line(page, &page.say("stat-spe"), scrapper.speed, 140);
        for (attack, key, cost) in
            [(&scrapper.basic, "attack-basic", 0), (&scrapper.power, "attack-power", scrapper.cost)]
        {
            page.card(theme::CARD, |page| {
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
            page.card(theme::CARD, |page| {
                page.gap(4.0);
                page.subheading(&page.say("quirk-heading"));
                page.label(&named_quirk(page.lang, quirk), TextStyle::plain(16.0).color(theme::QUIRK));
            });
        }
        page.label(&page.say("catalogue-what-counts"), TextStyle::plain(16.0).color(theme::FAINT));
    }
}

/// A quirk's name, and what it does.
pub(crate) fn named_quirk(lang: Lang, quirk: &Quirk) -> String {
    t!(lang, "quirk-named", name = quirk.name.get(lang), line = quirk_line(lang, quirk))
}
