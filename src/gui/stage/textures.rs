//! Gives each sprite its picture, sharp at the window's size, and forgets pictures that left the stage.

use std::{collections::HashMap, path::PathBuf};

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use super::SIZE;
use crate::gui::{
    art::{Picture, Raster},
    profile::Profile,
};

/// Small pictures are drawn again when the window's scale crosses one of these steps, not on every resize.
const SCALE_STEP: f32 = 0.25;

/// What a sprite shows, and its usual width on the stage.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite)]
pub(super) struct Drawn(pub(super) Picture, pub(super) f32);

#[derive(Resource, Default)]
pub(in crate::gui) struct TextureCache {
    /// Each with the width in pixels at which it was asked for.
    ready: HashMap<Picture, (u32, Handle<Image>)>,
    /// The arena's layers take too long to draw within a frame.
    drawing: HashMap<Picture, (u32, Task<Raster>)>,
    sprite_pack: Option<PathBuf>,
}

impl TextureCache {
    pub(in crate::gui) fn is_drawing(&self) -> bool {
        !self.drawing.is_empty()
    }

    fn order(&mut self, Drawn(picture, width): Drawn, scale: f32, images: &mut Assets<Image>) {
        let is_arena = matches!(picture, Picture::Arena(..));
        let scale = if is_arena { scale } else { (scale / SCALE_STEP).ceil() * SCALE_STEP };
        let width = (width * scale).round() as u32;
        if self.ready.get(&picture).is_some_and(|ready| ready.0 == width) || self.drawing.contains_key(&picture) {
            return;
        }
        if is_arena {
            self.drawing.insert(picture, (width, IoTaskPool::get().spawn(async move { picture.draw(width, None) })));
        } else {
            let raster = picture.draw(width, self.sprite_pack.as_deref());
            self.ready.insert(picture, (width, images.add(image(raster))));
        }
    }
}

pub(super) fn dress(
    mut sprites: Query<(&Drawn, &mut Sprite)>,
    camera: Single<&Camera>,
    profile: Res<Profile>,
    (mut textures, mut images): (ResMut<TextureCache>, ResMut<Assets<Image>>),
) {
    let Some(pixels) = camera.physical_target_size() else { return };
    let scale = (pixels.as_vec2() / SIZE).min_element().max(SCALE_STEP);
    let TextureCache { ready, drawing, sprite_pack } = &mut *textures;
    if sprite_pack.as_deref() != profile.sprites() {
        *sprite_pack = profile.sprites().map(Into::into);
        ready.retain(|picture, _| !matches!(picture, Picture::Portrait(_)));
    }
    drawing.retain(|&picture, (width, task)| {
        let done = check_ready(task).map(|raster| ready.insert(picture, (*width, images.add(image(raster)))));
        done.is_none()
    });
    // Effects and poses are few, small, and soon needed again.
    ready.retain(|picture, _| {
        matches!(picture, Picture::Effect(_) | Picture::Person(..))
            || sprites.iter().any(|(drawn, _)| drawn.0 == *picture)
    });
    for (&drawn, mut sprite) in &mut sprites {
        textures.order(drawn, scale, &mut images);
        match textures.ready.get(&drawn.0) {
            Some((_, handle)) if sprite.image != *handle => sprite.image = handle.clone(),
            // Bevy's default image is white, so a sprite with no picture yet must not keep it.
            None if sprite.image == Handle::default() => sprite.image = bevy::image::TRANSPARENT_IMAGE_HANDLE,
            _ => {}
        }
    }
}

fn image(Raster { size, rgba, unfiltered }: Raster) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let mut image =
        Image::new(extent, TextureDimension::D2, rgba, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    image.sampler = if unfiltered { ImageSampler::nearest() } else { ImageSampler::linear() };
    image
}
