//! A window that has no referee of its own follows a battle through the feed alone.

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::{plans, player::Player};
use crate::{
    ai::Ai,
    gui::{
        feed::{Picked, Report, TurnPhase, Waiting},
        session,
    },
    rules::{FreeFight, free_fight::RuleSet},
};

#[derive(Resource, Default)]
struct Outbox(Vec<Picked<FreeFight>>);

fn post(mut picks: ResMut<Messages<Picked<FreeFight>>>, mut outbox: ResMut<Outbox>) {
    outbox.0.extend(picks.drain());
}

/// Carries the feed between two windows, as a network would.
fn relay(referee: &mut World, remote: &mut World, sent: &mut MessageCursor<Report<FreeFight>>) {
    referee.write_message_batch(remote.resource_mut::<Outbox>().0.drain(..));
    remote.write_message_batch(sent.read(referee.resource()).cloned());
    remote.insert_resource(*referee.resource::<Waiting>());
    let phase = *referee.resource::<State<TurnPhase>>().get();
    if *remote.resource::<State<TurnPhase>>() != phase {
        remote.resource_mut::<NextState<TurnPhase>>().set(phase);
    }
}

#[test]
fn a_battle_that_is_refereed_elsewhere_is_played_and_shown() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [mut referee, mut remote] = homes.each_ref().map(|home| Player::new(home.path()));
    let plan = plans::against::<FreeFight>(Ai::Improved, RuleSet::LEAGUE);
    session::play(referee.app.world_mut(), plan.clone(), Some(5)).unwrap();
    session::open(remote.app.world_mut(), plan).unwrap();
    remote.app.init_resource::<Outbox>().add_systems(Last, post);

    let mut sent = MessageCursor::default();
    relay(referee.app.world_mut(), remote.app.world_mut(), &mut sent);
    remote.until(|remote| {
        referee.wait(1);
        relay(referee.app.world_mut(), remote.app.world_mut(), &mut sent);
        if let Some(name) = ["order-done", "order-trainer"].into_iter().find(|name| remote.can_press(name)) {
            remote.click(name);
        }
        remote.can_press("result-rematch").then_some(())
    });

    referee.wait_for(&["result-rematch"]);
    assert!(referee.record::<FreeFight>().rows.len() > 3);
    for window in [&mut referee, &mut remote] {
        window.until(|window| window.sees("decided it").then_some(()));
        window.wait(4);
    }
    assert_eq!(remote.texts(), referee.texts());
    assert_eq!(remote.session().finished_record(), Some(&referee.record::<FreeFight>()));
}
