//! The drawings. They are embedded as SVG and rasterised at the size at which they are shown.

mod sprite_pack;
#[cfg(test)]
mod tests;

use std::path::Path;

use bevy::math::UVec2;
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};

use crate::rules::{Game, Type};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Every graphics adapter takes textures of this size.
const LARGEST_WIDTH: u32 = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Picture {
    Pokemon(Figure),
    /// `red`, `blue` or a challenge's id.
    Person(&'static str, Pose),
    /// A layer of the arena, and the challenge whose lighting it has.
    Arena(&'static str, Option<&'static str>),
    Effect(&'static str),
    Logo,
    Icon,
}

/// What picks a Pokémon's picture: its number or, failing that, its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Figure {
    number: u16,
    pub(super) kind: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Pose {
    Ready,
    Ordering,
    Hit,
    Down,
    Winning,
}

/// Pixels, with straight alpha.
pub(super) struct Raster {
    pub(super) size: UVec2,
    pub(super) rgba: Vec<u8>,
    /// Pixel art must not be blurred. The arena needn't be, since it is drawn at the window's exact scale,
    /// and filtering is slow on a software renderer.
    pub(super) unfiltered: bool,
}

impl Figure {
    pub(super) fn of<G: Game>(member: &G::Member) -> Self {
        Self { number: G::number(member), kind: G::types(member).first().copied().unwrap_or(Type::Normal) }
    }
}

impl Picture {
    /// The picture, `width` pixels wide unless it comes from the sprite pack.
    pub(super) fn draw(self, width: u32, sprite_pack: Option<&Path>) -> Raster {
        let own_sprite = match (self, sprite_pack) {
            (Self::Pokemon(figure), Some(folder)) => sprite_pack::read(folder, figure.number),
            _ => None,
        };
        let blank = || Raster { size: UVec2::ONE, rgba: vec![0; 4], unfiltered: false };
        own_sprite.or_else(|| self.rasterise(width.clamp(1, LARGEST_WIDTH))).unwrap_or_else(blank)
    }

    fn source(self) -> Option<&'static str> {
        match self {
            Self::Pokemon(Figure { number, kind }) => {
                text(&format!("species/{number}.svg")).or_else(|| text(&format!("types/{}.svg", kind.id())))
            }
            Self::Person(who, pose) => {
                let pose = ["ready", "ordering", "hit", "down", "winning"][pose as usize];
                text(&format!("people/{who}-{pose}.svg")).or_else(|| text(&format!("people/{who}-ready.svg")))
            }
            Self::Arena(layer, _) => text(&format!("arena/{layer}.svg")),
            Self::Effect(name) => text(&format!("effects/{name}.svg")),
            Self::Logo => text("logo.svg"),
            Self::Icon => text("icon.svg"),
        }
    }

    fn rasterise(self, width: u32) -> Option<Raster> {
        let style_sheet = match self {
            Self::Arena(_, Some(lighting)) => text(&format!("arena/lighting/{lighting}.css")).map(str::to_owned),
            _ => None,
        };
        let options = usvg::Options { style_sheet, ..Default::default() };
        let tree = usvg::Tree::from_str(self.source()?, &options, &Default::default()).ok()?;
        let scale = width as f32 / tree.size().width();
        let size = UVec2::new(width, (tree.size().height() * scale).round().max(1.0) as u32);
        let mut pixmap = tiny_skia::Pixmap::new(size.x, size.y)?;
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        Some(Raster { size, rgba: pixmap.take_demultiplied(), unfiltered: matches!(self, Self::Arena(..)) })
    }
}

fn text(path: &str) -> Option<&'static str> {
    ASSETS.get_file(path)?.contents_utf8()
}
