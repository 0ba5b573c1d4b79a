use bevy::{prelude::*, state::app::StatesPlugin};

use super::{components::Hp, *};
use crate::{
    ai::{Ai, Decision},
    arena::{self, Bot, DEFAULT_MOVE_TIME},
    data::{Matchup, Record},
    rules::{
        Ending, Side,
        classic::Bag,
        free_fight::{Order, RuleSet},
    },
};

const AIS: [Ai; 2] = [Ai::Random, Ai::Improved];

fn app_with<G: Embodied>(plan: Plan<G>) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, StatesPlugin, plugin));
    open(app.world_mut(), plan, DEFAULT_MOVE_TIME).unwrap();
    app
}

fn phase(app: &App) -> TurnPhase {
    *app.world().resource::<State<TurnPhase>>().get()
}

/// Plays a battle to its end. Returns its events, and the phases that it went through.
fn play<G: Embodied>(app: &mut App, seed: u64) -> (Vec<(G::Event, G::State)>, Vec<TurnPhase>) {
    begin::<G>(app.world_mut(), Start::Deal(Some(seed)));
    let (mut events, mut phases) = (Vec::new(), Vec::new());
    while phases.last() != Some(&TurnPhase::Over) {
        app.update();
        let mut reports = app.world_mut().resource_mut::<Messages<Reported<G>>>();
        events.extend(reports.drain().map(|Reported(event, after)| (event, after)));
        phases.push(phase(app));
        std::thread::yield_now();
    }
    phases.dedup();
    (events, phases)
}

fn simulate<G: Embodied>(matchup: &Matchup<G>, seed: u64) -> Vec<(G::Event, G::State)> {
    let [mut a, mut b] = AIS.map(|ai| G::agent(ai, &matchup.briefing()).unwrap());
    let record: Record<G> = arena::play(matchup.dealer().deal(seed), [&mut *a, &mut *b], default(), seed);
    let (mut battle, mut events) = (record.battle_at(0), Vec::new());
    for row in &record.rows {
        battle.step_into(row.choices, &mut events).unwrap();
    }
    events
}

/// One app plays all the battles, so this also shows that nothing leaks from one into the next.
fn agrees_with_the_simulator<G: Embodied>(rules: G::Rules) {
    let matchup = Matchup::<G>::new(rules);
    let mut app = app_with(Plan::new(matchup.clone(), AIS.map(|ai| Some(Bot::Builtin(ai)))));
    for seed in [1, 2, 3, 4, 1] {
        let expected = simulate(&matchup, seed);
        assert!(expected.len() > 20);
        assert_eq!(play::<G>(&mut app, seed).0, expected, "seed {seed}");
    }
}

#[test]
fn the_ecs_and_the_simulator_give_the_same_free_fight_events() {
    agrees_with_the_simulator::<FreeFight>(RuleSet::ORIGINAL);
    agrees_with_the_simulator::<FreeFight>(RuleSet::CHAMPIONSHIP);
}

#[test]
fn the_ecs_and_the_simulator_give_the_same_classic_events() {
    agrees_with_the_simulator::<Classic>([Bag::default(), Bag([2, 2])]);
}

#[test]
fn a_turn_goes_through_its_four_phases_and_a_closed_match_leaves_no_entities() {
    use TurnPhase::*;
    let plan = Plan::new(Matchup::<FreeFight>::new(RuleSet::ORIGINAL), AIS.map(|ai| Some(Bot::Builtin(ai))));
    let mut app = app_with(plan);
    let (_, phases) = play::<FreeFight>(&mut app, 1);
    assert_eq!(phases[..6], [TeamOrder, OrderCollection, Resolution, FaintReplacement, RageGain, OrderCollection]);

    let world = app.world_mut();
    let mut with_hp = world.query::<&Hp>();
    assert_eq!(with_hp.iter(world).count(), 2 + 12);
    close(world);
    assert_eq!(with_hp.iter(world).count(), 0);
}

#[test]
fn an_illegal_pick_is_ignored_and_a_fault_forfeits() {
    let mut app = app_with(Plan::new(Matchup::<FreeFight>::new(RuleSet::ORIGINAL), [None, None]));
    let dealt = Matchup::<FreeFight>::new(RuleSet::ORIGINAL).dealer().deal(1);
    begin(app.world_mut(), Start::From(Record::new(dealt, default(), 1)));
    let mut send = |picks: [_; 2]| {
        app.update();
        for (side, pick) in Side::BOTH.into_iter().zip(picks) {
            app.world_mut().write_message(Picked::<FreeFight> { side, pick });
        }
        (0..8).for_each(|_| app.update());
        let record = &app.world().resource::<Bout<FreeFight>>().record;
        (record.rows.len(), record.ending())
    };
    let order = |order| Ok(Pick::Choice(Decision::new(order)));
    assert_eq!(send([order(Order::TrainerPower), order(Order::Defend)]), (0, None));
    assert_eq!(send([order(Order::Trainer), order(Order::Scrapper)]), (1, None));
    let resignation = Err(crate::rules::Fault::resign(""));
    assert_eq!(send([order(Order::Trainer), resignation]), (1, Some(Ending::Forfeit(Side::B))));
}
