//! A user's own sprites: PNG files in a folder, facing left.

use std::{
    io::{Cursor, Read},
    path::Path,
};

use bevy::math::UVec2;
use image::{ImageFormat, ImageReader, Limits, RgbaImage};

use super::raster::Raster;
use crate::platform;

const LARGEST_FILE: u64 = 16 << 20;
const LARGEST_SIDE: u32 = 2048;
/// Anything bigger is taken for a smooth drawing.
const LARGEST_PIXEL_ART: u32 = 160;

/// The sprite, framed like our drawings. `None` if it is missing, broken, huge or empty.
pub(super) fn read(path: &Path) -> Option<Raster> {
    let pixels = decode(path)?;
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

/// Any kind of PNG, as 8-bit colour with alpha.
fn decode(path: &Path) -> Option<RgbaImage> {
    platform::file_size(path).filter(|&size| size <= LARGEST_FILE)?;
    let mut bytes = Vec::new();
    platform::open(path).ok()?.read_to_end(&mut bytes).ok()?;
    let mut limits = Limits::default();
    limits.max_image_width = Some(LARGEST_SIDE);
    limits.max_image_height = Some(LARGEST_SIDE);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    reader.limits(limits);
    Some(reader.decode().ok()?.into_rgba8())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_png_is_read() {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/sprites");
        let grey = [102, 102, 102, 255];
        let orange = [255, 102, 0, 255];
        for (name, colour) in
            [("rgb-16", orange), ("rgba-16", orange), ("palette", orange), ("grey-8", grey), ("grey-alpha-16", grey)]
        {
            let sprite = read(&fixtures.join(name).with_extension("png"));
            assert_eq!(sprite.map(|sprite| sprite.rgba), Some(colour.to_vec()), "{name}");
        }
    }

    #[test]
    fn a_huge_png_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("wide.png");
        for (width, is_read) in [(LARGEST_SIDE, true), (LARGEST_SIDE + 1, false)] {
            RgbaImage::from_pixel(width, 1, [255; 4].into()).save(&path).unwrap();
            assert_eq!(decode(&path).is_some(), is_read);
        }
    }
}
