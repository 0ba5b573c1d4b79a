//! The drawings. They are embedded as SVG and rasterised at the size at which they are shown.

mod figure;
mod files;
mod person;
mod pose;
mod puppet;
mod raster;
mod rig;
mod sprite_pack;
#[cfg(test)]
mod tests;

use std::path::Path;

pub(super) use figure::Figure;
pub(super) use person::{Gesture, Person};
use pose::Pose;
use puppet::Part;
pub(super) use raster::Raster;

use crate::rules::classic::Item;

/// Every graphics adapter takes textures of this size.
const LARGEST_WIDTH: u32 = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Picture {
    /// A whole scrapper at the ready, or the user's sprite for it.
    Portrait(Figure),
    Part(Figure, Part),
    Person(Person, Gesture),
    /// A layer of the arena, and the host whose lighting it has.
    Arena(&'static str, Option<&'static str>),
    Effect(&'static str),
    Logo,
    Icon,
}

impl Picture {
    /// The picture, `width` pixels wide unless it comes from the sprite pack.
    pub(super) fn draw(self, width: u32, sprite_pack: Option<&Path>) -> Raster {
        let own_sprite = match (self, sprite_pack) {
            (Self::Portrait(figure), Some(folder)) => sprite_pack::read(&folder.join(figure.sprite_file())),
            _ => None,
        };
        own_sprite.or_else(|| self.rasterise(width.clamp(1, LARGEST_WIDTH))).unwrap_or_else(Raster::blank)
    }

    fn rasterise(self, width: u32) -> Option<Raster> {
        let plain = |path: &str| raster::parse(files::text(path)?, String::new());
        let tree = match self {
            Self::Portrait(figure) => return figure.posed(&Pose::READY, figure::PORTRAIT_SIZE, width),
            Self::Part(figure, part) => figure.part(part),
            Self::Person(person, gesture) => person.drawing(gesture),
            Self::Arena(layer, None) => plain(&format!("arena/{layer}.svg")),
            Self::Arena(layer, Some(host)) => {
                let lighting = files::text(&format!("arena/lighting/{host}.css"))?;
                raster::parse(files::text(&format!("arena/{layer}.svg"))?, lighting.to_owned())
            }
            Self::Effect(name) => plain(&format!("effects/{name}.svg")),
            Self::Logo => plain("logo.svg"),
            Self::Icon => plain("icon.svg"),
        };
        Some(Raster { unfiltered: matches!(self, Self::Arena(..)), ..Raster::of_tree(&tree?, width)? })
    }
}

/// The name of an item's drawing among the effects.
pub(super) fn item_effect(item: Item) -> &'static str {
    match item {
        Item::MaxPotion => "repair-kit",
        Item::FullHeal => "polish",
    }
}
