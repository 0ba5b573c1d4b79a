//! The data in `resources/career` is whole, and has its words.

use std::collections::BTreeSet;

use super::*;
use crate::{
    career::content::{Carriers, room_of, roster, scrapper, starter_box},
    data::career_rivals,
    lang::Lang,
    rules::{
        TEAM_SIZE,
        free_fight::{Action, Count, Moment, Tell},
    },
};

#[test]
fn every_rival_has_one_hall_a_team_a_keepsake_and_habits_with_different_tells() {
    let bosses = halls().iter().flat_map(|hall| &hall.bosses).map(|boss| boss.rival);
    let seated = halls().iter().flat_map(|hall| hall.regulars.iter().copied()).chain(bosses);
    let mut seated: Vec<_> = seated.map(|rival| &rival.id).collect();
    seated.sort();
    let all: BTreeSet<_> = career_rivals().iter().map(|rival| &rival.id).collect();
    assert!(seated.into_iter().eq(all));
    assert_eq!(
        halls().iter().map(|hall| hall.team_stars.len()).collect::<Vec<_>>(),
        [BOUTS_A_HALL; BOUTS / BOUTS_A_HALL]
    );
    for rival in career_rivals() {
        let wares: BTreeSet<_> = rival.wares.iter().map(|id| scrapper(id).expect(id)).collect();
        assert!(wares.len() == rival.wares.len() && wares.len() >= TEAM_SIZE, "{}", rival.id);
        assert!(keepsake(&rival.keepsake).is_some_and(|kept| kept.quirk.is_some()), "{}", rival.id);
        let tells: BTreeSet<_> = rival.habits.iter().map(|habit| habit.tell).collect();
        assert_eq!(tells.len(), rival.habits.len(), "{}", rival.id);
    }
    let used: BTreeSet<_> = career_rivals().iter().flat_map(|rival| &rival.habits).map(|habit| habit.tell).collect();
    assert!(used.iter().eq(Tell::ALL));
}

#[test]
fn every_scrapper_has_one_room() {
    assert!(roster().iter().all(|entry| !room_of(entry).is_empty()));
    assert_eq!(boxes().len() * TEAM_SIZE, roster().len());
}

#[test]
fn a_third_of_the_keepsakes_change_a_rule_or_feed_on_something_else() {
    let combines = |kept: &&Keepsake| {
        let feeds = kept.quirk.as_ref().is_some_and(|quirk| {
            let effect = quirk.effect;
            quirk.when == Moment::Read || effect.action == Action::CarryOver || effect.per == Some(Count::TenShield)
        });
        let bends =
            |modifier: &Modifier| !matches!(modifier, Modifier::Hp(_) | Modifier::Damage(_) | Modifier::Speed(_));
        feeds || kept.for_each.is_some() || kept.carriers != Carriers::All || kept.modifiers.iter().any(bends)
    };
    let ids: BTreeSet<_> = keepsakes().iter().map(|kept| &kept.id).collect();
    assert!(ids.len() == keepsakes().len() && ids.len() >= 48);
    assert!(3 * keepsakes().iter().filter(combines).count() >= ids.len());
}

#[test]
fn every_feat_fits_a_code_and_opens_things_of_its_own() {
    assert_eq!(Code::parse(&code(1).to_string()).unwrap().feats, Feats::all());
    let opened: Vec<_> = feats().iter().flat_map(|feat| &feat.opens).collect();
    assert!(opened.iter().all(|id| keepsake(id).is_some() != starter_box(id).is_some()));
    assert_eq!(opened.iter().collect::<BTreeSet<_>>().len(), opened.len());
    assert_eq!(boxes().iter().filter(|starter| Feats::default().open(starter.id())).count(), 3);
}

#[test]
fn everything_has_its_words() {
    let lang = Lang::En;
    let mut lines: Vec<String> = halls().iter().map(|hall| words::hall(lang, hall)).collect();
    lines.extend(halls().iter().flat_map(|hall| &hall.bosses).map(|boss| words::house_rule(lang, &boss.house_rule)));
    lines.extend(Tier::ALL.into_iter().flat_map(|tier| words::tier(lang, tier)));
    lines.extend(feats().iter().flat_map(|feat| words::feat(lang, feat)));
    lines.extend(Upgrade::ALL.map(|upgrade| words::upgrade(lang, upgrade)));
    for happening in crate::career::content::happenings() {
        lines.extend(words::happening(lang, happening));
        lines.extend(happening.choices.iter().map(|choice| words::choice(lang, happening, choice)));
    }
    for rival in career_rivals() {
        lines.extend(
            ["name", "stall", "before", "won", "lost", "tell", "changed"].map(|it| words::rival(lang, rival, it)),
        );
        lines.extend(rival.habits.iter().map(|&habit| words::habit(lang, habit)));
    }
    for kept in keepsakes().iter().chain(boxes().iter().map(|starter| &starter.rule)) {
        assert!([Lang::Fr, Lang::Es].iter().all(|&lang| kept.name.translation(lang).is_some()), "{}", kept.id);
        lines.push(words::keepsake(lang, kept));
    }
    let groups = ["career-", "rival-", "tell-", "habit-", "house-", "feat-", "goal-", "happening-", "keepsake-", "{"];
    lines.retain(|line| line.is_empty() || groups.iter().any(|group| line.contains(group)));
    assert!(lines.is_empty(), "{lines:?}");
}
