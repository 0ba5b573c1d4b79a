//! Each challenge teaches its lesson, and its showcase is a typical battle.

use super::*;
use crate::{
    arena::play,
    data::{Challenge, Matchup, Record, challenge, challenges},
    rules::classic::Item,
};

const BATTLES: u64 = 500;
const RIVALS: [Ai; 2] = [Ai::Simple, Ai::Improved];

/// What a watcher would remember of a battle.
#[derive(Clone, Copy, Debug)]
struct Story {
    goal_met: bool,
    turns: u16,
    potions_at_full_hp: usize,
    full_heals: usize,
}

fn story(challenge: &'static Challenge, rival: Ai, seed: u64) -> Story {
    let matchup = Matchup::of_challenge(challenge);
    let [mut a, mut b] = [challenge.stand_in(), rival].map(|ai| Classic::agent(ai, &matchup.briefing()).unwrap());
    let record: Record<Classic> =
        play(matchup.dealer().deal(seed), [&mut *a, &mut *b], Default::default(), seed).unwrap();

    let mut battle = record.battle_at(0);
    let mut potions_at_full_hp = 0;
    let mut full_heals = 0;
    for row in &record.rows {
        let (set, hp) = battle.view(Side::B).active(Side::B);
        potions_at_full_hp += usize::from(row.choices[Side::B] == Choice::Item(Item::MaxPotion) && hp == set.stats.hp);
        full_heals += usize::from(row.choices[Side::B] == Choice::Item(Item::FullHeal));
        battle.step(row.choices).unwrap();
    }
    Story { goal_met: record.is_won_by(Side::A), turns: battle.state.turn, potions_at_full_hp, full_heals }
}

fn stories(challenge: &'static Challenge, rival: Ai) -> Vec<Story> {
    (0..BATTLES).map(|number| story(challenge, rival, Stream::Battle(number).of(1))).collect()
}

fn mean(stories: &[Story], figure: impl Fn(&Story) -> usize) -> f32 {
    stories.iter().map(figure).sum::<usize>() as f32 / stories.len() as f32
}

/// It ends as most do, and each of its figures lies in the middle half of those that end that way.
fn is_typical(story: Story, all: &[Story]) -> bool {
    let alike: Vec<_> = all.iter().filter(|other| other.goal_met == story.goal_met).collect();
    let figures: [fn(&Story) -> usize; 3] =
        [|story| story.turns.into(), |story| story.potions_at_full_hp, |story| story.full_heals];
    alike.len() * 2 > all.len()
        && figures.into_iter().all(|figure| {
            let mut sorted: Vec<_> = alike.iter().map(|other| figure(other)).collect();
            sorted.sort_unstable();
            (sorted[sorted.len() / 4]..=sorted[sorted.len() * 3 / 4]).contains(&figure(&story))
        })
}

#[test]
fn the_goal_is_met_against_simple_and_missed_against_improved() {
    for challenge in &challenges()[..5] {
        let met = RIVALS.map(|rival| mean(&stories(challenge, rival), |story| story.goal_met.into()));
        assert!(met[0] >= 0.80 && met[1] <= 0.35, "{}: {met:?}", challenge.id);
    }
}

#[test]
fn the_final_fight_is_never_sure_and_far_harder_against_improved() {
    let [easier, harder] =
        RIVALS.map(|rival| mean(&stories(challenge("final").unwrap(), rival), |story| story.goal_met.into()));
    assert!((0.5..=0.9).contains(&easier) && (0.05..=easier - 0.25).contains(&harder), "{easier} and {harder}");
}

#[test]
fn the_smith_wastes_kits_as_simple_and_cures_as_improved() {
    let [simple, improved] = RIVALS.map(|rival| {
        let stories = stories(challenge("wasted-kits").unwrap(), rival);
        (mean(&stories, |story| story.potions_at_full_hp), mean(&stories, |story| story.full_heals))
    });
    assert!(simple.0 > 1.0 && simple.1 == 0.0, "{simple:?}");
    assert!(improved.0 == 0.0 && improved.1 > 1.0, "{improved:?}");
}

#[test]
fn each_showcase_is_typical_against_both_rivals() {
    let untypical = challenges().iter().filter_map(|challenge| {
        let samples = RIVALS.map(|rival| (rival, stories(challenge, rival)));
        let fits = |seed| samples.iter().all(|(rival, all)| is_typical(story(challenge, *rival, seed), all));
        (!fits(challenge.showcase_seed)).then(|| (&challenge.id, (1..1000).find(|&seed| fits(seed))))
    });
    assert_eq!(untypical.collect::<Vec<_>>(), [], "each is listed with a seed that would do");
}
