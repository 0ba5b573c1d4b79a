//! Tests of series and of bots' names. Those that need a child process are in `tests/suite`.

mod archives;
mod class;
mod coverage;

use std::collections::HashSet;

use super::*;
use crate::{
    ai::{Agent, Ai, Ask, BuiltinAis, Decision, free_fight},
    data::{Matchup, Record},
    lang::Lang,
    rules::{
        Battle, Classic, Fault, FreeFight, Side, Stream, View,
        free_fight::{Order, RuleSet},
    },
};

const RANDOMS: [Bot; 2] = [const { Bot::Builtin(Ai::Random) }; 2];

fn records<G: BuiltinAis + BotProtocol>(series: &Series<G>, bots: &[Bot; 2]) -> (Totals, Vec<Record<G>>) {
    let kept = std::sync::Mutex::new(Vec::new());
    let keeper = |_, _, record: &Record<G>| {
        kept.lock().unwrap().push(record.clone());
        Ok::<_, CannotStart>(())
    };
    let totals = series.run(bots, &Watch { keeper: Some(&keeper), ..Watch::quiet() }).unwrap();
    (totals, kept.into_inner().unwrap())
}

fn is_the_same_on_any_threads<G: BuiltinAis + BotProtocol>() {
    let matchup = Matchup::<G>::new(G::Rules::default());
    for bots in [RANDOMS, [Ai::Improved, Ai::Simple].map(Bot::Builtin)] {
        let totals = [1, 2, 7].map(|threads| {
            let mut series = Series { swap: true, by_species: true, ..Series::plain(&matchup, 301, 5) };
            series.plan.threads = threads;
            series.run(&bots, &Watch::<G, CannotStart>::quiet()).unwrap()
        });
        assert_eq!(totals[0].battles, 301);
        assert!(totals.iter().all(|other| *other == totals[0]));
    }
}

#[test]
fn totals_are_the_same_on_any_number_of_threads() {
    is_the_same_on_any_threads::<FreeFight>();
    is_the_same_on_any_threads::<Classic>();
}

#[test]
fn a_series_adds_up_to_what_the_records_replay() {
    let matchup = Matchup::<FreeFight>::new(RuleSet::ORIGINAL);
    let (totals, records) = records(&Series::plain(&matchup, 50, 9), &RANDOMS);
    assert_eq!(totals, tally(&matchup, &RANDOMS, 50, 9).unwrap());
    let rows = || records.iter().flat_map(|record| &record.rows);
    assert_eq!(totals.turns, rows().count() as u64);
    let defences = rows().filter(|row| row.choices[1] == Order::Defend).count();
    assert_eq!(totals.chosen(Side::B, Order::Defend), defences as u64);
    let points: f32 = records.iter().map(|record| record.ending().unwrap().outcome().score(Side::A)).sum();
    assert_eq!(totals.scores[Side::A].mean(), f64::from(points) / 50.0);
}

#[test]
fn swapping_plays_each_deal_from_both_sides() {
    let matchup = Matchup::<Classic>::new(Default::default());
    let (_, records) = records(&Series { swap: true, ..Series::plain(&matchup, 4, 1) }, &RANDOMS);
    let teams: Vec<_> = records.into_iter().map(|record| record.setup.teams).collect();
    for pair in teams.chunks(2) {
        assert_eq!([&pair[0][0], &pair[0][1]], [&pair[1][1], &pair[1][0]]);
    }
    assert_ne!(teams[0], teams[2]);
}

#[test]
fn a_team_of_twins_counts_once_for_its_species() {
    let mut matchup = Matchup::<FreeFight>::new(RuleSet::ORIGINAL);
    matchup.teams = [0, 1].map(|place| Some(vec![matchup.pool[place].clone(); 6]));
    let (totals, _) = records(&Series { by_species: true, ..Series::plain(&matchup, 20, 1) }, &RANDOMS);
    assert_eq!(totals.species.len(), 2);
    assert_eq!(totals.species[&matchup.pool[0].name], totals.scores[Side::A]);
}

#[test]
fn an_agent_that_breaks_the_rules_forfeits_every_battle() {
    struct Cheat;
    impl Agent<FreeFight> for Cheat {
        fn choose(&mut self, _: &Ask<FreeFight>) -> Result<Decision<FreeFight>, Fault> {
            Ok(Decision::new(Order::Pass))
        }
    }
    let results = spar_free_fight(&mut Cheat, Rival::Simple, RuleSet::ORIGINAL, 5, 1);
    assert_eq!(results, Results { wins: 0, draws: 0, losses: 5, forfeits: 5 });
}

#[test]
fn sparring_plays_the_battles_of_a_swapped_series() {
    let matchup = Matchup::<FreeFight>::new(RuleSet::ORIGINAL);
    let (totals, _) =
        records(&Series { swap: true, ..Series::plain(&matchup, 61, 4) }, &[Ai::Simple, Ai::Random].map(Bot::Builtin));
    let results = spar_free_fight(&mut free_fight::Simple, Rival::Random, RuleSet::ORIGINAL, 61, 4);
    assert_eq!([results.wins, results.draws, results.losses], [totals.wins[0], totals.draws, totals.wins[1]]);
}

#[test]
fn no_seed_that_an_agent_is_given_leads_to_the_dice() {
    struct Snoop(Vec<u64>);
    impl Agent<Classic> for Snoop {
        fn start(&mut self, _: View<Classic>, seed: u64) -> Result<(), Fault> {
            self.0.push(seed);
            Ok(())
        }

        fn choose(&mut self, ask: &Ask<Classic>) -> Result<Decision<Classic>, Fault> {
            self.0.push(ask.seed);
            Err(Fault::resign(""))
        }
    }
    let mut snoop = Snoop(Vec::new());
    spar_classic(&mut snoop, Rival::Random, 1, 4);
    let mixed = [Stream::Greeting(Side::A), Stream::Decision(Side::A, 0)].map(|seat| seat.of(Stream::Battle(0).of(4)));
    assert_eq!(snoop.0, mixed.map(hashed_seeds::hashed));
    // The start of the SHA-256 of eight zero bytes.
    assert_eq!(hashed_seeds::hashed(0), 0xAF55_70F5_A181_0B7A);

    let battle = Battle::new(Matchup::<Classic>::new(Default::default()).dealer().deal(0), 0);
    let start: serde_json::Value = serde_json::from_slice(&protocol::start(battle.view(Side::A), 0)).unwrap();
    assert_eq!(start["seed"], 0x2181_0B7A);
}

#[test]
fn a_battle_starts_with_the_whole_type_chart() {
    let battle = Battle::new(Matchup::<FreeFight>::new(RuleSet::LEAGUE).dealer().deal(0), 0);
    let start: serde_json::Value = serde_json::from_slice(&protocol::start(battle.view(Side::A), 0)).unwrap();
    let pairs = [("water", "fire"), ("fire", "water"), ("electric", "ground"), ("fire", "normal")];
    assert_eq!(pairs.map(|(attack, target)| start["chart"][attack][target].as_f64().unwrap()), [2.0, 0.5, 0.0, 1.0]);
}

#[test]
fn a_schedule_numbers_every_meeting_from_both_sides_on_each_deal() {
    let schedule = Schedule::new(7, 3);
    let seatings = (0..7).flat_map(|a| (0..7).map(move |b| [a, b])).filter(|[a, b]| a != b);
    let battles = seatings.flat_map(|seats| [(0, seats), (1, seats)]);
    let numbers: HashSet<_> = battles.clone().map(|(deal, seats)| schedule.number(deal, seats)).collect();
    assert_eq!(numbers, (0..schedule.battles()).collect());
    assert!(battles.into_iter().all(|(deal, seats)| schedule.deal(schedule.number(deal, seats)) == deal));
}

#[test]
fn bots_read_back_what_they_write_and_have_short_names() {
    for (text, name) in [
        ("improved", "Improved"),
        ("master:20ms", "Master 20ms"),
        ("cmd:python3 -u 'my bots/rush.py' --depth 2.5", "rush"),
        ("cmd:./target/release/deep-thought 0.5", "deep-thought"),
        ("Zoë K=cmd:python3 bot.py --mode=cmd:x", "Zoë K"),
        ("cmd:java -jar Bot.jar", "Bot"),
    ] {
        let bot = Bot::parse(text).unwrap();
        assert_eq!((bot.seat().to_string().as_str(), bot.name(Lang::En).as_str()), (text, name));
    }
}

#[test]
fn a_bad_bot_name_says_what_would_do() {
    for (text, hint) in [
        ("improvde", "Did you mean improved?"),
        ("my_bot.py", "\"cmd:python3 my_bot.py\""),
        ("master:fast", "master:20ms"),
        ("master:100000%", "from 1 to 30000"),
        ("rival:x", "jogger, skater"),
        ("cmd: ", "needs a command"),
        ("cmd:python3 'bot.py", "never closed"),
        ("pokémon", "no bot called"),
    ] {
        let message = Bot::parse(text).unwrap_err().say(Lang::En);
        assert!(message.contains(hint), "{message}");
    }
}
