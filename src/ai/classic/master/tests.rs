//! Tests of `master` in Classic.

use std::time::Duration;

use super::{
    MOST_SWITCHES_IN_A_ROW, Master,
    children::{Child, Children, Edge},
    duels::Arsenal,
    evaluation,
    tree::Tree,
};
use crate::{
    ai::{Agent, Ai, Ask, Budget, Decision, Random},
    arena::{Bot, play, tally},
    data::{
        Matchup,
        tests::{random_record, set},
    },
    rules::{
        Battle, Classic, Setup, Side,
        classic::{Bag, Choice, Condition, Item, Set},
    },
};

const QUICK: Budget = Budget::Work(1);

fn battle(a: Vec<Set>, b: Vec<Set>) -> Battle<Classic> {
    Battle::new(Setup::new(Default::default(), [a, b]), 0)
}

fn decide(battle: &Battle<Classic>, side: Side, budget: Budget, seed: u64) -> Decision<Classic> {
    Master::new(budget).choose(&Ask { view: battle.view(side), legal: battle.legal(side), seed }).unwrap()
}

fn choice(battle: &Battle<Classic>) -> Choice {
    decide(battle, Side::A, Budget::Work(5), 0).choice
}

#[test]
fn it_switches_when_that_pays_but_not_in_circles() {
    // Golem is immune to Jolteon, and without Gyarados it could never hurt Pidgeot.
    let team = vec![set("Gyarados", 50, &["Waterfall"]), set("Golem", 50, &["Earthquake"])];
    let mut battle = battle(team, vec![set("Jolteon", 50, &["Thunderbolt"]), set("Pidgeot", 50, &["Surf"])]);
    assert_eq!(choice(&battle), Choice::Switch(1));
    battle.state.squads[Side::A].switches.switches_in_a_row = MOST_SWITCHES_IN_A_ROW;
    assert_eq!(choice(&battle), Choice::Move(0));
    battle.state.squads[Side::B].team[0].condition = Some(Condition::Burn);
    assert_eq!(choice(&battle), Choice::Switch(1));
}

#[test]
fn it_uses_an_item_only_when_that_pays() {
    let mut battle = battle(vec![set("Lapras", 50, &["Body Slam"])], vec![set("Lickitung", 50, &["Stomp"])]);
    battle.state.squads[Side::A].bag = Bag([1, 1]);
    assert_eq!(choice(&battle), Choice::Move(0));
    battle.state.squads[Side::A].team[0].hp = 10;
    assert_eq!(choice(&battle), Choice::Item(Item::MaxPotion));
    battle.state.squads[Side::A].team[0].hp = 150;
    battle.state.squads[Side::A].team[0].condition = Some(Condition::Toxic);
    battle.state.squads[Side::A].field.toxic_turns = 8;
    assert_eq!(choice(&battle), Choice::Item(Item::FullHeal));
}

#[test]
fn it_finishes_with_a_priority_move_when_it_is_slower() {
    let mut battle =
        battle(vec![set("Metagross", 50, &["Earthquake", "Bullet Punch"])], vec![set("Jolteon", 50, &["Thunderbolt"])]);
    battle.state.squads.iter_mut().for_each(|squad| squad.team[0].hp = 5);
    assert_eq!(choice(&battle), Choice::Move(1));
}

#[test]
fn it_mixes_equal_choices() {
    let battle = battle(vec![set("Lapras", 50, &["Surf", "Surf"])], vec![set("Lapras", 50, &["Surf"])]);
    let choices: Vec<_> = (0..12).map(|seed| decide(&battle, Side::A, QUICK, seed).choice).collect();
    assert!(choices.contains(&Choice::Move(0)) && choices.contains(&Choice::Move(1)), "{choices:?}");
}

#[test]
fn a_node_finds_each_of_many_children() {
    let mut children = Children::new();
    for number in 1..=40 {
        assert!(children.get_mut(Edge(number)).is_none());
        children.insert(Edge(number), Child::Node(100 + number));
    }
    for number in 1..=40 {
        assert!(matches!(children.get_mut(Edge(number)), Some(&mut Child::Node(node)) if node == 100 + number));
    }
}

#[test]
fn it_searches_lines_in_which_a_last_pp_may_or_may_not_be_spent() {
    // An attempt lost to paralysis spends no PP, so one node is reached both with Surf and without.
    let mut battle = battle(vec![set("Lapras", 50, &["Splash", "Surf"])], vec![set("Lapras", 50, &["Splash"])]);
    let lapras = &mut battle.state.squads[Side::A].team[0];
    lapras.pp[1] = 2;
    lapras.condition = Some(Condition::Paralysis);
    let mut tree = Tree::new(&battle, 0, 2000);
    let scores = (0..2000).map(|_| tree.iterate(Side::BOTH.map(|side| battle.legal(side))));
    // Two Surfs can't win, and a third would have used PP that isn't there.
    assert!(scores.fold(0.0, f32::max) < 1.0);
}

#[test]
fn the_evaluation_favours_neither_side() {
    for seed in 0..200 {
        let record = random_record(&Matchup::<Classic>::new([Bag([2, 1]), Bag([0, 3])]), seed, seed as usize % 40);
        let battle = record.battle_at(record.rows.len());
        let mut turned = battle.clone();
        turned.setup.teams.swap(0, 1);
        turned.state.squads.swap(0, 1);
        let score =
            |Battle { setup, state, .. }: &Battle<Classic>| evaluation::score(&Arsenal::new(setup, state), state);
        assert!(battle.outcome().is_some() || (score(&battle) + score(&turned) - 1.0).abs() < 1e-4, "{seed}");
    }
}

#[test]
fn it_beats_improved_in_short_battles_that_a_seed_repeats() {
    let bots = [Ai::Master(QUICK), Ai::Improved].map(Bot::Builtin);
    let series = |battles| tally(&Matchup::<Classic>::new(Default::default()), &bots, battles, 1).unwrap();
    let totals = series(40);
    assert!(totals.wins[Side::A] >= 28 && totals.turns < 45 * 40, "{totals:?}");
    assert_eq!(series(2), series(2));
}

#[test]
fn uneven_teams_with_no_pp_and_no_time_still_give_legal_choices() {
    let teams = [
        vec![set("Magikarp", 50, &["Splash"])],
        vec![set("Gengar", 50, &["Rain Dance"]), set("Lapras", 50, &["Rest"])],
    ];
    let mut master = Master::new(Budget::Time(Duration::ZERO));
    let record =
        play(Setup::new([Bag([30_000; 2]), Bag::default()], teams), [&mut master, &mut Random], Default::default(), 0)
            .unwrap();
    assert_eq!(record.forfeit, None);
    assert!(record.rows.len() > 40);
}
