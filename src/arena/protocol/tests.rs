//! Tests that a bot is told nothing that its seat can't see.

use std::collections::BTreeSet;

use super::*;
use crate::{
    ai::{Agent, Ask, Decision, Random},
    arena::play,
    data::{FileFormat, Matchup, Record},
    rules::{Classic, Dice, Fault, FreeFight, Lineup, Setup, free_fight::RuleSet},
};

/// Plays as `random` does, and keeps every line that a `cmd:` bot in its seat would be sent.
#[derive(Default)]
struct Wiretap(Vec<String>);

impl Wiretap {
    fn keep(&mut self, line: Vec<u8>) {
        self.0.push(String::from_utf8(line).unwrap());
    }
}

impl<G: BotProtocol> Agent<G> for Wiretap {
    fn start(&mut self, view: View<G>, seed: u64) -> Result<(), Fault> {
        self.keep(start(view, seed));
        Ok(())
    }

    fn order_team(&mut self, view: View<G>, _: u64) -> Result<Lineup, Fault> {
        self.keep(team_order(0, view));
        Ok(Lineup::AS_DEALT)
    }

    fn choose(&mut self, ask: &Ask<G>) -> Result<Decision<G>, Fault> {
        self.keep(action(0, ask.view, ask.legal));
        Random.choose(ask)
    }
}

/// Plays as `random` does until its nth choice, which is the legal one at `pending`, and then resigns.
struct Foe {
    choices_before: i32,
    pending: u32,
}

impl<G: Game> Agent<G> for Foe {
    fn choose(&mut self, ask: &Ask<G>) -> Result<Decision<G>, Fault> {
        self.choices_before -= 1;
        match self.choices_before {
            0.. => Random.choose(ask),
            -1 => Ok(Decision::new(ask.legal.nth(self.pending % ask.legal.count()))),
            _ => Err(Fault::resign("")),
        }
    }
}

/// The bot is side b, which is asked once side a has chosen.
fn overhear<G: BotProtocol>(setup: &Setup<G>, foe: &mut dyn Agent<G>, seed: u64) -> (Vec<String>, Record<G>) {
    let mut bot = Wiretap::default();
    let record = play(setup.clone(), [foe, &mut bot], Default::default(), seed).unwrap();
    (bot.0, record)
}

fn hides_the_pending_choice<G: BotProtocol>() {
    let dealer = Matchup::<G>::new(G::Rules::default()).dealer();
    let mut compared = 0;
    for seed in 0..60 {
        let [(heard, first), (again, second)] = [0, 1]
            .map(|pending| overhear(&dealer.deal(seed), &mut Foe { choices_before: seed as i32 % 12, pending }, seed));
        let Some(row) = first.rows.iter().zip(&second.rows).position(|(one, other)| one != other) else {
            continue;
        };
        // Everything up to and including the ask for the row in which the foe's choices part.
        let asked = (0..=row).filter(|&rows| !first.battle_at(rows).legal(Side::B).must_pass()).count();
        let sent = 1 + usize::from(G::SECRET_LINEUP) + asked;
        assert_eq!(heard[..sent], again[..sent]);
        compared += 1;
    }
    assert!(compared > 40);
}

#[test]
fn a_bot_hears_the_same_whatever_the_foe_has_chosen() {
    hides_the_pending_choice::<FreeFight>();
    hides_the_pending_choice::<Classic>();
}

#[test]
fn a_bot_hears_the_same_whatever_the_order_of_the_foes_bench() {
    [RuleSet::CHAMPIONSHIP, RuleSet::LEAGUE].into_iter().for_each(hides_the_bench);
}

fn hides_the_bench(rules: RuleSet) {
    let dealer = Matchup::<FreeFight>::new(rules).dealer();
    let mut told_apart_later = 0;
    for seed in 0..120 {
        let mut setup = dealer.deal(seed);
        if seed % 2 == 1 {
            // Twins, of which one may be out, hurt or fainted while the other waits.
            setup.teams[0][3] = setup.teams[0][0];
            setup.teams[0][5] = setup.teams[0][1];
        }
        let mut shuffled = setup.clone();
        let first_hidden = seed as usize % 5;
        Dice::new(seed).shuffle(&mut shuffled.teams[0][first_hidden..]);
        let [(heard, record), (again, _)] =
            [setup, shuffled].map(|setup| overhear(&setup, &mut Foe { choices_before: 999, pending: 0 }, seed));
        let states = (0..record.rows.len()).map(|rows| record.battle_at(rows));
        let hidden = states.take_while(|battle| battle.state.corners[0].slot() < first_hidden);
        let sent = 2 + hidden.filter(|battle| !battle.legal(Side::B).must_pass()).count();
        assert_eq!(heard[..sent], again[..sent]);
        told_apart_later += usize::from(heard != again);
    }
    assert!(told_apart_later > 30, "the shuffles must matter once they show");
}

#[test]
fn a_bot_is_told_quirks_and_figures_as_the_rules_have_them() {
    let crown = FreeFight::builtin_pool().iter().find(|scrapper| scrapper.id == Some("crown")).unwrap().clone();
    let [plain, league] = [RuleSet::CHAMPIONSHIP, RuleSet::LEAGUE].map(|rules| {
        let setup = Setup::<FreeFight>::new(rules, [(); 2].map(|()| vec![crown.clone(); 6]));
        let (lines, _) = overhear(&setup, &mut Random, 3);
        lines.iter().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>()
    });
    assert_eq!((&plain[0]["rules"]["team-hp"], &plain[0]["rules"]["quirks"]), (&100.into(), &false.into()));
    let [plain, league] = [&plain[2]["view"]["foe"], &league[2]["view"]["foe"]];
    assert!(plain["shield"].is_null() && plain["active"]["quirk"].is_null());
    assert_eq!((&league["turns-out"], &league["active"]["quirk"]["do"]["effect"]), (&0.into(), &"cheaper".into()));
    assert_eq!(league["active"]["stats"]["hp"], crown.hp * RuleSet::LEAGUE.team_hp / 100);
    assert!(league["active"]["power-attack"]["cost"].as_u64().unwrap() < crown.cost.into());
}

#[test]
fn a_bot_is_told_who_has_fresh_legs() {
    let messages = all_messages::<FreeFight>(RuleSet::LEAGUE);
    assert_eq!(messages[0]["rules"]["fresh-legs"], true);
    let asks = messages.iter().filter(|message| message["ask"] == "action");
    let sides: Vec<_> = asks.flat_map(|ask| [&ask["view"]["you"], &ask["view"]["foe"]]).collect();
    for side in &sides {
        let has_lost_one = side["team"].as_array().unwrap().iter().any(|member| member["hp"] == 0);
        assert_eq!(side["fresh-legs"], has_lost_one && side["turns-out"] == 0 && !side["active"].is_null());
    }
    assert!(sides.iter().any(|side| side["fresh-legs"] == true));
}

fn all_messages<G: BotProtocol>(rules: G::Rules) -> Vec<Value> {
    let setup = Matchup::<G>::new(rules).dealer().deal(3);
    let (lines, _) = overhear(&setup, &mut Random, 3);
    assert!(lines.iter().all(|line| line.is_ascii() && line.lines().count() == 1));
    lines.iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_seed_that_a_bot_is_told_has_31_bits() {
    let setup = Matchup::<Classic>::new(Default::default()).dealer().deal(0);
    let battle = crate::rules::Battle::new(setup, 0);
    let told = |seed| serde_json::from_slice::<Value>(&start(battle.view(Side::A), seed)).unwrap()["seed"].as_u64();
    assert_eq!((0..64).filter_map(told).fold(0, |bits, seed| bits | seed), i32::MAX as u64);
}

#[test]
fn names_survive_being_sent_as_ascii() {
    let name = json!("Flabébé \"ピ\" 🔥");
    assert!(line(&name).is_ascii());
    assert_eq!(serde_json::from_slice::<Value>(&line(&name)).unwrap(), name);
}

#[test]
fn the_reference_names_every_key() {
    fn gather(value: &Value, keys: &mut BTreeSet<String>) {
        value.as_array().into_iter().flatten().for_each(|item| gather(item, keys));
        // Sets and quirks are in the files' format, and the chart's keys are types. Other pages give those.
        for (key, inner) in value.as_object().into_iter().flatten() {
            keys.insert(key.clone());
            if !["sets", "quirk", "chart"].contains(&key.as_str()) {
                gather(inner, keys);
            }
        }
    }
    let mut keys = BTreeSet::new();
    gather(
        &[all_messages::<FreeFight>(RuleSet::LEAGUE), all_messages::<Classic>(Default::default())].concat().into(),
        &mut keys,
    );
    assert!(keys.len() > 45);
    keys.retain(|key| !include_str!("../../../docs/bots.md").contains(&format!("`{key}`")));
    assert!(keys.is_empty(), "{keys:?}");
}
