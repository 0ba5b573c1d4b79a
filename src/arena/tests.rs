//! Tests of series and of bots' names. Those that need a child process are in `tests/suite`.

use super::*;
use crate::{
    ai::BuiltinAis,
    ai::{Agent, Ai, Ask, Decision, Random},
    data::{Matchup, Problem, Record},
    lang::Lang,
    rules::{
        Classic, Fault, FreeFight, Side,
        free_fight::{Order, RuleSet},
    },
};

const RANDOMS: [Bot; 2] = [const { Bot::Builtin(Ai::Random) }; 2];

fn records<G: BuiltinAis + BotProtocol>(series: &Series<G>, bots: &[Bot; 2]) -> (Totals, Vec<Record<G>>) {
    let kept = std::sync::Mutex::new(Vec::new());
    let keeper = |_, _, record: &Record<G>| {
        kept.lock().unwrap().push(record.clone());
        Ok::<_, Problem>(())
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
            series.run(&bots, &Watch::<G, Problem>::quiet()).unwrap()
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
fn the_inlined_loop_adds_up_to_what_the_records_replay() {
    let matchup = Matchup::<FreeFight>::new(RuleSet::ORIGINAL);
    let (totals, records) = records(&Series::plain(&matchup, 50, 9), &RANDOMS);
    assert_eq!(totals, tally(&matchup, &RANDOMS, 50, 9).unwrap());
    let rows = || records.iter().flat_map(|record| &record.rows);
    assert_eq!(totals.turns, rows().count() as u64);
    let defences = rows().filter(|row| row.choices[1] == Order::Defend).count();
    assert_eq!(totals.chosen(Side::B, Order::Defend), defences as u64);
    let points: f32 = records.iter().map(|record| record.ending().unwrap().outcome().score(Side::A)).sum();
    assert_eq!(totals.score(Side::A).points(), f64::from(points));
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
    assert_eq!(totals.species[&matchup.pool[0].name], totals.score(Side::A));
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
    let matchup = Matchup::<Classic>::new(Default::default());
    let (totals, _) = records(&Series { swap: true, ..Series::plain(&matchup, 60, 4) }, &RANDOMS);
    let results = spar_classic(&mut Random, Rival::Random, 60, 4);
    assert_eq!([results.wins, results.losses], totals.wins);
}

#[test]
fn intervals_are_wilsons() {
    for (successes, trials, expected) in [(81.0, 263, [2553, 3662]), (0.0, 20, [0, 1611]), (1.0, 29, [61, 1718])] {
        let Interval { low, high, .. } = Interval::wilson(successes, trials);
        assert_eq!([low, high].map(|bound| (bound * 10_000.0).round() as u32), expected);
    }
}

#[test]
fn bots_read_back_what_they_write_and_have_short_names() {
    for (text, name) in [
        ("improved", "Improved"),
        ("master:20ms", "Master 20ms"),
        ("cmd:python3 -u 'my bots/rush.py' --depth 2.5", "rush"),
        ("cmd:./target/release/deep-thought 0.5", "deep-thought"),
        ("cmd:java -jar Bot.jar", "Bot"),
    ] {
        let bot = Bot::parse(text).unwrap();
        assert_eq!((bot.to_string().as_str(), bot.name(Lang::En).as_str()), (text, name));
    }
}

#[test]
fn a_bad_bot_name_says_what_would_do() {
    for (text, hint) in [
        ("improvde", "Did you mean improved?"),
        ("my_bot.py", "'cmd:python3 my_bot.py'"),
        ("master:fast", "master:20ms"),
        ("cmd: ", "needs a command"),
        ("cmd:python3 'bot.py", "never closed"),
        ("pokémon", "no bot called"),
    ] {
        let message = Bot::parse(text).unwrap_err().say(Lang::En);
        assert!(message.contains(hint), "{message}");
    }
}
