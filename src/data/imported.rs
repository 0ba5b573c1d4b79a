//! A team that has been read from text, in whichever format.

use crate::{
    lang::{Phrase, phrase},
    rules::{Game, TEAM_SIZE},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Imported<G: Game> {
    /// Empty if the text gives none.
    pub(crate) name: String,
    pub(crate) members: Vec<G::Member>,
    /// A sentence for each kind of thing that the text had and this game doesn't.
    pub(crate) ignored: Vec<Phrase>,
}

pub(super) fn check_size(found: usize, least: usize) -> Result<(), Phrase> {
    if (least..=TEAM_SIZE).contains(&found) {
        Ok(())
    } else if least == TEAM_SIZE {
        Err(phrase!("problem-team-exact", size = TEAM_SIZE, found = found))
    } else {
        Err(phrase!("problem-team-size", least = least, most = TEAM_SIZE, found = found))
    }
}
