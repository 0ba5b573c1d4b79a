//! Who is on the stage: a battle's trainers and team members, or the title's sparring partners.

use bevy::prelude::*;

use super::{cutout::Cutouts, scrapper, textures::TextureCache, trainer};
use crate::{
    gui::{
        art::Figure,
        battle::{TeamMember, Trainer},
        navigation::Screen,
        playback::Scene,
        profile::Profile,
    },
    rules::Side,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Trainer, Cutouts>().register_required_components::<TeamMember, Cutouts>();
    app.add_systems(OnEnter(Screen::Title), spawn_sparring);
}

#[derive(Component)]
#[require(Cutouts)]
pub(super) struct SparringTrainer(Side);

#[derive(Component)]
#[require(Cutouts)]
pub(super) struct SparringScrapper(Side);

fn spawn_sparring(mut commands: Commands) {
    for side in Side::BOTH {
        commands.spawn((SparringTrainer(side), DespawnOnExit(Screen::Title)));
        commands.spawn((SparringScrapper(side), DespawnOnExit(Screen::Title)));
    }
}

pub(super) fn pose_trainers(
    (scene, profile): (Res<Scene>, Res<Profile>),
    mut trainers: Query<(AnyOf<(&Trainer, &SparringTrainer)>, &mut Cutouts)>,
) {
    let flashes = !profile.settings.reduced_motion;
    for ((battling, sparring), mut cutouts) in &mut trainers {
        let side = if scene.sparring { sparring.map(|trainer| trainer.0) } else { battling.map(|trainer| trainer.0) };
        cutouts.0 = side.filter(|_| scene.lit).map_or_else(Vec::new, |side| trainer::cutouts(&scene, side, flashes));
    }
}

/// A team member has no sprite until playback has sent it out, so none can give away the order of a team.
pub(super) fn pose_scrappers(
    (scene, profile): (Res<Scene>, Res<Profile>),
    mut scrappers: Query<(AnyOf<((&TeamMember, &Figure), &SparringScrapper)>, &mut Cutouts)>,
    mut textures: ResMut<TextureCache>,
) {
    let flashes = !profile.settings.reduced_motion;
    for ((battling, sparring), mut cutouts) in &mut scrappers {
        let in_ring = if scene.sparring {
            sparring.and_then(|&SparringScrapper(side)| Some((side, scene.corners[side].scrapper?)))
        } else {
            battling.and_then(|(&TeamMember { side, slot }, &figure)| {
                let stance = scene.corners[side];
                (stance.scrapper.is_some() && stance.slot == slot).then_some((side, figure))
            })
        };
        cutouts.0 = match in_ring.filter(|_| scene.lit) {
            Some((side, figure)) if textures.is_flat(figure) => scrapper::flat(&scene, side, figure, flashes),
            Some((side, figure)) => scrapper::puppet(&scene, side, figure, flashes),
            None => Vec::new(),
        };
    }
}
