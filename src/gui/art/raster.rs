//! Pixels, and the ways from SVG to them.

use bevy::math::{Rect, UVec2};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg,
};
use serde::{Deserialize, Serialize};

/// With straight alpha.
#[derive(Serialize, Deserialize)]
pub(crate) struct Raster {
    pub(crate) size: UVec2,
    #[serde(with = "serde_bytes")]
    pub(crate) rgba: Vec<u8>,
    /// Pixel art must not be blurred. The arena needn't be, since it is drawn at the window's exact scale,
    /// and filtering is slow on a software renderer.
    pub(crate) unfiltered: bool,
}

pub(super) fn parse(source: &str, style_sheet: String) -> Option<usvg::Tree> {
    let options = usvg::Options { style_sheet: Some(style_sheet), ..Default::default() };
    usvg::Tree::from_str(source, &options, &Default::default()).ok()
}

impl Raster {
    pub(super) fn blank() -> Self {
        Self { size: UVec2::ONE, rgba: vec![0; 4], unfiltered: false }
    }

    pub(super) fn of_tree(tree: &usvg::Tree, width: u32) -> Option<Self> {
        let scale = width as f32 / tree.size().width();
        let mut pixmap = Pixmap::new(width, (tree.size().height() * scale).round().max(1.0) as u32)?;
        resvg::render(tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        Some(Self::of_pixmap(pixmap))
    }

    pub(super) fn of_pixmap(pixmap: Pixmap) -> Self {
        Self { size: UVec2::new(pixmap.width(), pixmap.height()), rgba: pixmap.take_demultiplied(), unfiltered: false }
    }

    /// Without its empty margins, which a software renderer would fill like any other pixels.
    /// The rectangle is the part kept, as shares of the whole.
    pub(crate) fn trimmed(self) -> (Self, Rect) {
        let mut low = self.size;
        let mut high = UVec2::ZERO;
        for (y, row) in (0..).zip(self.rgba.chunks(self.size.x as usize * 4)) {
            let pixels = row.as_chunks::<4>().0;
            let is_seen = |pixel: &[u8; 4]| pixel[3] > 0;
            if let (Some(first), Some(last)) = (pixels.iter().position(is_seen), pixels.iter().rposition(is_seen)) {
                low = low.min(UVec2::new(first as u32, y));
                high = high.max(UVec2::new(last as u32, y));
            }
        }
        // One empty pixel stays all round, so that a turned sprite keeps a soft edge.
        let low = low.min(high).saturating_sub(UVec2::ONE);
        let high = (high + 2).min(self.size);
        let row = |y: u32| &self.rgba[(y * self.size.x + low.x) as usize * 4..(y * self.size.x + high.x) as usize * 4];
        let rgba = (low.y..high.y).map(row).collect::<Vec<_>>().concat();
        let kept = Rect { min: low.as_vec2() / self.size.as_vec2(), max: high.as_vec2() / self.size.as_vec2() };
        (Self { size: high - low, rgba, ..self }, kept)
    }
}
