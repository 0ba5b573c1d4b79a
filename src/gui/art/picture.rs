//! Everything that can be drawn, by name.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{
    arena::{Region, Venue},
    files,
    id::{self, Id},
    person::{Gesture, Person},
    pose::Pose,
    puppet::Part,
    raster::{Raster, parse},
    scrapper_art::{PORTRAIT_SIZE, ScrapperArt},
};
use crate::rules::classic::Item;

/// Every graphics adapter takes textures of this size.
const LARGEST_WIDTH: u32 = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Picture {
    /// A whole scrapper at the ready, or the user's sprite for it.
    Portrait(ScrapperArt),
    Part(ScrapperArt, Part),
    Person(Person, Gesture),
    Arena(Region, Venue),
    Effect(#[serde(deserialize_with = "id::read")] Id),
    /// By id. A box's rule has none of its own, and is drawn as the box.
    Keepsake(#[serde(deserialize_with = "id::read")] Id),
    Happening(#[serde(deserialize_with = "id::read")] Id),
    Logo,
    Icon,
}

impl Picture {
    /// The picture, `width` pixels wide unless it comes from the sprite pack.
    pub(crate) fn draw(self, width: u32, sprite_pack: Option<&Path>) -> Raster {
        let own_sprite = match (self, sprite_pack) {
            (Self::Portrait(art), Some(folder)) => art.sprite_in(folder),
            _ => None,
        };
        own_sprite.or_else(|| self.rasterise(width.clamp(1, LARGEST_WIDTH))).unwrap_or_else(Raster::blank)
    }

    pub(super) fn rasterise(self, width: u32) -> Option<Raster> {
        let plain = |path: &str| parse(files::text(path)?, String::new());
        let tree = match self {
            Self::Portrait(art) => return art.posed(&Pose::READY, PORTRAIT_SIZE, width),
            Self::Arena(region, venue) => return region.paint(venue, width),
            Self::Part(art, part) => art.part(part),
            Self::Person(person, gesture) => person.drawing(gesture),
            Self::Effect(name) => plain(&format!("effects/{name}.svg")),
            Self::Keepsake(id) => plain(&format!("keepsakes/{id}.svg")).or_else(|| plain("keepsakes/box.svg")),
            Self::Happening(id) => plain(&format!("happenings/{id}.svg")),
            Self::Logo => plain("logo.svg"),
            Self::Icon => plain("icon.svg"),
        };
        Raster::of_tree(&tree?, width)
    }
}

/// The name of an item's drawing among the effects.
pub(crate) fn item_effect(item: Item) -> &'static str {
    match item {
        Item::MaxPotion => "repair-kit",
        Item::FullHeal => "polish",
    }
}
