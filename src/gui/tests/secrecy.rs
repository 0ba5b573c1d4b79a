//! What the second hot-seat player sees and hears is the same whatever the first chose.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use bevy_egui::{EguiContext, egui::Shape};

use super::{plans, player::Player};
use crate::{
    ai::Ai,
    data::FileFormat,
    gui::{session::Playable, stage::TextureCache, widgets::WidgetMemory},
    rules::{Classic, FreeFight},
};

#[derive(Resource, Default)]
struct Heard(usize);

fn hot_seat<G: Playable>(home: &tempfile::TempDir, shared_keys: bool) -> Player {
    let mut player = Player::new(home.path());
    player.start(plans::hot_seat::<G>(shared_keys), 3);
    let listen = |memory: Res<WidgetMemory>, mut heard: ResMut<Heard>| heard.0 += memory.feedback.len();
    player.app.init_resource::<Heard>().add_systems(Last, listen);
    player
}

/// Everything painted, every sprite, where the pointer is, and how many sounds there have been.
fn impression(player: &mut Player) -> Vec<String> {
    // The hall is drawn in the background, and takes its own time, so the clock is stopped for it.
    let running = player.app.world_mut().remove_resource::<TimeUpdateStrategy>().unwrap();
    player.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    player.until(|player| (!player.app.world().resource::<TextureCache>().is_drawing()).then_some(()));
    player.wait(2);
    player.app.insert_resource(running);
    // Glyphs' places in the font atlas and textures' numbers depend on what was drawn before, but aren't seen.
    let describe = |shape: &Shape| match shape {
        Shape::Text(text) => format!("{:?} {:?}", text.pos, text.galley.job),
        Shape::Mesh(mesh) => format!("{:?}", mesh.vertices),
        other => format!("{other:?}"),
    };
    let mut visible: Vec<_> = player.shapes().iter().map(describe).collect();
    let world = player.app.world_mut();
    let mut sprites = world.query::<(&Sprite, &Transform, &Visibility)>();
    // Sprites are stored in any order, and drawn by depth.
    let sprites = sprites.iter(world).sort_by::<&Transform>(|a, b| a.translation.z.total_cmp(&b.translation.z));
    visible.extend(sprites.map(|(sprite, place, shown)| format!("{:?} {place:?} {shown:?}", sprite.color)));
    let pointer = world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().pointer_latest_pos();
    visible.push(format!("{pointer:?} {}", world.resource::<Heard>().0));
    visible
}

/// Runs `first` in each of two ways, and compares what is shown after it and after each click in `then`.
#[track_caller]
fn assert_no_trace<G: Playable>(shared_keys: bool, first: impl Fn(&mut Player, bool), then: &[&str]) {
    let impressions = |variant| {
        let home = tempfile::tempdir().unwrap();
        let player = &mut hot_seat::<G>(&home, shared_keys);
        first(player, variant);
        let mut impressions = vec![impression(player)];
        for name in then {
            player.click(name);
            impressions.push(impression(player));
        }
        // The variants must really differ: played out, they give red different records.
        [KeyCode::KeyJ, KeyCode::Digit6, KeyCode::Digit1].into_iter().for_each(|key| player.press(key));
        if player.can_press("order-done") {
            player.click("order-done");
        }
        player.wait(24);
        let record = player.record::<G>();
        let choices: Vec<_> = record.rows.iter().map(|row| row.choices[0]).collect();
        (impressions, (record.setup.teams[0].first().copied(), choices))
    };
    let one = impressions(false);
    let other = impressions(true);
    assert_eq!(one.0, other.0);
    assert_ne!(one.1, other.1);
}

#[test]
fn a_hand_over_hides_the_line_up() {
    let first = |player: &mut Player, variant| {
        player.clicks(&["hand-over-ready", if variant { "member-2" } else { "member-5" }, "member-1", "order-done"]);
    };
    assert_no_trace::<FreeFight>(false, first, &["hand-over-ready"]);
}

#[test]
fn a_hand_over_hides_the_order() {
    let first = |player: &mut Player, variant| {
        player.clicks(&["hand-over-ready", "order-done", "hand-over-ready", "order-done"]);
        player.click(if variant { "order-pokemon" } else { "order-defend" });
        player.click("lock-in");
    };
    assert_no_trace::<FreeFight>(false, first, &["hand-over-ready"]);
}

#[test]
fn a_hand_over_hides_a_classic_switch() {
    let first = |player: &mut Player, variant| {
        player.wait(4);
        player.press(if variant { KeyCode::Digit5 } else { KeyCode::KeyZ });
        player.click(if variant { "switch-3" } else { "move-2" });
        player.click("lock-in");
    };
    assert_no_trace::<Classic>(false, first, &["hand-over-ready"]);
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
fn the_benches_do_not_tell_a_hot_seat_line_up() {
    use KeyCode::*;
    let benches = |second| {
        let home = tempfile::tempdir().unwrap();
        let player = &mut hot_seat::<FreeFight>(&home, true);
        [Digit1, second, KeyR, Digit6, KeyJ].into_iter().for_each(|key| player.press(key));
        player.click("action-teams");
        assert!(player.sees("The line-up to come is hidden"));
        player.texts()
    };
    assert_eq!(benches(Digit3), benches(Digit5));
}

#[test]
fn the_foes_six_are_not_listed_as_dealt() {
    let listed = |reversed| {
        let team = FreeFight::builtin_pool()[..6].to_vec();
        let foes = if reversed { team.iter().rev().cloned().collect() } else { team.clone() };
        let mut plan = plans::against::<FreeFight>(Ai::Simple, default());
        plan.matchup.teams = [Some(team), Some(foes)];
        let home = tempfile::tempdir().unwrap();
        let player = &mut Player::new(home.path());
        player.start(plan, 1);
        player.wait_for(&["order-done"]);
        player.texts()
    };
    assert_eq!(listed(false), listed(true));
}

#[test]
fn enter_gives_nothing_that_has_not_been_looked_at() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut hot_seat::<FreeFight>(&home, false);
    let lean_on_enter = |player: &mut Player| (0..12).for_each(|_| player.press(KeyCode::Enter));
    for _ in 0..2 {
        lean_on_enter(player);
        assert!(player.can_press("order-done"));
        player.click("order-done");
    }
    player.wait_for(&["order-defend"]);
    for _ in 0..3 {
        lean_on_enter(player);
        assert!(player.can_press("order-defend"));
        player.press(KeyCode::ArrowRight);
        player.press(KeyCode::Enter);
    }
    assert!(player.record::<FreeFight>().rows.len() == 1 && player.can_press("hand-over-ready"));
}

#[test]
fn back_on_the_second_line_up_asks_first() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut hot_seat::<FreeFight>(&home, false);
    player.clicks(&["hand-over-ready", "order-done", "hand-over-ready", "back", "leave-stay"]);
    assert!(player.can_press("order-done"));
}
