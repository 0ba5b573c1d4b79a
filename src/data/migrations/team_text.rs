//! The first release exported Classic teams by name. So team text, and nothing else, also knows its species and moves.

use std::sync::LazyLock;

use crate::{
    data::{
        catalogue::{Catalogue, Species, catalogue},
        input::{Parsed, built_in},
    },
    rules::classic::Move,
};

pub(in crate::data) fn earlier_catalogue() -> &'static Catalogue {
    const SPECIES: &str = include_str!("../../../resources/migrations/earlier-species.json");
    const MOVES: &str = include_str!("../../../resources/migrations/earlier-moves.json");
    static EARLIER: LazyLock<Catalogue> = LazyLock::new(|| {
        built_in("earlier-species.json", SPECIES, |species| {
            Ok(built_in("earlier-moves.json", MOVES, |moves| Catalogue::read(species, moves)))
        })
    });
    &EARLIER
}

/// An earlier name is understood, but never suggested.
pub(in crate::data) fn team_text_species(name: &str) -> Parsed<&'static Species> {
    catalogue().find_species(name).or_else(|unknown| earlier_catalogue().find_species(name).or(Err(unknown)))
}

pub(in crate::data) fn team_text_move(name: &str) -> Parsed<&'static Move> {
    catalogue().find_move(name).or_else(|unknown| earlier_catalogue().find_move(name).or(Err(unknown)))
}

/// Whether [`team_text_species`] would find it. Unlike that, it spends no time on a hint.
pub(in crate::data) fn is_team_text_species(name: &str) -> bool {
    catalogue().has_species(name) || earlier_catalogue().has_species(name)
}

pub(in crate::data) fn is_team_text_move(name: &str) -> bool {
    catalogue().has_move(name) || earlier_catalogue().has_move(name)
}
