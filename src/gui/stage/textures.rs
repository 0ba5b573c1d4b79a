//! The textures of what is on the stage or soon may be, sharp at the window's size. All others are forgotten.

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
};

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    math::Affine2,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use serde::{Deserialize, Serialize};

use super::{
    cutout::Cutouts,
    layout::{BODY_SIZE, SIZE},
};
use crate::{
    gui::{
        art::{Crowd, Gesture, Mood, Part, Picture, Raster, Region, ScrapperArt},
        background::{self, Job},
        playback::Scene,
        profile::Profile,
    },
    rules::Side,
};

/// Small pictures are drawn again when the window's scale crosses one of these steps, not on every resize.
const SCALE_STEP: f32 = 0.25;

pub(super) struct Texture {
    pub(super) image: Handle<Image>,
    /// Takes the whole picture's square to the part of it that isn't empty.
    pub(super) trim: Affine2,
    /// In pixels, as it was asked for.
    width: u32,
}

#[derive(Resource, Default)]
pub(crate) struct TextureCache {
    ready: HashMap<Picture, Texture>,
    /// What is being drawn on another thread, and at what width.
    drawing: HashMap<Picture, (u32, Task<(Raster, Rect)>)>,
    is_behind: bool,
    sprite_pack: Option<PathBuf>,
    /// Whether the sprite pack has each figure that has been asked about.
    in_pack: HashMap<ScrapperArt, bool>,
}

impl TextureCache {
    /// Whether anything on the stage still waits for its picture.
    pub(crate) fn is_drawing(&self) -> bool {
        self.is_behind
    }

    pub(super) fn get(&self, picture: Picture) -> Option<&Texture> {
        self.ready.get(&picture)
    }

    /// Whether the user has a flat sprite to show in place of this puppet.
    pub(super) fn is_flat(&mut self, art: ScrapperArt) -> bool {
        let Some(folder) = &self.sprite_pack else { return false };
        *self.in_pack.entry(art).or_insert_with(|| art.sprite_in(folder).is_some())
    }

    fn has(&self, picture: Picture, width: u32) -> bool {
        self.get(picture).is_some_and(|texture| texture.width == width)
    }

    fn order(&mut self, picture: Picture, width: u32) {
        if !self.has(picture, width) && !self.drawing.contains_key(&picture) {
            let task = IoTaskPool::get().spawn(background::run(DrawPicture { picture, width }));
            self.drawing.insert(picture, (width, task));
        }
    }

    fn collect_drawn(&mut self, images: &mut Assets<Image>) {
        self.drawing.retain(|&picture, (width, task)| {
            let Some(drawn) = check_ready(task) else { return true };
            self.ready.insert(picture, Texture::new(drawn, *width, images));
            false
        });
    }
}

/// Only a portrait can come from a sprite pack, and none is drawn ahead.
#[derive(Serialize, Deserialize)]
pub(crate) struct DrawPicture {
    picture: Picture,
    width: u32,
}

impl Job for DrawPicture {
    type Output = (Raster, Rect);
    const WORKER: &str = "pictures";

    fn run(self) -> Self::Output {
        self.picture.draw(self.width, None).trimmed()
    }
}

impl Texture {
    fn new((Raster { size, rgba, unfiltered }, kept): (Raster, Rect), width: u32, images: &mut Assets<Image>) -> Self {
        let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
        let format = TextureFormat::Rgba8UnormSrgb;
        let mut image = Image::new(extent, TextureDimension::D2, rgba, format, RenderAssetUsages::RENDER_WORLD);
        image.sampler = if unfiltered { ImageSampler::nearest() } else { ImageSampler::linear() };
        let trim = Affine2::from_scale_angle_translation(kept.size(), 0.0, kept.center() - 0.5);
        Self { image: images.add(image), trim, width }
    }
}

pub(super) fn prepare(
    owners: Query<&Cutouts>,
    camera: Single<&Camera>,
    scene: Res<Scene>,
    profile: Res<Profile>,
    mut cache: ResMut<TextureCache>,
    mut images: ResMut<Assets<Image>>,
) {
    let Some(pixels) = camera.physical_target_size() else { return };
    let scale = (pixels.as_vec2() / SIZE).min_element().max(SCALE_STEP);
    if cache.sprite_pack.as_deref() != profile.sprites() {
        cache.sprite_pack = profile.sprites().map(Into::into);
        cache.in_pack.clear();
        cache.ready.retain(|picture, _| !matches!(picture, Picture::Portrait(_)));
    }
    let shown: HashSet<Picture> = owners.iter().flat_map(|cutouts| &cutouts.0).map(|cutout| cutout.picture).collect();
    let coming = coming_soon(&scene);
    // Effects are few, small, and soon needed again.
    let is_kept =
        |picture: &_| matches!(picture, Picture::Effect(_)) || shown.contains(picture) || coming.contains(picture);
    cache.ready.retain(|picture, _| is_kept(picture));
    cache.drawing.retain(|picture, _| is_kept(picture));
    cache.collect_drawn(&mut images);

    cache.is_behind = false;
    for &picture in &shown {
        let width = width_of(picture, scale);
        if cache.has(picture, width) {
            continue;
        }
        if matches!(picture, Picture::Arena(..)) {
            cache.order(picture, width);
            cache.is_behind = true;
        } else {
            let drawn = picture.draw(width, profile.sprites()).trimmed();
            cache.ready.insert(picture, Texture::new(drawn, width, &mut images));
            cache.drawing.remove(&picture);
        }
    }
    if !cache.is_behind {
        for picture in coming {
            cache.order(picture, width_of(picture, scale));
        }
    }
}

/// What those now on the stage may show next. It is drawn ahead, so that no frame waits for a face.
fn coming_soon(scene: &Scene) -> Vec<Picture> {
    let mut pictures = Vec::new();
    for side in Side::BOTH {
        if let Some(art) = scene.corners[side].scrapper {
            let parts = [Part::Body, Part::Loose, Part::Glove, Part::Boot, Part::Shot];
            let parts = parts.into_iter().chain(Mood::ALL.map(Part::Face));
            pictures.extend(parts.map(|part| Picture::Part(art, part)));
        }
    }
    if scene.lit {
        let people = Side::BOTH.map(|side| Gesture::ALL.map(|gesture| Picture::Person(scene.person(side), gesture)));
        pictures.extend(people.as_flattened());
        let rival = Some(scene.person(Side::B)).filter(|person| person.has_tell());
        pictures.extend(rival.map(|rival| Picture::Person(rival, Gesture::Tell)));
        pictures.extend(Crowd::ALL.map(|crowd| Picture::Arena(Region::Stalls(crowd), scene.venue)));
    }
    pictures
}

/// The width in pixels at which a picture looks sharp, with the stage at `scale`.
pub(super) fn width_of(picture: Picture, scale: f32) -> u32 {
    let usual = match picture {
        Picture::Arena(region, _) => return (region.area().width() * scale).round() as u32,
        // These two are often shown larger than they are drawn.
        Picture::Part(_, part @ (Part::Glove | Part::Shot)) => part.size() * 1.4,
        Picture::Part(_, part) => part.size(),
        Picture::Effect("limb" | "joint") => 20.0,
        Picture::Effect("broom" | "bell" | "impact" | "ring" | "swell") => 200.0,
        Picture::Effect(_) | Picture::Keepsake(_) => 112.0,
        Picture::Portrait(_) | Picture::Person(..) | Picture::Happening(_) | Picture::Logo | Picture::Icon => BODY_SIZE,
    };
    (usual * (scale / SCALE_STEP).ceil() * SCALE_STEP).round() as u32
}
