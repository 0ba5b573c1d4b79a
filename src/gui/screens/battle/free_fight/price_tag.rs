//! A scrapper's tall card in the line-up.

use crate::{
    gui::{cards, prelude::*},
    rules::free_fight::{RuleSet, Scrapper},
};

/// With only the figures that count under `rules`.
pub(super) fn draw(page: &mut Page, scrapper: &Scrapper, rules: &RuleSet, rank: usize, picture_height: f32) {
    page.gap(3.0);
    let picture = page.strip(picture_height);
    cards::portrait::<FreeFight>(page, picture.expand(4.0), scrapper, Side::A, false);
    page.badge(area(picture.left() - 4.0, picture.top(), 32.0, 32.0), &rank.to_string());
    page.label(scrapper.name.get(page.lang), TextStyle::heavy(18.0).centred());
    if rules.types {
        page.centred_type_chips(&[scrapper.kind]);
    }
    let mut figures = vec![t!(page.lang, "hp-amount", hp = rules.full_hp(scrapper))];
    figures.extend(rules.speed.then(|| t!(page.lang, "plate-speed", speed = scrapper.speed)));
    page.label(&figures.join(" · "), TextStyle::bold(16.0).centred());
    attacks(page, scrapper, rules.types);
}

pub(super) fn attacks(page: &mut Page, scrapper: &Scrapper, shows_types: bool) {
    for (key, attack) in [("attack-jab-short", &scrapper.basic), ("attack-power-short", &scrapper.power)] {
        let (name, figure) = (page.say(key), attack.damage.to_string());
        let kind = shows_types.then_some(attack.kind);
        cards::attack_line(page, (&name, TextStyle::plain(16.0)), kind, (&figure, TextStyle::heavy(17.0).right()));
    }
}
