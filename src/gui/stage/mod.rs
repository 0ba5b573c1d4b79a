//! The ring and all that moves in it. Pure functions of the `Scene` lay out cutouts, and sprites show them.

mod arena;
mod camera;
mod cast;
mod choreography;
mod cutout;
mod easing;
mod entrances;
#[cfg(any(test, feature = "tools"))]
mod film;
mod keepsakes;
mod layout;
mod particles;
mod posture;
mod power;
mod props;
mod punch;
mod scrapper;
mod shots;
mod sprites;
#[cfg(any(test, feature = "tools"))]
mod strips;
#[cfg(test)]
mod tests;
mod textures;
mod trainer;
mod weather;

use bevy::prelude::*;

pub(super) use camera::Framing;
pub(super) use layout::chest;
#[cfg(any(test, feature = "tools"))]
pub use strips::draw_movements;
#[cfg(web)]
pub(super) use textures::DrawPicture;
pub(super) use textures::TextureCache;

use super::schedule::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>().init_resource::<Framing>().init_resource::<TextureCache>();
    app.add_systems(PreStartup, camera::spawn).add_systems(Startup, (arena::spawn, props::spawn, cast::spawn));
    let lay_out = (camera::aim, arena::light, props::lay_out, cast::pose_trainers, cast::pose_scrappers);
    let show = (textures::prepare, sprites::match_cutouts, sprites::show_cutouts).chain();
    app.add_systems(Update, (lay_out, show).chain().in_set(Step::Stage));
}
