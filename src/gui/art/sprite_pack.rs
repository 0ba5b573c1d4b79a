//! A user's own sprites: PNG files in a folder, facing left.

use std::{fs, path::Path};

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, Image, ImageSampler, ImageType},
    math::UVec2,
};

use super::raster::Raster;

const LARGEST_FILE: u64 = 16 << 20;
const LARGEST_SIDE: u32 = 2048;
/// Anything bigger is taken for a smooth drawing.
const LARGEST_PIXEL_ART: u32 = 160;
/// A PNG's width and height are the two big-endian words at this offset.
const SIZE_OFFSET: usize = 16;

/// The sprite, framed like our drawings. `None` if it is missing, broken, huge or empty.
pub(super) fn read(path: &Path) -> Option<Raster> {
    fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= LARGEST_FILE)?;
    let bytes = fs::read(path).ok()?;
    let (sides, _) = bytes.get(SIZE_OFFSET..SIZE_OFFSET + 8)?.as_chunks();
    if sides.iter().any(|&side| u32::from_be_bytes(side) > LARGEST_SIDE) {
        return None;
    }
    let (png, formats) = (ImageType::Extension("png"), CompressedImageFormats::NONE);
    let image =
        Image::from_buffer(&bytes, png, formats, true, ImageSampler::Default, RenderAssetUsages::MAIN_WORLD).ok()?;
    let pixels = image.try_into_dynamic().ok()?.into_rgba8();

    let visible = pixels.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 0).map(|(x, y, _)| UVec2::new(x, y));
    let (low, high) = visible.map(|point| (point, point)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
    // Small species stay smaller than big ones, but all stand on the floor and face right.
    let extent = high - low + 1;
    let side = extent.max_element().max(pixels.width().max(pixels.height()) * 2 / 3);
    let mut rgba = vec![0; (side * side * 4) as usize];
    for (x, y) in (0..extent.y).flat_map(|y| (0..extent.x).map(move |x| (x, y))) {
        let place = ((side - extent.y + y) * side + (side - extent.x) / 2 + x) as usize * 4;
        rgba[place..place + 4].copy_from_slice(&pixels[(high.x - x, low.y + y)].0);
    }
    Some(Raster { size: UVec2::splat(side), rgba, unfiltered: side <= LARGEST_PIXEL_ART })
}
