//! Who is on the stage: a trainer and a scrapper in each corner. The scene says who they are.

use bevy::prelude::*;

use super::{cutout::Cutouts, scrapper, textures::TextureCache, trainer};
use crate::{
    gui::{playback::Scene, profile::Profile},
    rules::Side,
};

#[derive(Component)]
#[require(Cutouts)]
pub(super) struct TrainerActor(Side);

#[derive(Component)]
#[require(Cutouts)]
pub(super) struct ScrapperActor(pub(super) Side);

pub(super) fn spawn(mut commands: Commands) {
    for side in Side::BOTH {
        commands.spawn(TrainerActor(side));
        commands.spawn(ScrapperActor(side));
    }
}

pub(super) fn pose_trainers(
    scene: Res<Scene>,
    profile: Res<Profile>,
    mut actors: Query<(&TrainerActor, &mut Cutouts)>,
) {
    let flashes = !profile.settings.reduced_motion;
    for (&TrainerActor(side), mut cutouts) in &mut actors {
        cutouts.0 = if scene.lit { trainer::cutouts(&scene, side, flashes) } else { Vec::new() };
    }
}

pub(super) fn pose_scrappers(
    scene: Res<Scene>,
    profile: Res<Profile>,
    mut actors: Query<(&ScrapperActor, &mut Cutouts)>,
    mut textures: ResMut<TextureCache>,
) {
    let flashes = !profile.settings.reduced_motion;
    for (&ScrapperActor(side), mut cutouts) in &mut actors {
        cutouts.0 = match scene.corners[side].scrapper.filter(|_| scene.lit) {
            Some(art) if textures.is_flat(art) => scrapper::flat(&scene, side, art, flashes),
            Some(art) => scrapper::puppet(&scene, side, art, flashes),
            None => Vec::new(),
        };
    }
}
