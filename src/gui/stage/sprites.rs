//! Gives each entity a sprite for each of its cutouts.

use bevy::{image::TRANSPARENT_IMAGE_HANDLE, math::Affine2, prelude::*};

use super::{
    cutout::{Cutouts, Layer},
    layout::SIZE,
    textures::TextureCache,
};

/// The depth between one sprite and the next in a layer.
const DEPTH_STEP: f32 = 1.0 / 2048.0;

#[derive(Component)]
#[relationship(relationship_target = Sprites)]
pub(super) struct DrawnFor(pub(super) Entity);

/// The sprites that show an entity, which go when it does.
#[derive(Component)]
#[relationship_target(relationship = DrawnFor, linked_spawn)]
pub(super) struct Sprites(Vec<Entity>);

pub(super) fn match_cutouts(owners: Query<(Entity, &Cutouts, Option<&Sprites>)>, mut commands: Commands) {
    for (owner, Cutouts(cutouts), sprites) in &owners {
        let sprites = sprites.map_or(&[][..], |sprites| &sprites.0);
        for &spare in sprites.iter().skip(cutouts.len()) {
            commands.entity(spare).despawn();
        }
        for _ in sprites.len()..cutouts.len() {
            commands.spawn((DrawnFor(owner), Sprite { image: TRANSPARENT_IMAGE_HANDLE, ..Sprite::sized(Vec2::ONE) }));
        }
    }
}

pub(super) fn show_cutouts(
    owners: Query<(&Cutouts, &Sprites)>,
    mut sprites: Query<(&mut Sprite, &mut Transform)>,
    textures: Res<TextureCache>,
) {
    let pairs = owners.iter().flat_map(|(cutouts, sprites)| cutouts.0.iter().zip(&sprites.0));
    for (order, (cutout, &entity)) in pairs.enumerate() {
        let Ok((mut sprite, mut transform)) = sprites.get_mut(entity) else { continue };
        sprite.color = cutout.tint.into();
        let Some(texture) = textures.get(cutout.picture) else {
            // The arena keeps its last picture until the next has been painted.
            if cutout.layer != Layer::Arena {
                sprite.image = TRANSPARENT_IMAGE_HANDLE;
            }
            continue;
        };
        if sprite.image != texture.image {
            sprite.image = texture.image.clone();
        }
        let depth = f32::from(cutout.layer as u8) + order as f32 * DEPTH_STEP;
        *transform = in_world(cutout.place * texture.trim, depth);
    }
}

/// The world has y up, from the middle of the stage's bottom edge.
fn in_world(place: Affine2, depth: f32) -> Transform {
    let across = place.matrix2.x_axis;
    let down = place.matrix2.y_axis;
    let height = down.length().copysign(across.perp_dot(down));
    Transform {
        translation: Vec3::new(place.translation.x - SIZE.x / 2.0, SIZE.y - place.translation.y, depth),
        rotation: Quat::from_rotation_z(-across.to_angle()),
        scale: Vec3::new(across.length(), height, 1.0),
    }
}
