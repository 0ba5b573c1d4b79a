//! A Free Fight scrapper's cards.

use std::sync::Arc;

use super::{
    game::{Editor, MemberCards},
    member::stat_line,
};
use crate::{
    gui::{
        profile::Profile,
        widgets::{Page, TextStyle, theme},
    },
    lang::t,
    rules::{
        FreeFight, Type,
        free_fight::{RuleSet, Scrapper},
    },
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
        let (basic, power) = (&scrapper.basic, &scrapper.power);
        let cost = t!(page.lang, "damage-for-rage", damage = power.damage, cost = scrapper.cost);
        for (attack, figure, color) in [(basic, basic.damage.to_string(), theme::TEXT), (power, cost, theme::RAGE)] {
            let name = TextStyle::bold(16.0).color(if rules.types { theme::of_type(attack.kind) } else { theme::TEXT });
            page.figure(attack.name.get(page.lang), name, &figure, TextStyle::bold(16.0).color(color));
        }
        if rules.speed {
            let style = TextStyle::plain(16.0);
            page.figure(&page.say("stat-spe"), style, &scrapper.speed.to_string(), style);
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
        page.label(&page.say("catalogue-what-counts"), TextStyle::plain(16.0).color(theme::FAINT));
    }
}
