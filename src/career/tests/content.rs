//! The data in `resources/career` is whole, and has its words.

use std::collections::BTreeSet;

use super::{
    super::content::{BOUTS_A_HALL, boxes, keepsake, keepsakes, scrapper},
    *,
};
use crate::{ai::Ai, data::career_rivals, lang::Lang, rules::TEAM_SIZE};

#[test]
fn every_rival_has_one_hall_a_team_and_a_keepsake() {
    let seated = halls().iter().flat_map(|hall| hall.regulars.iter().chain([&hall.boss]));
    let mut seated: Vec<_> = seated.map(|rival| &rival.id).collect();
    seated.sort();
    let all: BTreeSet<_> = career_rivals().iter().map(|rival| &rival.id).collect();
    assert!(seated.into_iter().eq(all));
    assert_eq!(halls().len() * BOUTS_A_HALL, BOUTS);
    for rival in career_rivals() {
        let wares: BTreeSet<_> = rival.wares.iter().map(|id| scrapper(id).expect(id)).collect();
        assert!(wares.len() == rival.wares.len() && wares.len() >= TEAM_SIZE, "{}", rival.id);
        assert!(keepsake(&rival.keepsake).is_some(), "{}", rival.id);
    }
    assert!(matches!(halls()[2].boss.otherwise, Ai::Master(_)));
}

#[test]
fn even_the_first_shelf_never_runs_out() {
    assert_eq!(boxes().iter().filter(|starter| starter.shelf == 0).count(), 3);
    for rare in [false, true] {
        let open = keepsakes().iter().filter(|keepsake| keepsake.shelf == 0 && keepsake.rare == rare);
        assert!(open.count() >= BOUTS - 1);
    }
    assert_eq!(keepsakes().iter().map(Keepsake::id).collect::<BTreeSet<_>>().len(), keepsakes().len());
}

#[test]
fn everything_has_its_words() {
    let lang = Lang::En;
    let mut lines: Vec<String> = halls().iter().map(|hall| words::hall(lang, hall)).collect();
    lines.extend(boxes().iter().flat_map(|starter| words::starter_box(lang, starter)));
    lines.extend(Tier::ALL.into_iter().flat_map(|tier| words::tier(lang, tier)));
    lines.extend(Stakes::ALL.into_iter().flat_map(|stakes| words::stakes(lang, stakes)));
    lines.extend(Upgrade::ALL.into_iter().flat_map(|upgrade| words::reward(lang, &Reward::Overhaul(upgrade))));
    for rival in career_rivals() {
        lines.push(words::rival(lang, rival, "note"));
        lines.extend(words::habit_lines(lang, rival, &[HabitCount::default(); 2]).into_flattened());
    }
    lines.retain(|line| line.contains("career-") || line.contains("rival-") || line.contains('{'));
    assert!(lines.is_empty(), "{lines:?}");
    for Keepsake { quirk, .. } in keepsakes() {
        assert!([Lang::Fr, Lang::Es].iter().all(|&lang| quirk.name.translation(lang).is_some()), "{}", quirk.id);
    }
}

#[test]
fn a_code_reads_back_however_it_is_typed() {
    let code = Code::new(Tier::LAST, 2, 0x0210_8421);
    assert_eq!(code.to_string(), "5C-111111");
    assert_eq!(Code::parse(" 5c 1iL-111\n"), Some(code));
    for wrong in ["", "5C", "6C-111111", "0C-111111", "5F-111111", "5C-11111U", "5C-1111111", "5é-11111"] {
        assert_eq!(Code::parse(wrong), None, "{wrong}");
    }
}

#[test]
fn each_day_has_a_date_and_a_run_of_its_own() {
    let dates = [0, 11_016, 20_812, 47_541].map(|day| Day(day).to_string());
    assert_eq!(dates, ["1970-01-01", "2000-02-29", "2026-12-25", "2100-03-01"]);
    let codes: BTreeSet<_> = (20_000..21_000).map(|day| Code::daily(Day(day)).to_string()).collect();
    assert_eq!(codes.len(), 1000);
}
