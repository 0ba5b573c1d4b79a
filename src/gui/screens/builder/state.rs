//! The team that is being built, and what is open round it.

use bevy::prelude::*;

use crate::{
    data::Imported,
    gui::cards::{Browser, Editor, MemberCards},
    lang::Phrase,
    store::SavedTeam,
};

#[derive(Resource)]
pub(in crate::gui::screens) struct Builder<G: MemberCards> {
    pub(super) team: SavedTeam<G>,
    /// The name and members as stored, to know whether leaving would lose anything.
    pub(super) stored: (String, Vec<G::Member>),
    /// What an import left out, until that has been said.
    pub(super) ignored: Vec<Phrase>,
    pub(super) selected: Option<usize>,
    pub(super) browser: Browser,
    pub(super) editor: Editor,
    /// Someone who would join a full team, until the player has said whether they take the selected one's place.
    pub(super) newcomer: Option<G::Member>,
    pub(super) shows_type_chart: bool,
    pub(super) leaving: bool,
}

impl<G: MemberCards> Builder<G> {
    pub(in crate::gui::screens) fn editing(team: SavedTeam<G>) -> Self {
        let stored = (team.name.clone(), team.members.clone());
        let selected = team.members.first().map(|_| 0);
        Self {
            team,
            stored,
            ignored: Vec::new(),
            selected,
            browser: default(),
            editor: default(),
            newcomer: None,
            shows_type_chart: false,
            leaving: false,
        }
    }

    /// `unnamed` is what to call a team that came without a name.
    pub(in crate::gui::screens) fn importing(unnamed: String, imported: Imported<G>) -> Self {
        let Imported { name, members, ignored } = imported;
        let name = if name.is_empty() { unnamed } else { name };
        Self { ignored, stored: (name.clone(), Vec::new()), ..Self::editing(SavedTeam { name, members, file: None }) }
    }
}
