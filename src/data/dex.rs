//! The built-in Classic species and moves.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::{
    Problem,
    input::{Glossary, Node, Read, built_in},
    moves,
    names::{read_name, read_type, spellings},
    stats::read_stats,
};
use crate::{
    lang::{Name, phrase},
    rules::{
        Type,
        classic::{MOVE_SLOTS, Move, Set, Stats},
    },
};

pub(super) const MAX_LEVEL: u8 = 100;
const MAX_BASE_STAT: u16 = 255;

#[derive(Debug)]
pub(crate) struct Dex {
    pub(crate) species: Vec<Species>,
    pub(crate) moves: Vec<Move>,
    pub(super) species_names: Glossary<usize>,
    pub(super) move_names: Glossary<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Species {
    pub(crate) number: u16,
    pub(crate) name: Name,
    pub(crate) types: ArrayVec<Type, 2>,
    pub(crate) base: Stats,
}

pub(crate) fn dex() -> &'static Dex {
    static DEX: LazyLock<Dex> = LazyLock::new(|| {
        let species: Vec<_> = built_in("species.json", include_str!("../../resources/species.json"), |file| {
            file.list()?.map(read_entry).collect()
        });
        let moves: Vec<_> = built_in("moves.json", include_str!("../../resources/moves.json"), |file| {
            file.list()?.map(moves::read).collect()
        });
        let species_names = Glossary::new(spellings(species.iter().map(|one| &one.name)), |name| {
            phrase!("problem-unknown-species", name = name)
        });
        let move_names = Glossary::new(spellings(moves.iter().map(|one| &one.name)), |name| {
            phrase!("problem-unknown-move", name = name)
        });
        Dex { species, moves, species_names, move_names }
    });
    &DEX
}

impl Dex {
    /// The species called `name` in any of the languages.
    pub(crate) fn species(&self, name: &str) -> Result<&Species, Problem> {
        self.species_names.find(name).map(|place| &self.species[place])
    }

    /// The move called `name` in any of the languages.
    pub(crate) fn move_named(&self, name: &str) -> Result<&Move, Problem> {
        self.move_names.find(name).map(|place| &self.moves[place])
    }

    pub(super) fn read_species(&self, name: Node) -> Read<&Species> {
        name.word(&self.species_names).map(|place| &self.species[place])
    }

    /// A move by its name, or one given with all of its figures.
    pub(super) fn read_move(&self, entry: Node) -> Read<Move> {
        if entry.is_object() {
            return moves::read(entry);
        }
        entry.word(&self.move_names).map(|place| self.moves[place].clone())
    }
}

impl Species {
    /// Brings `level` within 1 to 100, and takes the first four of `moves`.
    pub(crate) fn set(&self, level: u8, moves: &[Move]) -> Set {
        let level = level.clamp(1, MAX_LEVEL);
        Set {
            number: self.number,
            name: self.name.clone(),
            level,
            stats: self.base.at_level(level),
            types: self.types.clone(),
            moves: moves.iter().take(MOVE_SLOTS).cloned().collect(),
        }
    }
}

pub(super) fn read_entry(entry: Node) -> Read<Species> {
    Ok(Species {
        number: entry.get("number")?.figure(0)?,
        name: read_name(entry, "name")?,
        types: read_types(entry.get("types")?)?,
        base: read_stats(entry.get("base")?, MAX_BASE_STAT, None)?,
    })
}

pub(super) fn read_types(list: Node) -> Read<ArrayVec<Type, 2>> {
    let mut types: ArrayVec<_, 2> = list.each(1..=2, read_type)?;
    // The same type twice would count twice in the chart.
    if types.first() == types.last() {
        types.truncate(1);
    }
    Ok(types)
}
