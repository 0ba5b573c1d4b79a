//! The pictures that panels show, kept only while they are on screen.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use bevy_egui::egui::{ColorImage, Context, TextureHandle, TextureId, TextureOptions};

use crate::gui::art::Picture;

/// Long enough to outlast the showing of a turn, during which the panels are away.
const FRAMES_KEPT: u32 = 120;

#[derive(Default)]
pub(super) struct Thumbnails {
    /// By picture and width in pixels, with the frames since each was last drawn.
    textures: HashMap<(Picture, u32), (TextureHandle, u32)>,
    sprite_pack: Option<PathBuf>,
}

impl Thumbnails {
    pub(super) fn get(&mut self, context: &Context, picture: Picture, width: f32) -> TextureId {
        let width = (width.ceil() as u32).next_multiple_of(8);
        let (texture, idle) = self.textures.entry((picture, width)).or_insert_with(|| {
            let raster = picture.draw(width, self.sprite_pack.as_deref());
            let image =
                ColorImage::from_rgba_unmultiplied(raster.size.to_array().map(|side| side as usize), &raster.rgba);
            let crisp = raster.unfiltered && raster.size.x <= width;
            (
                context.load_texture(
                    "thumbnail",
                    image,
                    if crisp { TextureOptions::NEAREST } else { TextureOptions::LINEAR },
                ),
                0,
            )
        });
        *idle = 0;
        texture.id()
    }

    pub(super) fn forget_unused(&mut self, sprite_pack: Option<&Path>) {
        if self.sprite_pack.as_deref() != sprite_pack {
            *self = Self { sprite_pack: sprite_pack.map(Path::to_owned), ..Self::default() };
        }
        self.textures.retain(|_, (_, idle)| {
            *idle += 1;
            *idle < FRAMES_KEPT
        });
    }
}
