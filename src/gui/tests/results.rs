//! What the end of a battle says and earns.

use bevy::prelude::*;

use super::{plans::against, player::Player};
use crate::{
    ai::Ai,
    data::{FileFormat, Matchup, Record, Seat, tests::random_record},
    gui::{playback::Scene, session::Request},
    rules::{Classic, Fault, Forfeit, FreeFight, Side},
};

/// A seed at which always going for the trainer beats `random`.
const EASY: u64 = 5;

#[test]
fn a_badge_is_announced_once_and_only_for_a_fair_fight() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let mut giant = FreeFight::builtin_pool()[..6].to_vec();
    giant[0].basic.damage = 999;
    for (team, is_announced, has_badge) in [(Some(giant), false, false), (None, true, true), (None, false, true)] {
        let mut plan = against::<FreeFight>(Ai::Random, default());
        plan.matchup.teams[Side::A] = team;
        player.start(plan, EASY);
        player.play_to_the_end();
        assert!(player.record::<FreeFight>().is_won_by(Side::A));
        assert_eq!(player.sees("A badge, for beating Tom Bola"), is_announced);
        assert_eq!(player.profile().progress.has_beaten("free-fight", Ai::Random), has_badge);
    }
}

#[test]
fn a_loss_has_the_winner_s_words_and_knows_whose_loss_it_is() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.start(against::<Classic>(Ai::Simple, default()), 1);
    player.clicks(&["menu", "leave", "leave-give-up"]);
    player.wait_for(&["result-rematch"]);
    let scene = player.app.world().resource::<Scene>();
    assert!(scene.lone_player.is_some_and(|side| scene.has_lost(side)) && player.sees("Row after row"));
}

#[test]
fn a_double_forfeit_is_not_called_a_draw_and_a_retry_is_marked_as_practice() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let forfeit = Forfeit::of([(); 2].map(|()| Some(Fault::resign(""))));
    let seats = Some([Ai::Random, Ai::Simple].map(Seat::Ai));
    let record = Record { forfeit, seats, ..random_record::<Classic>(&Matchup::new(default()), 1, 1) };
    player.request(Request::Watch(record, 0));
    player.until(|player| player.sees("BOTH FORFEIT").then_some(()));
    assert!(!player.sees("DRAW") && !player.sees("Practice"));
    player.request(Request::<Classic>::TakeOver(0, Side::A));
    assert!(player.sees("Practice: this counts for nothing"));
}
