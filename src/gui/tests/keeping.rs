//! Saves, replays and records.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    plans::{against, exhibition, json_files},
    player::Player,
};
use crate::{
    ai::{Ai, BuiltinAis},
    data::{
        AnyRecord, FileFormat, Matchup, Record, Resume, Seat, SeriesScore, challenge, read_replay, tests::random_record,
    },
    gui::{
        playback::Shown,
        session::{Plan, Request},
    },
    lang::Lang,
    rules::{Classic, FreeFight, Side, either, free_fight::RuleSet},
    store::Store,
    text::host_text,
};

/// Takes up the newest save, as the list of saves would.
fn resume(player: &mut Player) {
    let store = player.profile().store.clone();
    let (slot, record) = store.claim_save(&store.saves().0[0].path).unwrap().unwrap();
    either!(record, record => player.request(Request::Continue(slot, record)));
}

#[test]
fn a_battle_cut_off_during_playback_resumes_with_that_turn_and_the_same_dice() {
    let home = tempfile::tempdir().unwrap();
    let other_home = tempfile::tempdir().unwrap();
    let plan = against::<Classic>(Ai::Improved, default());
    let [mut cut_off, mut unbroken] = [&home, &other_home].map(|home| Player::new(home.path()));
    cut_off.start(plan.clone(), 9);
    cut_off.profile().settings.speed = 1;
    cut_off.play_rows::<Classic>(1);
    let record = cut_off.record::<Classic>();
    assert_ne!(
        cut_off.app.world().resource::<Shown<Classic>>().battle.state,
        record.battle_at(1).state,
        "not yet shown"
    );
    drop(cut_off);

    let resumed = &mut Player::new(home.path());
    resume(resumed);
    assert_eq!(resumed.record::<Classic>().up_to(1), record);
    resumed.play_to_the_end();
    unbroken.start(plan, 9);
    unbroken.play_to_the_end();
    assert_eq!(resumed.record::<Classic>(), unbroken.record::<Classic>());
    assert_eq!(json_files(&home.path().join("saves")), 0);
}

#[test]
fn the_first_release_s_saves_play_on_against_the_same_foe() {
    let saves = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.1.0/saves");
    for file in std::fs::read_dir(saves).unwrap().map(|entry| entry.unwrap().path()) {
        let home = tempfile::tempdir().unwrap();
        std::fs::create_dir(home.path().join("saves")).unwrap();
        std::fs::copy(&file, home.path().join("saves/old.json")).unwrap();
        let player = &mut Player::new(home.path());
        resume(player);
        player.play_to_the_end();
        let [replay] = &player.profile().store.replays()[..] else { panic!("no replay") };
        match (read_replay(&file).unwrap(), read_replay(&replay.path).unwrap()) {
            (AnyRecord::Classic(old), AnyRecord::Classic(new)) => {
                assert!(new.rows.starts_with(&old.rows) && new.seats == old.seats && new.setup == old.setup);
            }
            (AnyRecord::FreeFight(old), AnyRecord::FreeFight(new)) => {
                assert!(new.rows.starts_with(&old.rows) && new.seats == old.seats && new.setup == old.setup);
            }
            _ => panic!("another game"),
        }
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_notice_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let player = &mut Player::new(&file.path().join("home"));
    while player.can_press("ok") {
        player.click("ok");
    }
    player.start(against::<Classic>(Ai::Simple, default()), 1);
    player.play_rows::<Classic>(1);
    assert!(player.sees("You can play on."));
    player.play_to_the_end();
}

#[test]
fn a_result_counts_exactly_once_wherever_the_game_is_killed() {
    let mut record = random_record::<FreeFight>(&Matchup::new(default()), 1, usize::MAX);
    record.seats = Some([Seat::Person, Seat::Ai(Ai::Simple)]);
    let outcome = record.ending().unwrap().outcome();
    for steps_done in 0..3 {
        let home = tempfile::tempdir().unwrap();
        let store = Store::new(home.path().into(), home.path().into());
        let resume = Some(Resume { result_id: Some(7), ..default() });
        store.new_save().write(&Record { resume, ..record.clone() }).unwrap();
        if steps_done > 0 {
            store.keep_replay(7, &record).unwrap();
        }
        if steps_done > 1 {
            let count =
                |progress: &mut crate::data::Progress| progress.count("free-fight", Ai::Simple, outcome, Side::A);
            store.update_progress(|progress| progress.once(7, count)).unwrap();
        }
        for _start in 0..2 {
            let tally = Player::new(home.path()).profile().progress.tally("free-fight", Ai::Simple);
            assert_eq!(tally.wins + tally.draws + tally.losses, 1, "after {steps_done} steps");
            assert_eq!((store.replays().len(), store.saves().0.len()), (1, 0));
        }
    }
}

#[test]
fn a_finished_battle_can_be_scrubbed_and_taken_over_as_practice() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.profile().settings.watching_speed = 0;
    player.start(against::<FreeFight>(Ai::Simple, default()), 4);
    player.play_to_the_end();
    let played = player.record::<FreeFight>();
    let progress = player.profile().progress.clone();
    player.request(Request::Watch(played.clone(), 0));
    let rows = |player: &Player| player.app.world().resource::<Shown<FreeFight>>().rows;
    player.until(|player| (rows(player) == played.rows.len()).then_some(()));
    player.clicks(&["action-step-back", "action-step-back"]);
    assert_eq!(rows(player), played.rows.len() - 2);
    player.click("action-step-forward");
    player.wait(8);
    assert_eq!(rows(player), played.rows.len() - 1);
    player.click("viewer-position");
    assert!(rows(player).abs_diff(played.rows.len() / 2) <= 1);

    player.clicks(&["viewer-take-over", "corner-a"]);
    player.wait_for(&["order-defend"]);
    assert!(played.rows.starts_with(&player.record::<FreeFight>().rows));
    player.clicks(&["menu", "leave", "leave-give-up"]);
    player.wait_for(&["result-rematch"]);
    assert_eq!(player.profile().progress, progress, "practice counts for nothing");
}

#[test]
fn taking_over_a_replay_keeps_its_foe_but_never_starts_a_program() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let mut foe_of = |matchup: Matchup<Classic>, seats| {
        let challenge = matchup.challenge.map(|challenge| challenge.id.clone());
        player.request(Request::Watch(Record { seats, challenge, ..random_record(&matchup, 1, usize::MAX) }, 0));
        player.request(Request::<Classic>::TakeOver(1, Side::A));
        player.session::<Classic>().seat(Side::B).clone()
    };
    let plain = Matchup::new(default());
    let puzzle = Matchup::of_challenge(challenge("final").unwrap());
    assert_eq!(foe_of(plain.clone(), Some([Ai::Random; 2].map(Seat::Ai))), Seat::Ai(Ai::Random));
    assert_eq!(foe_of(puzzle.clone(), Some([Seat::Person, Seat::Ai(Ai::Improved)])), Seat::Ai(Ai::Improved));
    assert_eq!(foe_of(puzzle, None), Seat::Ai(Ai::Simple));
    assert_eq!(foe_of(plain, Some([Seat::Person, Seat::parse("cmd:rm x")])), Seat::Ai(Ai::MASTER));
}

#[test]
fn a_challenge_is_graded_only_when_its_goal_is_met() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let puzzle = challenge("first-strike").unwrap();
    player.profile().achieve(|progress| progress.open_hints(puzzle, 1));
    for (rival, passed) in [(Ai::Improved, false), (Ai::Simple, true)] {
        // The person does what the trick would.
        let matchup = Matchup::of_challenge(puzzle);
        let [mut a, mut b] = [Ai::Exploit, rival].map(|ai| Classic::agent(ai, &matchup.briefing()).unwrap());
        let seed = puzzle.showcase_seed;
        let solution = crate::arena::play(matchup.dealer().deal(seed), [&mut *a, &mut *b], default(), seed).unwrap();
        player.start(Plan::new(matchup, [Seat::Person, Seat::Ai(rival)]), seed);
        assert!(player.sees(&host_text(Lang::En, puzzle, "before")));
        for choice in solution.rows.iter().map(|row| row.choices[Side::A].to_string().replace(' ', "-")) {
            if choice.starts_with("switch") && player.wait_for(&["switch", &choice]) == "switch" {
                player.click("switch");
            }
            if choice != "pass" {
                player.click(&choice);
            }
        }
        player.wait_for(&["result-rematch"]);
        assert_eq!((player.sees("Goal reached"), player.profile().progress.has_passed(puzzle)), (passed, passed));
        assert!(player.sees(&host_text(Lang::En, puzzle, if passed { "lost" } else { "won" })));
    }
    let grade = player.profile().store.progress().0.grades["first-strike"];
    assert!(grade.hints == 1 && grade.stars < 3 && player.sees("Hints: 1"));
}

#[test]
fn a_series_left_between_battles_keeps_its_score_and_roster_and_counts_each_battle_once() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let mut plan = Plan { best_of_three: true, ..against::<FreeFight>(Ai::Simple, default()) };
    // Six alike, and both sides always go for the trainer: every battle is drawn.
    let mut own = FreeFight::builtin_pool()[0].clone();
    own.id = None;
    own.cost = 999;
    plan.matchup.pool = Arc::from(vec![own.clone(); 6]);
    player.start(plan, 1);
    for draws in 1..=2 {
        player.play_to_the_end();
        player.click("menu");
        resume(player);
        player.wait_for(&["result-next-battle"]);
        assert_eq!(player.session::<FreeFight>().score(), SeriesScore { wins: [0, 0], draws });
        assert_eq!(player.profile().progress.tally("free-fight", Ai::Simple).draws, draws);
        assert_eq!(player.profile().store.replays().len(), draws as usize);
        player.click("result-next-battle");
        assert!(player.record::<FreeFight>().setup.team(Side::B).all(|member| *member == own));
    }
}

#[test]
fn a_save_from_before_0_2_keeps_its_order_and_the_rematch_has_today_s() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("saves")).unwrap();
    let save = include_str!("../../../tests/fixtures/91d7184/saves/battle-1.json");
    std::fs::write(home.path().join("saves/old.json"), save).unwrap();
    let player = &mut Player::new(home.path());
    resume(player);
    player.play_to_the_end();
    let stored = read_replay(&player.profile().store.replays()[0].path).unwrap();
    assert!(matches!(stored, AnyRecord::FreeFight(record) if record.setup.rules == RuleSet::OLD_LEAGUE));
    player.click("result-rematch");
    assert_eq!(player.record::<FreeFight>().setup.rules, RuleSet::LEAGUE);
}

#[test]
fn an_exhibition_s_replay_goes_among_the_exhibitions() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.profile().settings.watching_speed = 0;
    player.start(exhibition::<FreeFight>(default()), 1);
    player.until(|_| (json_files(&home.path().join("exhibitions")) == 1).then_some(()));
    assert_eq!(json_files(&home.path().join("replays")), 0);
}
