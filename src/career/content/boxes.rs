//! The boxes that a run starts from. Each holds the six scrappers of one room.

use std::sync::LazyLock;

use super::{
    Keepsake,
    keepsakes::read_keepsake,
    reading::{by_id, read_all, scrapper},
};
use crate::{
    data::{Node, Parsed},
    rules::{TEAM_SIZE, free_fight::Scrapper},
};

#[derive(Debug, PartialEq)]
pub(crate) struct StarterBox {
    /// It works as a keepsake does, and has the box's id and name.
    pub(crate) rule: Keepsake,
    pub(crate) scrappers: Vec<&'static Scrapper>,
    /// What a run starts with.
    pub(crate) pennies: u16,
}

impl StarterBox {
    pub(crate) fn id(&self) -> &str {
        &self.rule.id
    }
}

pub(crate) fn boxes() -> &'static [StarterBox] {
    static ALL: LazyLock<Vec<StarterBox>> =
        LazyLock::new(|| read_all("boxes.json", include_str!("../../../resources/career/boxes.json"), read_box));
    &ALL
}

pub(crate) fn starter_box(id: &str) -> Option<&'static StarterBox> {
    boxes().iter().find(|starter| starter.id() == id)
}

/// The id of the box that it comes from.
pub(crate) fn room_of(entry: &Scrapper) -> &'static str {
    let holds_it = |starter: &&StarterBox| starter.scrappers.iter().any(|held| held.number == entry.number);
    boxes().iter().find(holds_it).map_or("", StarterBox::id)
}

fn read_box(starter: Node) -> Parsed<StarterBox> {
    Ok(StarterBox {
        rule: read_keepsake(starter)?,
        scrappers: starter.get("scrappers")?.each(TEAM_SIZE..=TEAM_SIZE, |id| by_id(id, scrapper))?,
        pennies: starter.get("pennies")?.figure(0)?,
    })
}
