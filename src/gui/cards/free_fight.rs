//! A Free Fight scrapper's cards.

use std::sync::Arc;

use bevy_egui::egui::{Rect, vec2};

use super::{Editor, MemberCards, stat_line};
use crate::{
    gui::{
        profile::Profile,
        widgets::{Page, TextStyle, area, cells, theme},
    },
    lang::t,
    rules::{
        FreeFight, Side,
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

    fn old_summary(page: &Page, rect: Rect, scrapper: &Scrapper) {
        let mut lines = cells(rect, 1, 3, 0.0);
        for (power, line) in [false, true].into_iter().zip(&mut lines) {
            let attack = scrapper.attack(power);
            let (name, figures) = line.split_left_right_at_fraction(0.52);
            page.text(name, attack.name.get(page.lang), TextStyle::bold(14.0).color(theme::of_type(attack.kind)));
            let text = if power {
                t!(page.lang, "damage-for-rage", damage = attack.damage, cost = scrapper.cost)
            } else {
                attack.damage.to_string()
            };
            page.text(
                figures,
                &text,
                TextStyle::bold(14.0).right().color(if power { theme::RAGE } else { theme::TEXT }),
            );
        }
        for line in lines {
            page.text(line, &page.say("stat-spe"), TextStyle::plain(13.0));
            page.text(line, &scrapper.speed.to_string(), TextStyle::plain(13.0).right());
        }
    }

    fn figures(page: &mut Page, rect: Rect, scrapper: &mut Scrapper, _: Option<&mut Editor>) {
        let line = |y, height| area(rect.left(), rect.top() + y, rect.width(), height);
        stat_line(page, line(0.0, 26.0), &page.say("stat-hp"), scrapper.hp, 360);
        stat_line(page, line(26.0, 26.0), &page.say("stat-spe"), scrapper.speed, 140);
        for (power, y) in [(false, 70.0), (true, 176.0)] {
            let (attack, card) = (scrapper.attack(power), line(y, 94.0));
            page.fill(card, 10.0, theme::CARD);
            let inner = |y, height| line(y, height).shrink2(vec2(14.0, 0.0));
            page.caption(inner(y + 10.0, 18.0), &page.say(if power { "attack-power" } else { "attack-basic" }));
            page.type_tags(inner(y + 10.0, 18.0), &[attack.kind], Side::B);
            page.text(inner(y + 32.0, 26.0), attack.name.get(page.lang), TextStyle::bold(19.0));
            let cost = if power { scrapper.cost } else { 0 };
            page.text(
                inner(y + 62.0, 20.0),
                &t!(page.lang, "damage-and-cost", damage = attack.damage, cost = cost),
                TextStyle::plain(15.0),
            );
        }
    }
}
