//! Scenes at chosen instants, and pictures of them made without a window.

#![allow(clippy::unwrap_used, reason = "it serves only tests and tools")]

use std::collections::HashMap;

use bevy::math::{Affine2, Rect, Vec2};
use resvg::tiny_skia::{ColorU8, FilterQuality, Pixmap, PixmapPaint, Transform};

use crate::{
    gui::{
        art::{Picture, ScrapperArt},
        playback::{Body, Cue, Hit, Playing, Scene},
        stage::{arena, cutout::Cutout, props, scrapper, textures::width_of, trainer},
    },
    rules::Side,
};

pub(super) fn scene(cast: [ScrapperArt; 2], cue: Cue, progress: f32) -> Scene {
    let mut scene = Scene::default();
    scene.lit = true;
    scene.clock = progress.into();
    scene.playing = Some(Playing::at(cue, progress));
    for side in Side::BOTH {
        scene.corners[side].scrapper = Some(cast[side]);
        scene.corners[side].guarding = match cue {
            Cue::Guard(by) => by == side,
            Cue::Strike(hit) => (hit.guarded && hit.by != side) || (hit.counter && hit.by == side),
            _ => false,
        };
    }
    scene
}

pub(super) fn jab(by: Side) -> Hit {
    Hit::plain(by, Body::Scrapper(by.foe()), None)
}

#[cfg(test)]
pub(super) fn puppet(scene: &Scene, side: Side) -> Vec<Cutout> {
    scrapper::puppet(scene, side, scene.corners[side].scrapper.unwrap(), true)
}

/// All that is on the stage, from back to front.
pub(super) fn everything(scene: &Scene, flashes: bool) -> Vec<Cutout> {
    let mut cutouts = arena::cutouts(scene, 1.0);
    for side in Side::BOTH {
        cutouts.extend(trainer::cutouts(scene, side, flashes));
        cutouts
            .extend(scene.corners[side].scrapper.into_iter().flat_map(|it| scrapper::puppet(scene, side, it, flashes)));
    }
    cutouts.extend(props::cutouts(scene, flashes));
    cutouts.sort_by_key(|cutout| cutout.layer);
    cutouts
}

/// Draws cutouts as the window would, but for their tints.
pub(super) struct Film {
    scale: f32,
    drawn: HashMap<Picture, (Pixmap, Rect)>,
}

impl Film {
    pub(super) fn at_scale(scale: f32) -> Self {
        Self { scale, drawn: HashMap::new() }
    }

    /// The picture, and what takes its pixels to the stage.
    fn placed(&mut self, cutout: &Cutout) -> (&Pixmap, Affine2) {
        let (pixmap, kept) = self.drawn.entry(cutout.picture).or_insert_with(|| {
            let (raster, kept) = cutout.picture.draw(width_of(cutout.picture, self.scale), None).trimmed();
            let mut pixmap = Pixmap::new(raster.size.x, raster.size.y).unwrap();
            for (pixel, &[red, green, blue, alpha]) in pixmap.pixels_mut().iter_mut().zip(raster.rgba.as_chunks().0) {
                *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
            }
            (pixmap, kept)
        });
        let pixel = kept.size() / Vec2::new(pixmap.width() as f32, pixmap.height() as f32);
        (pixmap, cutout.place * Affine2::from_scale_angle_translation(pixel, 0.0, kept.min - 0.5))
    }

    /// Whether a solid part of the cutout is at this point of the stage.
    #[cfg(test)]
    pub(super) fn covers(&mut self, cutout: &Cutout, point: Vec2) -> bool {
        let (pixmap, place) = self.placed(cutout);
        let at = place.inverse().transform_point2(point);
        let is_inside = at.min_element() >= 0.0 && at.x < pixmap.width() as f32;
        is_inside && pixmap.pixel(at.x as u32, at.y as u32).is_some_and(|pixel| pixel.alpha() > 128)
    }

    pub(super) fn draw(&mut self, cutouts: &[Cutout], frame: &mut Pixmap) {
        let zoom = Affine2::from_scale(Vec2::splat(self.scale));
        for cutout in cutouts {
            let (pixmap, place) = self.placed(cutout);
            let [sx, ky, kx, sy, tx, ty] = (zoom * place).to_cols_array();
            let paint =
                PixmapPaint { opacity: cutout.tint.alpha, quality: FilterQuality::Bilinear, ..Default::default() };
            frame.draw_pixmap(0, 0, pixmap.as_ref(), &paint, Transform::from_row(sx, ky, kx, sy, tx, ty), None);
        }
    }
}
