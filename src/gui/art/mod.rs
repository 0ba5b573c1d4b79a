//! The drawings. They are embedded as SVG and rasterised at the size at which they are shown.

mod arena;
#[cfg(any(test, feature = "tools"))]
mod contact_sheet;
mod files;
mod id;
mod key_poses;
mod person;
mod picture;
mod pose;
mod puppet;
mod raster;
mod rig;
mod scrapper_art;
mod sprite_pack;
#[cfg(test)]
mod tests;

pub(super) use arena::{ARENA_SIDES, Crowd, Region, Venue};
#[cfg(any(test, feature = "tools"))]
pub use contact_sheet::draw_poses;
pub(super) use files::inter_font;
pub(super) use person::{Gesture, Person, TRAINERS};
pub(super) use picture::{Picture, item_effect};
pub(super) use pose::{Mood, Pose};
pub(super) use puppet::{Part, Piece, assemble, body_transform, fist};
pub(super) use raster::Raster;
pub(super) use rig::{PowerStyle, Rig};
pub(super) use scrapper_art::ScrapperArt;
