//! The Career's rivals. They are read here, below the Career, so that any record's seat can name one.

use std::sync::LazyLock;

use super::{
    habits::read_habit,
    input::{Node, Parsed, built_in},
};
use crate::{
    ai::Ai,
    lang::phrase,
    rules::free_fight::{Habit, Habits},
};

/// Two to draw, and one to change to.
const FEWEST_HABITS: usize = 3;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct CareerRival {
    pub(crate) id: String,
    /// The stock that a run draws from.
    pub(crate) habits: Vec<Habit>,
    /// Who plays when no habit does.
    pub(crate) otherwise: Ai,
    /// Added to its team's, so that the rivals of a hall are about as hard as one another.
    pub(crate) extra_stars: u8,
    /// The ids of the scrappers that its team is drawn from.
    pub(crate) wares: Vec<String>,
    /// The id of the keepsake that it brings to a hard bout.
    pub(crate) keepsake: String,
}

impl CareerRival {
    /// How often a rival keeps to a habit, unless a run says otherwise.
    pub(crate) const USUAL_PERCENT: u8 = 90;

    /// Its habits outside the Career.
    pub(crate) fn usual_habits(&self) -> Habits {
        Habits::new(self.habits[0], Some(self.habits[1]), Self::USUAL_PERCENT)
    }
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
    let otherwise = entry.get("otherwise")?;
    let ai = otherwise.name()?;
    Ok(CareerRival {
        id: entry.get("id")?.name()?,
        habits: entry.get("habits")?.each(FEWEST_HABITS..=usize::MAX, read_habit)?,
        otherwise: Ai::parse(&ai).ok_or_else(|| otherwise.problem(phrase!("bot-unknown", name = ai)))?,
        extra_stars: entry.get("extra-stars")?.whole(0..=12)?,
        wares: entry.get("wares")?.list()?.map(Node::name).collect::<Parsed<_>>()?,
        keepsake: entry.get("keepsake")?.name()?,
    })
}
