//! Dealing teams from a pool.

use std::collections::BTreeSet;

use super::*;
use crate::rules::{Lineup, free_fight::RuleSet};

fn from_first(count: usize) -> Matchup<FreeFight> {
    Matchup { pool: FreeFight::builtin_pool()[..count].into(), ..Matchup::new(RuleSet::ORIGINAL) }
}

#[test]
fn each_side_gets_six_different_scrappers() {
    for dealer in [6, 7, 48].map(|count| from_first(count).dealer()) {
        for team in (0..500).flat_map(|seed| dealer.deal(seed).teams) {
            assert_eq!(team.iter().collect::<BTreeSet<_>>().len(), 6);
        }
    }
}

#[test]
fn every_scrapper_is_as_likely_in_every_place_and_the_sides_are_independent() {
    let dealer = from_first(10).dealer();
    let mut counts = [[0; 10]; 12];
    let mut same_lead = 0;
    for teams in (0..20_000).map(|seed| dealer.deal(seed).teams) {
        same_lead += u32::from(teams[0][0] == teams[1][0]);
        for (place, &index) in teams.iter().flatten().enumerate() {
            counts[place][usize::from(index)] += 1;
        }
    }
    // Each is 2,000 on average, with a standard deviation of 42.
    assert!(counts.iter().flatten().chain([&same_lead]).all(|count| (1800..2200).contains(count)), "{counts:?}");
}

#[test]
fn a_given_team_keeps_its_order_and_is_never_dealt_to_the_other_side() {
    let given = FreeFight::builtin_pool()[40..46].to_vec();
    let matchup = Matchup { teams: [None, Some(given.clone())], ..from_first(8) };
    let dealer = matchup.dealer();
    let mut setup = dealer.deal(0);
    for seed in 1..100 {
        setup.line_up(Side::B, Lineup::new([5, 4, 3, 2, 1, 0]).unwrap());
        dealer.deal_into(&mut setup, seed);
        assert_eq!(setup, dealer.deal(seed));
        assert!(setup.team(Side::B).eq(&given));
        assert!(setup.team(Side::A).all(|scrapper| matchup.pool.contains(scrapper)));
    }
}

#[test]
fn a_challenge_deals_its_own_teams_and_gives_the_rival_the_items() {
    let lesson = challenge("wasted-kits").unwrap();
    let matchup = Matchup::of_challenge(lesson);
    let setup = matchup.dealer().deal(5);
    assert!(Side::BOTH.into_iter().all(|side| setup.team(side).eq(&lesson.teams[side])));
    assert_eq!(setup.rules.map(|bag| bag.0), [[0, 0], [6, 4]]);
    assert!(matchup.briefing().trick.is_some());
}
