//! Whole battles by each way of playing: keys, a gamepad, two gamepads, and a screen reader.

use bevy::{
    a11y::ActionRequest,
    input::gamepad::{
        GamepadButton::*, GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
    },
    prelude::*,
};
use bevy_egui::egui::accesskit;

use super::{plans::against, player::Player};
use crate::{
    ai::Ai,
    gui::{
        navigation::Screen,
        pads::PICK_BUTTONS,
        session::{Mode, Playable},
        stage::Framing,
    },
    rules::{Classic, FreeFight, free_fight::RuleSet},
};

impl Player {
    fn plug_in(&mut self) -> Entity {
        let world = self.app.world_mut();
        let pad = world.spawn_empty().id();
        let connection = GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        let event = GamepadConnectionEvent::new(pad, connection);
        world.write_message(event.clone());
        world.write_message(RawGamepadEvent::Connection(event));
        self.wait(2);
        pad
    }

    fn push(&mut self, pad: Entity, button: GamepadButton) {
        for value in [1.0, 0.0] {
            let event = RawGamepadButtonChangedEvent::new(pad, button, value);
            self.app.world_mut().write_message(RawGamepadEvent::Button(event));
            self.wait(2);
        }
    }

    /// Steers the focus to `name` as a person would, toward where they see it. `step` takes right, left, down or up.
    #[track_caller]
    fn steer_to(&mut self, name: &str, step: impl Fn(&mut Self, usize)) {
        for _ in 0..20 {
            let goal = self.find(name).unwrap();
            if goal.focused {
                return;
            }
            let from = self.widgets().into_iter().find(|widget| widget.focused).map(|widget| widget.rect);
            let direction = match from.unwrap_or(goal.rect) {
                from if goal.rect.top() >= from.bottom() => 2,
                from if goal.rect.bottom() <= from.top() => 3,
                from => usize::from(goal.rect.center().x < from.center().x),
            };
            step(self, direction);
        }
        panic!("the focus is on {:?}, and can't reach {name}", self.focused());
    }
}

/// From the title to a result and back, in each game, with `press` alone.
fn play_both_games(player: &mut Player, press: impl Fn(&mut Player, &str)) {
    let mut cards = ["result-review", "order-done", "order-trainer-power", "order-pokemon", "order-trainer"].to_vec();
    cards.extend(["move-1", "move-2", "move-3", "move-4"]);
    cards.extend(["switch-1", "switch-2", "switch-3", "switch-4", "switch-5", "switch-6"]);
    for rules in ["rules-league", "rules-classic"] {
        for name in ["title-play", rules, "b-simple", "fight"] {
            player.wait_for(&[name]);
            press(player, name);
        }
        loop {
            match player.wait_for(&cards) {
                "result-review" => break,
                name => press(player, name),
            }
        }
        press(player, "menu");
        assert_eq!(player.screen(), Screen::Title);
    }
    let records = &player.profile().progress.records;
    assert_eq!(records.keys().collect::<Vec<_>>(), ["classic/simple", "free-fight/simple"]);
}

#[test]
fn keys_alone_play_both_games() {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
    let home = tempfile::tempdir().unwrap();
    play_both_games(&mut Player::new(home.path()), |player, name| {
        player.steer_to(name, |player, way| player.press([ArrowRight, ArrowLeft, ArrowDown, ArrowUp][way]));
        player.press(KeyCode::Enter);
    });
}

fn by_pad(pad: Entity) -> impl Fn(&mut Player, &str) {
    move |player, name| {
        player.steer_to(name, |player, way| player.push(pad, [DPadRight, DPadLeft, DPadDown, DPadUp][way]));
        player.push(pad, South);
    }
}

#[test]
fn a_pad_alone_plays_both_games() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let press = by_pad(player.plug_in());
    play_both_games(player, press);
}

#[test]
fn a_pad_alone_shops_lines_up_and_picks_a_rival() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut super::career::newcomer(&home);
    let press = by_pad(player.plug_in());
    press(player, "box-1");
    player.win_by_forfeit();
    let before = player.run();
    for name in ["lot-6", "member-2", "member-2", "member-1", "rival-2", "career-fight"] {
        press(player, name);
    }
    let run = player.run();
    assert!(run.team[0].is(before.team[1].entry) && run.team[0].upgrades.len() == 1);
    assert_eq!(run.bout().unwrap().opponent, before.offered()[1]);
}

#[test]
fn a_pad_spells_a_name_and_goes_back() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let pad = player.plug_in();
    for name in ["title-play", "a-name", "letter-B", "letter-o", "letter-x", "letters-rub-out"] {
        by_pad(pad)(player, name);
    }
    (0..2).for_each(|_| player.push(pad, East));
    assert_eq!((player.screen(), player.profile().settings.names[0].as_str()), (Screen::Title, "Bo"));
}

#[test]
fn the_accessibility_tree_alone_plays_both_games_and_tells_each_turn() {
    let home = tempfile::tempdir().unwrap();
    play_both_games(&mut Player::new(home.path()), |player, name| {
        let widget = player.find(name).unwrap();
        if name == "order-pokemon" {
            assert!(
                widget.description.contains("damage")
                    || widget.description.contains("K.O.")
                    || widget.description.contains("You win")
            );
            let turns = player.record::<FreeFight>().rows.len();
            assert!(player.announcement("turn").starts_with(&format!("Turn {turns}.")));
        }
        player.app.world_mut().write_message(ActionRequest(accesskit::ActionRequest {
            action: accesskit::Action::Click,
            target_tree: accesskit::TreeId::ROOT,
            target_node: widget.id,
            data: None,
        }));
        player.wait(4);
    });
}

#[test]
fn two_pads_play_hot_seat_with_no_hand_over() {
    fn run<G: Playable>(rules: &str) {
        let home = tempfile::tempdir().unwrap();
        let player = &mut Player::new(home.path());
        let pads = [player.plug_in(), player.plug_in()];
        ["title-two-players", rules, "fight"].into_iter().for_each(|name| by_pad(pads[1])(player, name));
        assert_eq!(player.session::<G>().mode(), Mode::OwnKeys);
        // A button that is no use at the moment does nothing, so each pad tries them in turn.
        player.until(|player| {
            let rows = player.record::<G>().rows.len();
            for (button, pad) in PICK_BUTTONS.into_iter().flat_map(|button| pads.map(|pad| (button, pad))) {
                if player.record::<G>().rows.len() == rows && !player.can_press("result-rematch") {
                    player.push(pad, button);
                }
            }
            player.wait(4);
            player.can_press("result-rematch").then_some(())
        });
        assert!(player.record::<G>().rows.len() > 3);
    }
    run::<FreeFight>("rules-league");
    run::<Classic>("rules-classic");
}

#[test]
fn the_cards_grow_with_the_scale_and_the_ring_gives_way() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.start(against::<FreeFight>(Ai::Simple, RuleSet::LEAGUE), 3);
    player.click("order-done");
    player.wait_for(&["order-defend"]);
    let [usual, largest] = [100, 200].map(|scale| {
        player.profile().settings.scale = scale;
        player.wait(8);
        let framing = *player.app.world().resource::<Framing>();
        let ring = framing.show(Vec2::X).x - framing.show(Vec2::ZERO).x;
        (player.find("menu").unwrap().rect.height() * f32::from(scale), ring)
    });
    assert!(largest.0 == 2.0 * usual.0 && usual.1 == 1.0 && largest.1 < 0.6, "{usual:?} {largest:?}");
}
