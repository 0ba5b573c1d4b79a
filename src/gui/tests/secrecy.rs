//! What the second hot-seat player sees and hears is the same whatever the first chose.

use bevy::prelude::*;
use bevy_egui::egui::Shape;

use super::player::Player;
use crate::{
    ai::Ai,
    arena::Bot,
    data::{Matchup, FileFormat},
    gui::{
        battle::{StateComponents, Plan},
        widgets::WidgetMemory,
    },
    rules::{Classic, FreeFight},
};

#[derive(Resource, Default)]
struct Heard(usize);

fn hot_seat<G: StateComponents>(home: &tempfile::TempDir, shared_keys: bool) -> Player {
    let mut player = Player::new(home.path());
    player.start(Plan { shared_keys, ..Plan::<G>::new(Matchup::new(default()), [None, None]) }, 3);
    player
        .app
        .init_resource::<Heard>()
        .add_systems(Last, |memory: Res<WidgetMemory>, mut heard: ResMut<Heard>| heard.0 += memory.sounds.len());
    player
}

/// Everything painted, every sprite, where the pointer is, and how many sounds there have been.
fn impression(player: &mut Player) -> Vec<String> {
    // Glyphs' places in the font atlas and textures' numbers depend on what was drawn before, but aren't seen.
    let describe = |shape: &Shape| match shape {
        Shape::Text(text) => format!("{:?} {:?}", text.pos, text.galley.job),
        Shape::Mesh(mesh) => format!("{:?}", mesh.vertices),
        other => format!("{other:?}"),
    };
    let mut visible: Vec<_> = player.shapes().iter().map(describe).collect();
    let world = player.app.world_mut();
    let mut sprites = world.query::<(&Sprite, &Transform, &Visibility)>();
    visible.extend(sprites.iter(world).map(|(sprite, place, shown)| format!("{:?} {place:?} {shown:?}", sprite.color)));
    visible.push(format!(
        "{:?} {}",
        world.query::<&Window>().single(world).unwrap().cursor_position(),
        world.resource::<Heard>().0
    ));
    visible
}

/// Runs `first` in each of two ways, and compares what is shown after it and after each click in `then`.
#[track_caller]
fn assert_no_trace<G: StateComponents>(shared_keys: bool, first: impl Fn(&mut Player, bool), then: &[&str]) {
    let impressions = |variant| {
        let home = tempfile::tempdir().unwrap();
        let player = &mut hot_seat::<G>(&home, shared_keys);
        first(player, variant);
        let mut impressions = vec![impression(player)];
        for label in then {
            player.click(label);
            impressions.push(impression(player));
        }
        // The variants must really differ: played out, they give different records.
        player.press(KeyCode::KeyO);
        player.press(KeyCode::Digit6);
        player.press(KeyCode::Digit1);
        if player.can_press("Lock in") {
            player.click("Lock in");
        }
        if player.can_press("Play it") {
            player.click("Play it");
        }
        player.wait(8);
        let record = player.record::<G>();
        (impressions, (record.setup.teams, record.rows.iter().map(|row| row.choices).collect::<Vec<_>>()))
    };
    let (one, other) = (impressions(false), impressions(true));
    assert_eq!(one.0, other.0);
    assert_ne!(one.1, other.1);
}

#[test]
fn a_hand_over_hides_the_team_order() {
    let first = |player: &mut Player, variant| {
        player.click("I'm Red: show me");
        player.click_at(300.0, 160.0);
        player.click_at(300.0, if variant { 240.0 } else { 500.0 });
        player.click("Lock in");
    };
    assert_no_trace::<FreeFight>(false, first, &["I'm Blue: show me"]);
}

#[test]
fn a_hand_over_hides_the_order_and_the_attack_selected() {
    let first = |player: &mut Player, variant| {
        let (red, blue) = ("I'm Red: show me", "I'm Blue: show me");
        [red, "Lock in", blue, "Lock in", "Play it"].into_iter().for_each(|label| player.click(label));
        // Until both can afford any power attack.
        for _ in 0..6 {
            [red, "Defend", blue, "Defend", "Play it"].into_iter().for_each(|label| player.click(label));
        }
        player.click(red);
        player.click_at(100.0, if variant { 672.0 } else { 594.0 });
        player.click(if variant { "Attack the scrapper" } else { "Defend" });
    };
    assert_no_trace::<FreeFight>(false, first, &["I'm Blue: show me"]);
}

#[test]
fn a_hand_over_hides_a_classic_switch() {
    let first = |player: &mut Player, variant| {
        player.click("I'm Red: show me");
        player.press(if variant { KeyCode::Digit5 } else { KeyCode::KeyZ });
        player.click_at(290.0, 632.0);
    };
    assert_no_trace::<Classic>(false, first, &["I'm Blue: show me"]);
}

#[test]
fn own_keys_show_only_locked_in() {
    let lineup = |player: &mut Player, variant| {
        player.press(if variant { KeyCode::Digit2 } else { KeyCode::Digit4 });
        player.press(KeyCode::KeyR);
        assert!(player.sees("Locked in"));
    };
    assert_no_trace::<FreeFight>(true, lineup, &[]);
    let choice = |player: &mut Player, variant| {
        player.press(if variant { KeyCode::Digit2 } else { KeyCode::KeyE });
        assert!(player.sees("Locked in"));
    };
    assert_no_trace::<Classic>(true, choice, &[]);
}

#[test]
fn the_benches_do_not_tell_a_hot_seat_team_order() {
    let benches = |second| {
        let home = tempfile::tempdir().unwrap();
        let player = &mut hot_seat::<FreeFight>(&home, true);
        [KeyCode::Digit1, second, KeyCode::KeyR, KeyCode::KeyO].into_iter().for_each(|key| player.press(key));
        player.click("Both teams");
        assert!(player.sees("The order to come is hidden"));
        player.texts()
    };
    assert_eq!(benches(KeyCode::Digit3), benches(KeyCode::Digit5));
}

#[test]
fn the_foes_six_are_not_listed_as_dealt() {
    let listed = |reversed| {
        let team = FreeFight::builtin_pool()[..6].to_vec();
        let foes = if reversed { team.iter().rev().cloned().collect() } else { team.clone() };
        let teams = [Some(team), Some(foes)];
        let home = tempfile::tempdir().unwrap();
        let player = &mut Player::new(home.path());
        let matchup = Matchup::<FreeFight> { teams, ..Matchup::new(default()) };
        player.start(Plan::new(matchup, [None, Some(Bot::Builtin(Ai::Simple))]), 1);
        player.wait_for(&["Fight!"]);
        player.texts()
    };
    assert_eq!(listed(false), listed(true));
}
