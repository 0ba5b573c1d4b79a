//! The Career's rivals. They are read here, below the Career, so that any record's seat can name one.

use std::sync::LazyLock;

use super::input::{Node, Read, built_in};
use crate::{
    ai::{Ai, free_fight::Habit},
    lang::phrase,
};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Stallholder {
    pub(crate) id: String,
    pub(crate) habits: Vec<Habit>,
    /// Who plays when no habit does.
    pub(crate) otherwise: Ai,
    /// Added to its team's, to make up for what its habits give away.
    pub(crate) extra_stars: u8,
    /// The ids of the scrappers that its team is drawn from.
    pub(crate) wares: Vec<String>,
    /// The id of the keepsake that it brings to a hard bout.
    pub(crate) keepsake: String,
}

pub(crate) fn stallholders() -> &'static [Stallholder] {
    static ALL: LazyLock<Vec<Stallholder>> = LazyLock::new(|| {
        let text = include_str!("../../resources/career/rivals.json");
        built_in("rivals.json", text, |file| file.list()?.map(read).collect())
    });
    &ALL
}

pub(crate) fn stallholder(id: &str) -> Option<&'static Stallholder> {
    stallholders().iter().find(|stallholder| stallholder.id == id)
}

fn read(entry: Node) -> Read<Stallholder> {
    let (habits, otherwise) = (entry.get("habits")?, entry.get("otherwise")?);
    let ai = otherwise.name()?;
    Ok(Stallholder {
        id: entry.get("id")?.name()?,
        habits: habits.deserialize().map_err(|error| habits.problem(phrase!("problem-habits", error = error)))?,
        otherwise: Ai::parse(&ai).ok_or_else(|| otherwise.problem(phrase!("bot-unknown", name = ai)))?,
        extra_stars: entry.get("extra-stars")?.whole(0..=12)?,
        wares: entry.get("wares")?.list()?.map(Node::name).collect::<Read<_>>()?,
        keepsake: entry.get("keepsake")?.name()?,
    })
}
