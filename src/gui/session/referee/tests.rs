use bevy::{prelude::*, state::app::StatesPlugin};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    call::{Call, Callee, Topic},
    components::{Hp, Referee, TeamMember},
    *,
};
use crate::{
    ai::{Agent, Ai, Ask, Budget, BuiltinAis, Decision},
    arena,
    career::content::keepsakes,
    data::{FileFormat, Matchup, Record, challenges},
    gui::feed::{self, Pick, Picked, Report},
    rules::{
        Ending, Fault, FaultKind, Game, Redaction, Side,
        classic::Bag,
        free_fight::{Order, RuleSet},
    },
};

const AIS: [Ai; 2] = [Ai::Random, Ai::Improved];

fn app() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, StatesPlugin, feed::plugin, plugin));
    app
}

fn agents<G: BuiltinAis>() -> [Box<dyn Agent<G>>; 2] {
    AIS.map(|ai| G::agent(ai, &default()).unwrap())
}

fn controller<G: Game>(agent: Box<dyn Agent<G>>) -> Controller<G> {
    Controller::Agent(AgentThread::new(agent))
}

fn dealt<G: FileFormat>(rules: G::Rules, seed: u64) -> Record<G> {
    Record::new(Matchup::new(rules).dealer().deal(seed), ["Red".into(), "Blue".into()], seed)
}

/// Plays a battle to its end. Returns its events, and the phases that it went through.
fn play<G: StateComponents>(
    app: &mut App,
    record: Record<G>,
    agents: [Box<dyn Agent<G>>; 2],
) -> (Vec<(G::Event, G::State)>, Vec<TurnPhase>) {
    begin(app.world_mut(), record, agents.map(controller), G::SECRET_LINEUP);
    let mut events = Vec::new();
    let mut phases = Vec::new();
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(120);
    while phases.last() != Some(&TurnPhase::Over) {
        assert!(std::time::Instant::now() < deadline, "the battle is stuck in {:?}", phases.last());
        app.update();
        let mut reports = app.world_mut().resource_mut::<Messages<Report<G>>>();
        for report in reports.drain() {
            if let Report::Happened(event, after) = report {
                events.push((event, after.state));
            }
        }
        phases.push(*app.world().resource::<State<TurnPhase>>().get());
        std::thread::yield_now();
    }
    phases.dedup();
    (events, phases)
}

fn simulate<G: BuiltinAis>(dealt: Record<G>) -> Vec<(G::Event, G::State)> {
    let [mut a, mut b] = agents();
    let record: Record<G> = arena::play(dealt.setup, [&mut *a, &mut *b], default(), dealt.seed).unwrap();
    let mut battle = record.battle_at(0);
    let mut events = Vec::new();
    for row in &record.rows {
        battle.step_into(row.choices, &mut events).unwrap();
    }
    let redact = |state| Redaction::during::<G>(&state, [false; 2]).apply_to_state(&record.setup, &state);
    events.into_iter().map(|(event, after)| (event, redact(after))).collect()
}

fn ending(app: &mut App) -> Option<Ending> {
    app.world_mut().query::<&Referee>().single(app.world()).unwrap().ending
}

/// One app plays all the battles, so this also shows that nothing leaks from one into the next.
fn agrees_with_the_simulator<G: StateComponents + BuiltinAis>(matchup: &Matchup<G>) {
    let mut app = app();
    for seed in [1, 2, 3, 4, 1] {
        let record = Record::new(matchup.dealer().deal(seed), default(), seed);
        let expected = simulate(record.clone());
        assert!(expected.len() > 20);
        assert_eq!(play::<G>(&mut app, record, agents()).0, expected, "seed {seed}");
        assert_eq!(ending(&mut app), G::ending(&expected[expected.len() - 1].1));
    }
}

#[test]
fn the_ecs_and_the_simulator_give_the_same_free_fight_events() {
    for rules in RuleSet::BUILT_IN {
        agrees_with_the_simulator::<FreeFight>(&Matchup::new(rules));
    }
}

#[test]
fn so_they_do_with_keepsakes_in_either_order() {
    let mut pool = FreeFight::builtin_pool().to_vec();
    for (place, scrapper) in pool.iter_mut().enumerate() {
        let quirks = keepsakes().iter().filter_map(|keepsake| keepsake.quirk.clone());
        quirks.skip(place % 7).step_by(7).for_each(|quirk| scrapper.keep(quirk));
    }
    for rules in [RuleSet::LEAGUE, RuleSet::OLD_LEAGUE] {
        agrees_with_the_simulator::<FreeFight>(&Matchup { pool: pool.clone().into(), ..Matchup::new(rules) });
    }
}

#[test]
fn the_ecs_and_the_simulator_give_the_same_classic_events() {
    agrees_with_the_simulator::<Classic>(&Matchup::new([Bag::default(), Bag([2, 2])]));
}

/// As a browser's worker gets its calls, and the page its answers.
fn by_post<T: Serialize + DeserializeOwned>(value: &T) -> T {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).unwrap();
    ciborium::from_reader(&bytes[..]).unwrap()
}

fn answers_alike_by_post<G: FileFormat + BuiltinAis>(rules: G::Rules) {
    let [mut a, mut b] = agents();
    let dealt = dealt::<G>(rules, 5);
    let record: Record<G> = arena::play(dealt.setup, [&mut *a, &mut *b], dealt.names, 5).unwrap();
    let master = || Callee::new(G::agent(Ai::Master(Budget::Work(2)), &default()).unwrap());
    let (mut here, mut there) = (master(), master());
    for (rows, row) in record.rows.iter().enumerate() {
        for topic in [Topic::Choice, Topic::Chosen(row.choices)] {
            let call = Call { record: record.up_to(rows), side: Side::B, topic };
            let posted = by_post(&there.take(&by_post(&call)));
            assert_eq!(format!("{posted:?}"), format!("{:?}", here.take(&call)));
        }
    }
}

#[test]
fn an_agent_in_a_worker_answers_as_one_on_a_thread() {
    answers_alike_by_post::<FreeFight>(RuleSet::LEAGUE);
    answers_alike_by_post::<Classic>([Bag::default(), Bag([2, 2])]);
    for briefing in challenges().iter().map(|challenge| Matchup::of_challenge(challenge).briefing()) {
        assert_eq!(by_post(&briefing).trick, briefing.trick);
    }
}

#[test]
fn a_turn_goes_through_its_four_phases_and_its_entities_say_who_they_are() {
    use TurnPhase::*;
    let mut app = app();
    let (_, phases) = play::<FreeFight>(&mut app, dealt(RuleSet::ORIGINAL, 1), agents());
    assert_eq!(phases[..6], [Lineup, OrderCollection, Resolution, FaintReplacement, RageGain, OrderCollection]);

    let world = app.world_mut();
    let setup = world.resource::<CurrentBattle<FreeFight>>().record.setup.clone();
    assert_ne!(setup, dealt::<FreeFight>(RuleSet::ORIGINAL, 1).setup, "the teams were put in another order");
    for (member, name) in world.query::<(&TeamMember, &Name)>().iter(world) {
        assert_eq!(name.as_str(), setup.member(member.side, member.slot).name.as_str());
    }
    let mut with_hp = world.query::<&Hp>();
    assert_eq!(with_hp.iter(world).count(), 2 + 12);
    clear(world);
    assert_eq!(with_hp.iter(world).count(), 0);
}

#[test]
fn an_illegal_pick_is_ignored_and_a_fault_forfeits() {
    let mut app = app();
    begin::<FreeFight>(app.world_mut(), dealt(RuleSet::ORIGINAL, 1), [Controller::Person, Controller::Person], false);
    let mut send = |picks: [_; 2]| {
        app.update();
        for (side, pick) in Side::BOTH.into_iter().zip(picks) {
            app.world_mut().write_message(Picked::<FreeFight> { side, pick });
        }
        (0..8).for_each(|_| app.update());
        (app.world().resource::<CurrentBattle<FreeFight>>().record.rows.len(), ending(&mut app))
    };
    let order = |order| Ok(Pick::Choice(Decision::new(order)));
    assert_eq!(send([order(Order::TrainerPower), order(Order::Defend)]), (0, None));
    assert_eq!(send([order(Order::Trainer), order(Order::Scrapper)]), (1, None));
    assert_eq!(send([order(Order::Trainer), Err(Fault::resign(""))]), (1, Some(Ending::Forfeit(Side::B))));
}

#[test]
fn an_agent_that_panics_forfeits() {
    struct Broken;
    impl Agent<FreeFight> for Broken {
        fn choose(&mut self, _: &Ask<FreeFight>) -> Result<Decision<FreeFight>, Fault> {
            panic!("a bug in an AI")
        }
    }
    let mut app = app();
    let [sound, _] = agents();
    play(&mut app, dealt(RuleSet::ORIGINAL, 1), [sound, Box::new(Broken)]);
    let forfeit = app.world().resource::<CurrentBattle<FreeFight>>().record.forfeit.clone().unwrap();
    assert_eq!((forfeit.side, forfeit.fault.kind), (Side::B, FaultKind::Crashed));
}

/// Everything that is reported until the first orders are shown, to a person who meets `foes` in the order given.
fn reported(foes: [usize; 6]) -> Vec<String> {
    let pool = FreeFight::builtin_pool();
    let teams = [pool[..6].to_vec(), foes.map(|place| pool[place].clone()).to_vec()];
    let record = Record::new(crate::rules::Setup::new(RuleSet::ORIGINAL, teams), default(), 1);
    let simple = FreeFight::agent(Ai::Simple, &default()).unwrap();
    let mut app = app();
    begin(app.world_mut(), record, [Controller::Person, controller(simple)], true);
    let mut told = Vec::new();
    while told.len() < 3 {
        for pick in [Pick::Lineup(crate::rules::Lineup::AS_DEALT), Pick::Choice(Decision::new(Order::Defend))] {
            app.world_mut().write_message(Picked::<FreeFight> { side: Side::A, pick: Ok(pick) });
        }
        app.update();
        for report in app.world_mut().resource_mut::<Messages<Report<FreeFight>>>().drain() {
            match report {
                Report::Began(history) => told.push(format!("{:?}", history.now)),
                Report::LinedUp(battle) | Report::Happened(_, battle) => told.push(format!("{battle:?}")),
                _ => {}
            }
        }
    }
    told.truncate(3);
    told
}

#[test]
fn reports_tell_nothing_of_a_foes_line_up_but_who_is_out() {
    let usual = reported([6, 7, 8, 9, 10, 11]);
    assert_eq!(usual, reported([6, 11, 9, 7, 8, 10]));
    let other_lead = reported([7, 6, 8, 9, 10, 11]);
    assert_eq!(usual[0], other_lead[0]);
    assert_ne!(usual[1], other_lead[1]);
}
