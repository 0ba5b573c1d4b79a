//! The halls, boxes and keepsakes of `resources/career`. Saves refer to them by id, so an id never changes.

use std::sync::{Arc, LazyLock};

use super::code::TOP_SHELF;
use crate::{
    data::{CareerRival, FileFormat, Node, Parsed, built_in, career_rival, read_quirk},
    lang::phrase,
    rules::{
        FreeFight, TEAM_SIZE,
        free_fight::{Quirk, Scrapper},
    },
};

pub(super) const BOUTS_A_HALL: usize = 3;

#[derive(Debug, PartialEq)]
pub(crate) struct Hall {
    pub(crate) id: String,
    /// The first is the one that opens the tutorial.
    pub(crate) regulars: Vec<&'static CareerRival>,
    pub(crate) boss: &'static CareerRival,
    /// The stars of the rival's whole team, for each bout.
    pub(super) team_stars: Vec<u8>,
    /// The stars of a scrapper found here.
    pub(super) find_stars: u8,
}

#[derive(Debug, PartialEq)]
pub(crate) struct StarterBox {
    pub(crate) id: String,
    pub(super) scrappers: Vec<&'static Scrapper>,
    pub(super) shelf: u8,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Keepsake {
    /// Has its id and name too.
    pub(crate) quirk: Quirk,
    /// The name of a Phosphor icon.
    pub(crate) icon: String,
    /// Whether it takes a hard bout or a boss to find it.
    pub(crate) rare: bool,
    pub(super) shelf: u8,
}

impl Keepsake {
    pub(crate) fn id(&self) -> &str {
        &self.quirk.id
    }
}

pub(crate) fn halls() -> &'static [Hall] {
    static ALL: LazyLock<Vec<Hall>> =
        LazyLock::new(|| read_all("halls.json", include_str!("../../resources/career/halls.json"), read_hall));
    &ALL
}

pub(super) fn boxes() -> &'static [StarterBox] {
    static ALL: LazyLock<Vec<StarterBox>> =
        LazyLock::new(|| read_all("boxes.json", include_str!("../../resources/career/boxes.json"), read_box));
    &ALL
}

pub(crate) fn keepsakes() -> &'static [Keepsake] {
    static ALL: LazyLock<Vec<Keepsake>> = LazyLock::new(|| {
        read_all("keepsakes.json", include_str!("../../resources/career/keepsakes.json"), read_keepsake)
    });
    &ALL
}

pub(crate) fn roster() -> &'static [Scrapper] {
    static ALL: LazyLock<Arc<[Scrapper]>> = LazyLock::new(FreeFight::builtin_pool);
    &ALL
}

pub(super) fn scrapper(id: &str) -> Option<&'static Scrapper> {
    roster().iter().find(|scrapper| scrapper.id == Some(id))
}

pub(super) fn keepsake(id: &str) -> Option<&'static Keepsake> {
    keepsakes().iter().find(|keepsake| keepsake.id() == id)
}

pub(super) fn starter_box(id: &str) -> Option<&'static StarterBox> {
    boxes().iter().find(|starter| starter.id == id)
}

/// The thing whose id `node` holds.
pub(super) fn by_id<T>(node: Node, find: fn(&str) -> Option<T>) -> Parsed<T> {
    let id = node.name()?;
    find(&id).ok_or_else(|| node.problem(phrase!("problem-career-id", id = id)))
}

fn read_all<T>(name: &str, text: &str, read: fn(Node) -> Parsed<T>) -> Vec<T> {
    built_in(name, text, |file| file.list()?.map(read).collect())
}

fn read_hall(hall: Node) -> Parsed<Hall> {
    Ok(Hall {
        id: hall.get("id")?.name()?,
        regulars: hall.get("regulars")?.each(BOUTS_A_HALL..=usize::MAX, |id| by_id(id, career_rival))?,
        boss: by_id(hall.get("boss")?, career_rival)?,
        team_stars: hall.get("team-stars")?.each(BOUTS_A_HALL..=BOUTS_A_HALL, |stars| stars.whole(6..=30))?,
        find_stars: hall.get("find-stars")?.whole(1..=5)?,
    })
}

fn read_box(starter: Node) -> Parsed<StarterBox> {
    Ok(StarterBox {
        id: starter.get("id")?.name()?,
        scrappers: starter.get("scrappers")?.each(TEAM_SIZE..=TEAM_SIZE, |id| by_id(id, scrapper))?,
        shelf: starter.get("shelf")?.whole(0..=TOP_SHELF)?,
    })
}

fn read_keepsake(keepsake: Node) -> Parsed<Keepsake> {
    Ok(Keepsake {
        quirk: read_quirk(keepsake.get("quirk")?)?,
        icon: keepsake.get("icon")?.name()?,
        rare: keepsake.get_or("rare", false, Node::flag)?,
        shelf: keepsake.get("shelf")?.whole(0..=TOP_SHELF)?,
    })
}
