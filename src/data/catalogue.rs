//! The Classic species and moves that can be named.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::{
    Problem,
    input::{Glossary, Node, Parsed, built_in},
    moves,
    names::{read_name, read_type, spellings},
    stats::read_stats,
};
use crate::{
    lang::{Name, Phrase, phrase},
    rules::{
        Type,
        classic::{MOVE_SLOTS, Move, Set, Stats},
    },
};

pub(super) const MAX_LEVEL: u8 = 100;
const MAX_BASE_STAT: u16 = 255;

#[derive(Debug)]
pub(crate) struct Catalogue {
    pub(crate) species: Vec<Species>,
    pub(crate) moves: Vec<Move>,
    species_names: Glossary<usize>,
    move_names: Glossary<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Species {
    /// Only our own cast has one. Art, sets and challenges refer to it, so a name is free to change.
    pub(crate) id: Option<String>,
    pub(crate) number: u16,
    pub(crate) name: Name,
    pub(crate) types: ArrayVec<Type, 2>,
    pub(crate) base: Stats,
}

/// Our own cast and moves.
pub(crate) fn catalogue() -> &'static Catalogue {
    static OURS: LazyLock<Catalogue> = LazyLock::new(|| {
        built_in("species.json", include_str!("../../resources/cast/species.json"), |species| {
            let moves = include_str!("../../resources/cast/moves.json");
            Ok(built_in("moves.json", moves, |moves| Catalogue::read(species, moves)))
        })
    });
    &OURS
}

/// The species with this id, or with this name in any language.
pub(crate) fn species_named(name: &str) -> Result<&'static Species, Problem> {
    catalogue().find_species(name)
}

/// As [`species_named`], for a move.
pub(crate) fn move_named(name: &str) -> Result<&'static Move, Problem> {
    catalogue().find_move(name)
}

pub(super) fn read_species(name: Node) -> Parsed<&'static Species> {
    species_named(name.raw_text()?).map_err(|problem| name.locate(problem))
}

/// A move by its name, or one given with all of its figures.
pub(super) fn read_move(entry: Node) -> Parsed<Move> {
    if entry.is_object() {
        return moves::read(entry);
    }
    move_named(entry.raw_text()?).cloned().map_err(|problem| entry.locate(problem))
}

/// The one of our cast that an entry's `id` names. Other people's rosters may have ids of their own, of any shape.
pub(super) fn read_cast_id(entry: Node) -> Option<&'static str> {
    let written = entry.optional("id", Node::raw_text).ok()??;
    catalogue().species.iter().filter_map(|species| species.id.as_deref()).find(|&id| id == written)
}

impl Catalogue {
    pub(super) fn read(species_list: Node, move_list: Node) -> Parsed<Self> {
        let species: Vec<_> = species_list.list()?.map(read_entry).collect::<Parsed<_>>()?;
        let moves: Vec<_> = move_list.list()?.map(moves::read).collect::<Parsed<_>>()?;
        let species_words = spellings(species.iter().map(|one| &one.name)).chain(ids(species_list)?);
        let species_names = Glossary::new(species_words, |name| phrase!("problem-unknown-species", name = name))
            .labelled(|place, lang| species[place].name.get(lang).to_owned());
        let move_words = spellings(moves.iter().map(|one| &one.name)).chain(ids(move_list)?);
        let move_names = Glossary::new(move_words, |name| phrase!("problem-unknown-move", name = name))
            .labelled(|place, lang| moves[place].name.get(lang).to_owned());
        Ok(Self { species, moves, species_names, move_names })
    }

    pub(super) fn find_species(&self, name: &str) -> Parsed<&Species> {
        self.species_names.find(name).map(|place| &self.species[place])
    }

    pub(super) fn find_move(&self, name: &str) -> Parsed<&Move> {
        self.move_names.find(name).map(|place| &self.moves[place])
    }

    pub(super) fn has_species(&self, name: &str) -> bool {
        self.species_names.get(name).is_some()
    }

    pub(super) fn has_move(&self, name: &str) -> bool {
        self.move_names.get(name).is_some()
    }

    pub(super) fn nearest_species(&self, name: &str) -> Option<Phrase> {
        self.species_names.nearest(name)
    }

    pub(super) fn nearest_move(&self, name: &str) -> Option<Phrase> {
        self.move_names.nearest(name)
    }
}

/// Each entry's id, with its place.
fn ids(list: Node<'_>) -> Parsed<impl Iterator<Item = (&str, usize)>> {
    Ok(list.list()?.zip(0..).filter_map(|(entry, place)| Some((entry.optional("id", Node::raw_text).ok()??, place))))
}

impl Species {
    /// Brings `level` within 1 to 100, and takes the first four of `moves`.
    pub(crate) fn set(&'static self, level: u8, moves: &[Move]) -> Set {
        let level = level.clamp(1, MAX_LEVEL);
        Set {
            id: self.id.as_deref(),
            number: self.number,
            name: self.name.clone(),
            level,
            stats: self.base.at_level(level),
            types: self.types.clone(),
            moves: moves.iter().take(MOVE_SLOTS).cloned().collect(),
        }
    }
}

pub(super) fn read_entry(entry: Node) -> Parsed<Species> {
    Ok(Species {
        id: entry.optional("id", Node::name)?,
        number: entry.get("number")?.figure(0)?,
        name: read_name(entry, "name")?,
        types: read_types(entry.get("types")?)?,
        base: read_stats(entry.get("base")?, MAX_BASE_STAT, None)?,
    })
}

pub(super) fn read_types(list: Node) -> Parsed<ArrayVec<Type, 2>> {
    let mut types: ArrayVec<_, 2> = list.each(1..=2, read_type)?;
    // The same type twice would count twice in the chart.
    if types.first() == types.last() {
        types.truncate(1);
    }
    Ok(types)
}
