//! Tests of the commentary.

mod cards;
mod moves;
mod quirks;
mod turns;

use super::*;
use crate::{
    ai::{Ai, BuiltinAis},
    arena::{BotProtocol, play},
    data::{Matchup, Record, Row, challenges},
    lang::Lang,
    rules::{
        Battle, Classic, Fault, FaultKind, Forfeit, FreeFight, Game, Setup, Side,
        classic::Choice,
        free_fight::{Order, RuleSet, tests::battle},
    },
};

fn names() -> [String; 2] {
    ["Red".into(), "Blue".into()]
}

/// Every line and label of `battles` battles.
fn all_lines<G: BuiltinAis + BotProtocol + Commentary>(matchup: &Matchup<G>, battles: u64, lang: Lang) -> Vec<String> {
    let [mut a, mut b] = [Ai::Random, Ai::Improved].map(|ai| G::agent(ai, &matchup.briefing()).unwrap());
    let mut lines = Vec::new();
    for seed in 0..battles {
        let record = play(matchup.dealer().deal(seed), [a.as_mut(), b.as_mut()], names(), seed).unwrap();
        let n = narrator(lang, &record);
        let mut battle = Battle::new(record.setup.clone(), seed);
        for row in &record.rows {
            let labels = battle.legal(Side::B).iter().map(|choice| G::choice(&n, &battle.state, Side::B, choice));
            lines.extend(labels);
            let mut events = Vec::new();
            battle.step_into(row.choices, &mut events).unwrap();
            lines.extend(events.iter().filter_map(|(event, after)| G::event(&n, event, after)));
        }
    }
    lines
}

#[test]
fn every_line_is_a_short_whole_sentence_in_every_language() {
    for lang in Lang::ALL {
        let mut lines = all_lines(&Matchup::<FreeFight>::new(RuleSet::CHAMPIONSHIP), 30, lang);
        lines.extend(all_lines(&Matchup::<FreeFight>::new(RuleSet::LEAGUE), 60, lang));
        lines.extend(all_lines(&Matchup::<Classic>::new(Default::default()), 60, lang));
        lines.extend(challenges().iter().flat_map(|each| all_lines(&Matchup::of_challenge(each), 3, lang)));
        assert!(lines.len() > 10_000);
        for line in lines {
            assert_whole(&line);
            assert!(line.chars().count() <= 100, "{lang:?}: {line}");
        }
    }
}

#[test]
fn every_fault_has_its_own_words() {
    for lang in Lang::ALL {
        let mut words = FaultKind::ALL.map(|kind| fault(lang, &Fault::new(kind, "")));
        words.sort();
        assert!(words.windows(2).all(|pair| pair[0] != pair[1]), "{words:?}");
        assert!(!words.concat().contains("say-"), "{words:?}");
    }
}

fn record_of<G: Game>(setup: Setup<G>, rows: &[[G::Choice; 2]]) -> Record<G> {
    let rows = rows.iter().map(|&choices| Row { choices, notes: Default::default() }).collect();
    Record { rows, ..Record::new(setup, names(), 0) }
}

fn narrator<G: Game>(lang: Lang, record: &Record<G>) -> Narrator<'_, G> {
    Narrator { lang, setup: &record.setup, names: &record.names }
}

/// The rules' test scrapper, whose figures never change, against itself.
fn mirror_match(rows: &[[Order; 2]]) -> Record<FreeFight> {
    record_of(battle(RuleSet::ORIGINAL).setup, rows)
}

/// Neither a key nor a placeholder shows.
#[track_caller]
fn assert_whole(line: &str) {
    let has_key = ["say-", "move-", "deed-", "coach-", "reason-", "plan-"].iter().any(|prefix| line.contains(prefix));
    assert!(!line.is_empty() && !has_key && !line.contains(['{', '\n']), "{line}");
}

#[test]
fn a_mirror_match_names_each_scrapper_its_trainer() {
    let story = transcript(Lang::En, &mirror_match(&[[Order::Trainer, Order::Defend]]), false);
    assert_eq!(
        story.lines().skip(3).collect::<Vec<_>>(),
        [
            "Turn 1",
            "  Boxer guards Blue.",
            "  Red's Boxer only grazes Blue with Jab for 11.",
            "  Blue's Boxer counters! Red's Boxer takes 22.",
            "    | Red 500 HP, 1 rage · Boxer 178/200 · 6 left",
            "    | Blue 489 HP, 1 rage · Boxer 200/200 · 6 left",
            "",
            "The battle stops here, unfinished.",
        ]
    );
}

#[test]
fn a_forfeit_ends_the_story_with_its_cause() {
    let forfeit = Some(Forfeit::new(Side::B, Fault::new(FaultKind::Crashed, "\u{1b}KeyError")));
    let story = transcript(Lang::En, &Record { forfeit, ..mirror_match(&[]) }, false);
    assert!(story.ends_with("Blue forfeits: crashed (KeyError).\nRed wins by forfeit."), "{story}");
}

#[test]
fn with_no_pp_the_first_move_is_labelled_last_legs() {
    let setup = Matchup::<Classic>::new(Default::default()).dealer().deal(1);
    let mut state = Battle::new(setup.clone(), 1).state;
    state.squads[0].team[0].pp = [0; 4];
    let n = Narrator { lang: Lang::En, setup: &setup, names: &names() };
    assert_eq!(Classic::choice(&n, &state, Side::A, Choice::Move(0)), "Last Legs");
}
