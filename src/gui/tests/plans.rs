//! Ways into a battle that skip the menus.

use std::path::Path;

use bevy::prelude::*;

use super::player::Player;
use crate::{
    ai::Ai,
    data::{FileFormat, Matchup, Seat},
    gui::session::{Plan, Request, Session},
    rules::Game,
};

pub(super) fn against<G: FileFormat>(ai: Ai, rules: G::Rules) -> Plan<G> {
    Plan::new(Matchup::new(rules), [Seat::Person, Seat::Ai(ai)])
}

pub(super) fn exhibition<G: FileFormat>(rules: G::Rules) -> Plan<G> {
    Plan::new(Matchup::new(rules), [Ai::Improved, Ai::Simple].map(Seat::Ai))
}

pub(super) fn hot_seat<G: FileFormat>(shared_keys: bool) -> Plan<G> {
    Plan { shared_keys, ..Plan::new(Matchup::new(default()), [Seat::Person, Seat::Person]) }
}

pub(super) fn json_files(folder: &Path) -> usize {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| entry.path().extension().is_some_and(|extension| extension == "json")).count()
}

impl Player {
    pub(super) fn session<G: Game>(&self) -> &Session<G> {
        self.app.world().resource()
    }

    pub(super) fn request<G: Game>(&mut self, request: Request<G>) {
        self.app.world_mut().write_message(request);
        self.wait(4);
    }

    /// Plays on with the first card, by its key.
    pub(super) fn play_rows<G: Game>(&mut self, rows: usize) {
        let goal = self.record::<G>().rows.len() + rows;
        self.until(|player| {
            player.press(KeyCode::Digit1);
            (player.record::<G>().rows.len() >= goal).then_some(())
        });
    }
}
