//! The embedded drawings.

use include_dir::{Dir, include_dir};

pub(super) static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub(super) fn text(path: &str) -> Option<&'static str> {
    ASSETS.get_file(path)?.contents_utf8()
}

/// The typeface, which is embedded along with the drawings.
pub(crate) fn inter_font() -> &'static [u8] {
    ASSETS.get_file("fonts/InterVariable.ttf").map_or(&[], |file| file.contents())
}
