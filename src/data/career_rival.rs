//! The Career's rivals. They are read here, below the Career, so that any record's seat can name one.

use std::sync::LazyLock;

use super::input::{Node, Parsed, built_in};
use crate::{
    ai::{Ai, free_fight::Habit},
    lang::phrase,
};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct CareerRival {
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

pub(crate) fn career_rivals() -> &'static [CareerRival] {
    static ALL: LazyLock<Vec<CareerRival>> = LazyLock::new(|| {
        let text = include_str!("../../resources/career/rivals.json");
        built_in("rivals.json", text, |file| file.list()?.map(read).collect())
    });
    &ALL
}

pub(crate) fn career_rival(id: &str) -> Option<&'static CareerRival> {
    career_rivals().iter().find(|rival| rival.id == id)
}

fn read(entry: Node) -> Parsed<CareerRival> {
    let habits = entry.get("habits")?;
    let otherwise = entry.get("otherwise")?;
    let ai = otherwise.name()?;
    Ok(CareerRival {
        id: entry.get("id")?.name()?,
        habits: habits.deserialize().map_err(|error| habits.problem(phrase!("problem-habits", error = error)))?,
        otherwise: Ai::parse(&ai).ok_or_else(|| otherwise.problem(phrase!("bot-unknown", name = ai)))?,
        extra_stars: entry.get("extra-stars")?.whole(0..=12)?,
        wares: entry.get("wares")?.list()?.map(Node::name).collect::<Parsed<_>>()?,
        keepsake: entry.get("keepsake")?.name()?,
    })
}
